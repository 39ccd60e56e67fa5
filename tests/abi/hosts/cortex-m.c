/* Runs a conformance program on QEMU's MPS2 board, with no C library. Output and the exit status
 * leave by semihosting.
 */
#include <string.h>

enum { WRITE_CHARACTER = 0x03, EXIT = 0x18, FAILURE = 0x20023, SUCCESS = 0x20026 };

int main(int argc, char **argv);

static void ask_host(long operation, long argument)
{
    __asm__ volatile("mov r0, %0; mov r1, %1; bkpt 0xab"
                     :
                     : "r"(operation), "r"(argument)
                     : "r0", "r1", "memory");
}

int putchar(int byte)
{
    ask_host(WRITE_CHARACTER, (long)&byte);
    return byte;
}

static void fault(void)
{
    ask_host(EXIT, FAILURE);
}

void start(void)
{
    char *arguments[] = {"conformance", "portable", NULL};

    ask_host(EXIT, main(2, arguments) == 0 ? SUCCESS : FAILURE);
}

/* After the top of the stack, which the linker script gives: reset, NMI and hard fault. */
__attribute__((section(".vectors"))) void (*const vectors[])(void) = {start, fault, fault};

/* Arm's names for the string functions, which its C libraries define and libgcc does not. */
#define HELPERS(alignment)                                                    \
    void __aeabi_memcpy##alignment(void *to, const void *from, size_t size)  \
    {                                                                         \
        memcpy(to, from, size);                                               \
    }                                                                         \
    void __aeabi_memmove##alignment(void *to, const void *from, size_t size) \
    {                                                                         \
        memmove(to, from, size);                                              \
    }                                                                         \
    void __aeabi_memset##alignment(void *to, size_t size, int byte)          \
    {                                                                         \
        memset(to, byte, size);                                               \
    }                                                                         \
    void __aeabi_memclr##alignment(void *to, size_t size)                    \
    {                                                                         \
        memset(to, 0, size);                                                  \
    }

HELPERS()
HELPERS(4)
HELPERS(8)
