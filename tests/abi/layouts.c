/* The place of every field, with 32-bit and with 64-bit pointers. */
#include "conformance.h"

#define BY_WIDTH(narrow, wide) (sizeof(void *) == 4 ? narrow : wide)
#define SIZE(type, narrow, wide) CHECK(sizeof(type) == BY_WIDTH(narrow, wide))
#define FIELD(type, field, narrow, wide) CHECK(offsetof(type, field) == BY_WIDTH(narrow, wide))

void test_layouts(void)
{
    SIZE(sudoku_group, 20, 24);
    FIELD(sudoku_group, cells, 0, 0);
    FIELD(sudoku_group, count, 4, 8);
    FIELD(sudoku_group, sum, 8, 12);
    FIELD(sudoku_group, flags, 12, 16);
    FIELD(sudoku_group, reserved, 16, 20);

    SIZE(sudoku_rules, 28, 32);
    FIELD(sudoku_rules, side, 0, 0);
    FIELD(sudoku_rules, box_width, 4, 4);
    FIELD(sudoku_rules, box_height, 8, 8);
    FIELD(sudoku_rules, flags, 12, 12);
    FIELD(sudoku_rules, groups, 16, 16);
    FIELD(sudoku_rules, group_count, 20, 24);
    FIELD(sudoku_rules, reserved, 24, 28);

    SIZE(sudoku_report, 160, 160);
    FIELD(sudoku_report, row, 0, 0);
    FIELD(sudoku_report, column, 4, 4);
    FIELD(sudoku_report, digit, 8, 8);
    FIELD(sudoku_report, other_row, 12, 12);
    FIELD(sudoku_report, other_column, 16, 16);
    FIELD(sudoku_report, rule, 20, 20);
    FIELD(sudoku_report, index, 24, 24);
    FIELD(sudoku_report, reserved, 28, 28);
    FIELD(sudoku_report, message, 32, 32);

    SIZE(sudoku_reader, 256, 512);
    FIELD(sudoku_reader, offset, 0, 0);
    FIELD(sudoku_reader, line, 4, 8);
    FIELD(sudoku_reader, state, 8, 16);
}
