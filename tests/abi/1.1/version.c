/* The header and the library are both 1.1 or later. */
#include "conformance.h"

void test_version(void)
{
    CHECK(SUDOKU_VERSION >= 10100);
    CHECK(sudoku_version() >= SUDOKU_VERSION && sudoku_version() < 20000);
}
