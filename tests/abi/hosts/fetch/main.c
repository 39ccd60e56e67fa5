#include <libsudoku/sudoku.h>
#include <stdio.h>
#include <sudoku.h>

int main(void)
{
    printf("%s with libsudoku %d\n", TITLE, sudoku_version());
    return sudoku_version() != SUDOKU_VERSION;
}
