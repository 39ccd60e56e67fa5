/* As much of a C library as the conformance program and libsudoku need, for Bochs with no
 * operating system. The macros KERNEL and LENGTH are the program's arguments.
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

void *memmove(void *to, const void *from, size_t size)
{
    char *out = to;
    const char *in = from;

    if (out <= in || out >= in + size)
        __asm__ volatile("rep movsb" : "+D"(out), "+S"(in), "+c"(size) : : "memory");
    else
        while (size--)
            out[size] = in[size];
    return to;
}

void *memcpy(void *to, const void *from, size_t size) __attribute__((alias("memmove")));

void *memset(void *to, int byte, size_t size)
{
    void *out = to;

    __asm__ volatile("rep stosb" : "+D"(out), "+c"(size) : "a"(byte) : "memory");
    return to;
}

int memcmp(const void *first, const void *second, size_t size)
{
    const unsigned char *a = first, *b = second;

    for (; size; size--, a++, b++)
        if (*a != *b)
            return *a - *b;
    return 0;
}

int bcmp(const void *first, const void *second, size_t size) __attribute__((alias("memcmp")));

void *memchr(const void *bytes, int byte, size_t size)
{
    const unsigned char *next = bytes;

    for (; size; size--, next++)
        if (*next == (unsigned char)byte)
            return (void *)next;
    return NULL;
}

size_t strnlen(const char *text, size_t most)
{
    const char *end = memchr(text, 0, most);

    return end ? (size_t)(end - text) : most;
}

size_t strlen(const char *text)
{
    return strnlen(text, (size_t)-1);
}

int strcmp(const char *a, const char *b)
{
    return memcmp(a, b, strlen(a) + 1);
}
