/* Runs a conformance program under Bochs, with no operating system. The macros KERNEL and LENGTH
 * are its arguments.
 */
#include <stddef.h>

int main(int argc, char **argv);

static void write_port(unsigned short port, char byte)
{
    __asm__ volatile("outb %0, %1" : : "a"(byte), "Nd"(port));
}

int putchar(int byte)
{
    write_port(0xe9, (char)byte);
    return byte;
}

void start(void)
{
    char *arguments[] = {"conformance", KERNEL, LENGTH, NULL};
    const char *command = "Shutdown";

    main(3, arguments);
    while (*command)
        write_port(0x8900, *command++);
}
