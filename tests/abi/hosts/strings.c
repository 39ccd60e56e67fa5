/* The string functions that libsudoku and the conformance programs need, for hosts with no C
 * library.
 */
#include <stddef.h>

void *memmove(void *to, const void *from, size_t size)
{
    char *out = to;
    const char *in = from;

    if (out <= in)
        while (size--)
            *out++ = *in++;
    else
        while (size--)
            out[size] = in[size];
    return to;
}

void *memcpy(void *to, const void *from, size_t size) __attribute__((alias("memmove")));

void *memset(void *to, int byte, size_t size)
{
    char *out = to;

    while (size--)
        *out++ = (char)byte;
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

char *strstr(const char *text, const char *part)
{
    for (; memcmp(text, part, strlen(part)) != 0; text++)
        if (!*text)
            return NULL;
    return (char *)text;
}
