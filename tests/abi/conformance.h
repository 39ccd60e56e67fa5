/* What the parts of the conformance program share. It is strict C89, and takes from the C library
 * only putchar and a few string functions, so that it also runs with no operating system.
 */
#ifndef CONFORMANCE_H
#define CONFORMANCE_H

#include "sudoku.h"

/* A puzzle and its only solution. */
extern const char PUZZLE[82], SOLUTION[82];

#define CHECK(holds) check((holds), __FILE__, __LINE__, #holds)
void check(int holds, const char *file, int line, const char *text);

/* Switches to the kernel at or after *index that runs here, and returns 0 if there is none. */
int next_kernel(int *index);
#define FOR_EACH_KERNEL(index) for (index = 0; next_kernel(&index); index++)

/* A seeded generator: a number from 0 to limit - 1. */
int random_below(int limit);

/* Writes the same board with its lines and digits shuffled. */
void disguise(const char *board, char *cells);

/* The statuses of a classic board of text, from the rules alone. */
int naive_cells(const char *cells);
int naive_solution(const char *cells, const char *puzzle);

void test_layouts(void);
void test_calls(void);
void test_kernels(int quick);
void test_solver(int quick);

#endif
