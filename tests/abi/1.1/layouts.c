/* The place of every field of the structs that 1.1 adds. They hold no pointer. */
#include "conformance.h"

#define FIELD(type, field, offset) CHECK(offsetof(type, field) == offset)

void test_layouts(void)
{
    CHECK(sizeof(sudoku_deduction) == 336);
    FIELD(sudoku_deduction, technique, 0);
    FIELD(sudoku_deduction, order, 4);
    FIELD(sudoku_deduction, rating, 8);
    FIELD(sudoku_deduction, row, 12);
    FIELD(sudoku_deduction, column, 16);
    FIELD(sudoku_deduction, digit, 20);
    FIELD(sudoku_deduction, rule, 24);
    FIELD(sudoku_deduction, index, 28);
    FIELD(sudoku_deduction, reserved, 32);
    FIELD(sudoku_deduction, name, 48);
    FIELD(sudoku_deduction, message, 80);

    CHECK(sizeof(sudoku_recipe) == 48);
    FIELD(sudoku_recipe, seed, 0);
    FIELD(sudoku_recipe, number, 4);
    FIELD(sudoku_recipe, symmetry, 8);
    FIELD(sudoku_recipe, min_clues, 12);
    FIELD(sudoku_recipe, max_clues, 16);
    FIELD(sudoku_recipe, min_rating, 20);
    FIELD(sudoku_recipe, max_rating, 24);
    FIELD(sudoku_recipe, max_tries, 28);
    FIELD(sudoku_recipe, reserved, 32);
}
