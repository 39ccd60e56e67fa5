/* <libsudoku/sudoku.h> is <sudoku.h>, for a program that has a sudoku.h of its own. */
#include "../sudoku.h"
