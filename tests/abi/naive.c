/* The classic rules, written the plainest way. */
#include "conformance.h"

#include <string.h>

static int is_blank(char cell)
{
    return cell == '.' || cell == '0';
}

static int has_bad_cell(const char *cells)
{
    int cell;

    for (cell = 0; cell < 81; cell++)
        if (!is_blank(cells[cell]) && (cells[cell] < '1' || cells[cell] > '9'))
            return 1;
    return 0;
}

int naive_cells(const char *cells)
{
    char in_row[9][9], in_column[9][9], in_box[3][3][9];
    int row, column;

    if (has_bad_cell(cells))
        return SUDOKU_BAD_CELL;
    memset(in_row, 0, sizeof in_row);
    memset(in_column, 0, sizeof in_column);
    memset(in_box, 0, sizeof in_box);
    for (row = 0; row < 9; row++)
        for (column = 0; column < 9; column++) {
            char cell = cells[row * 9 + column];
            int digit = cell - '1';

            if (!is_blank(cell) && (in_row[row][digit]++ || in_column[column][digit]++ ||
                                    in_box[row / 3][column / 3][digit]++))
                return SUDOKU_CONFLICT;
        }
    return SUDOKU_OK;
}

int naive_solution(const char *cells, const char *puzzle)
{
    int status = has_bad_cell(puzzle) ? SUDOKU_BAD_CELL : naive_cells(cells);
    int cell;

    if (status != SUDOKU_OK)
        return status;
    for (cell = 0; cell < 81; cell++)
        if (!is_blank(puzzle[cell]) && puzzle[cell] != cells[cell])
            return SUDOKU_GIVEN_CHANGED;
    for (cell = 0; cell < 81; cell++)
        if (is_blank(cells[cell]))
            return SUDOKU_INCOMPLETE;
    return SUDOKU_OK;
}
