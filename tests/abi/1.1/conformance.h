/* What the parts of the conformance program of 1.1 share. It is strict C89, and takes from the C
 * library only putchar, memchr, memcmp, memcpy, memmove, memset, strcmp, strlen and strstr, so
 * that it also runs with no operating system.
 */
#ifndef CONFORMANCE_H
#define CONFORMANCE_H

#include "sudoku.h"

#include <string.h>

/* A puzzle and its only solution. */
extern const char PUZZLE[82], SOLUTION[82];

#define CHECK(holds) check((holds), __FILE__, __LINE__, #holds)
void check(int holds, const char *file, int line, const char *text);

/* The areas, a file each. */
void test_version(void);
void test_layouts(void);
void test_make(void);
void test_read(void);
void test_seeds(void);
void test_hints(void);
void test_groups(void);

#endif
