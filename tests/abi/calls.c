/* Each function and each status once, with answers worked out from the header. */
#include "conformance.h"

#include <string.h>

static int reports(const sudoku_report *report, int row, int column, int digit, int rule, int index)
{
    return report->row == row && report->column == column && report->digit == digit &&
           report->rule == rule && report->index == index && report->reserved == 0 &&
           report->message[0] != '\0';
}

/* The board with one cell changed, until the next call. */
static const char *with(const char *board, int cell, char value)
{
    static char changed[82];

    memcpy(changed, board, sizeof changed);
    changed[cell] = value;
    return changed;
}

static void test_classic(void)
{
    sudoku_report report;
    unsigned char marks[81];
    unsigned int masks[81];
    const char *broken = with(PUZZLE, 0, '8');

    CHECK(sudoku_is_valid(NULL) == 0 && sudoku_is_valid(PUZZLE + 1) == 0);
    CHECK(sudoku_is_valid_rows(NULL) == 0);

    CHECK(sudoku_check_cells(NULL, PUZZLE, 81, SUDOKU_TEXT, &report) == SUDOKU_OK);
    CHECK(report.row == -1 && report.message[0] == '\0');
    CHECK(sudoku_check_cells(NULL, broken, 81, SUDOKU_TEXT, &report) == SUDOKU_CONFLICT);
    CHECK(reports(&report, 2, 2, 8, SUDOKU_RULE_BOX, 0));
    CHECK(report.other_row == 0 && report.other_column == 0);

    CHECK(sudoku_conflict_marks(NULL, broken, 81, SUDOKU_TEXT, marks) == SUDOKU_CONFLICT);
    CHECK(marks[0] == (SUDOKU_RULE_COLUMN | SUDOKU_RULE_BOX) && marks[1] == 0);
    CHECK(marks[20] == SUDOKU_RULE_BOX && marks[27] == SUDOKU_RULE_COLUMN);

    CHECK(sudoku_candidate_masks(NULL, PUZZLE, 81, SUDOKU_TEXT, masks) == SUDOKU_OK);
    CHECK(masks[0] == 0 && masks[2] == (1u << 1 | 1u << 2 | 1u << 4) && masks[40] == 1u << 5);

    CHECK(sudoku_check_move(NULL, PUZZLE, 81, SUDOKU_TEXT, 0, 2, 4, NULL) == SUDOKU_OK);
    CHECK(sudoku_check_move(NULL, PUZZLE, 81, SUDOKU_TEXT, 0, 2, 7, &report) == SUDOKU_CONFLICT);
    CHECK(reports(&report, 0, 2, 7, SUDOKU_RULE_ROW, 0));
    CHECK(report.other_row == 0 && report.other_column == 4);

    CHECK(sudoku_check_cells(NULL, with(PUZZLE, 11, 'x'), 81, SUDOKU_TEXT, &report) ==
          SUDOKU_BAD_CELL);
    CHECK(reports(&report, 1, 2, -1, SUDOKU_RULE_SYMBOL, -1));
    CHECK(sudoku_check_solution(NULL, with(SOLUTION, 1, '.'), 81, SUDOKU_TEXT, PUZZLE, &report) ==
          SUDOKU_GIVEN_CHANGED);
    CHECK(reports(&report, 0, 1, 3, -1, -1));
    CHECK(sudoku_check_solution(NULL, PUZZLE, 81, SUDOKU_TEXT, NULL, NULL) == SUDOKU_INCOMPLETE);
}

static void test_rules(void)
{
    static const int diagonal[] = {0, 7, 14, 21, 28, 35}, cage[] = {3, 9};
    static const sudoku_group groups[] = {{diagonal, 6, 0, 0, 0}, {cage, 2, 5, 0, 0}};
    static const sudoku_rules six = {6, 3, 2, 0, groups, 2, 0};
    static const sudoku_rules latin = {31, 0, 0, SUDOKU_NO_BOXES, NULL, 0, 0};
    static short square[31][31];
    int board[6][6], cell;
    sudoku_report report;

    memset(board, 0, sizeof board);
    board[0][3] = 2;
    board[1][3] = 3;
    CHECK(sudoku_check_cells(&six, board, sizeof board, SUDOKU_INT32, NULL) == SUDOKU_OK);
    board[1][3] = 4;
    CHECK(sudoku_check_cells(&six, board, sizeof board, SUDOKU_INT32, &report) == SUDOKU_WRONG_SUM);
    CHECK(report.rule == SUDOKU_RULE_SUM && report.index == 1 && report.column == 3);
    board[0][0] = board[5][5] = 6;
    CHECK(sudoku_check_cells(&six, board, sizeof board, SUDOKU_INT32, &report) == SUDOKU_CONFLICT);
    CHECK(reports(&report, 5, 5, 6, SUDOKU_RULE_GROUP, 0));

    for (cell = 0; cell < 31 * 31; cell++)
        square[cell / 31][cell % 31] = (short)((cell / 31 + cell % 31) % 31 + 1);
    CHECK(sudoku_check_solution(&latin, square, sizeof square, SUDOKU_INT16, NULL, NULL) ==
          SUDOKU_OK);
    square[30][30] = 31;
    CHECK(sudoku_check_batch(&latin, square, sizeof square, SUDOKU_INT16, sizeof square, 1, NULL) ==
          SUDOKU_CONFLICT);
}

static void test_solutions(void)
{
    static const sudoku_rules four = {4, 0, 0, 0, NULL, 0, 0};
    static const unsigned char empty[16] = {0};
    char solution[81];
    int found;

    CHECK(sudoku_find_solutions(NULL, PUZZLE, 81, SUDOKU_TEXT, 2, 0, solution, &found) ==
          SUDOKU_OK);
    CHECK(found == 1 && memcmp(solution, SOLUTION, 81) == 0);
    CHECK(sudoku_find_solutions(NULL, with(PUZZLE, 2, '1'), 81, SUDOKU_TEXT, 1, 0, NULL, NULL) ==
          SUDOKU_NO_SOLUTION);
    CHECK(sudoku_find_solutions(&four, empty, 16, SUDOKU_INT8, 999, 0, NULL, &found) ==
          SUDOKU_NOT_UNIQUE);
    CHECK(found == 288);
    CHECK(sudoku_find_solutions(&four, empty, 16, SUDOKU_INT8, 999, 1, NULL, NULL) ==
          SUDOKU_GAVE_UP);
}

static void test_reader(void)
{
    static const sudoku_reader start = {0, 0, {0}};
    sudoku_reader reader = start;
    sudoku_report report;
    char text[2 * 82], cells[82];

    memcpy(text, PUZZLE, 81);
    memcpy(text + 82, SOLUTION, 81);
    text[81] = text[82 + 81] = '\n';
    CHECK(sudoku_read_next(&reader, text, 40, 1, cells, NULL) == SUDOKU_NEED_MORE);
    reader = start;
    CHECK(sudoku_read_next(&reader, text, sizeof text, 0, cells, NULL) == SUDOKU_OK);
    CHECK(reader.line == 1 && strcmp(cells, PUZZLE) == 0);
    CHECK(sudoku_read_next(&reader, text, sizeof text, 0, cells, NULL) == SUDOKU_OK);
    CHECK(reader.line == 2 && strcmp(cells, SOLUTION) == 0);
    CHECK(sudoku_read_next(&reader, text, sizeof text, 0, cells, NULL) == SUDOKU_END);
    reader = start;
    CHECK(sudoku_read_next(&reader, text, 80, 0, cells, &report) == SUDOKU_BAD_TEXT);
    CHECK(report.message[0] != '\0');
}

static void test_errors(void)
{
    static const sudoku_rules too_large = {32, 0, 0, SUDOKU_NO_BOXES, NULL, 0, 0};
    sudoku_report report;

    CHECK(sudoku_check_cells(NULL, NULL, 81, SUDOKU_TEXT, NULL) == SUDOKU_ERROR_NULL);
    CHECK(sudoku_check_cells(&too_large, PUZZLE, 81, SUDOKU_TEXT, NULL) == SUDOKU_ERROR_RULES);
    CHECK(sudoku_check_cells(NULL, PUZZLE, 81, 3, NULL) == SUDOKU_ERROR_FORMAT);
    CHECK(sudoku_check_cells(NULL, PUZZLE, 81, SUDOKU_INT64, &report) == SUDOKU_ERROR_SIZE);
    CHECK(reports(&report, -1, -1, -1, -1, -1));
    CHECK(sudoku_check_move(NULL, PUZZLE, 81, SUDOKU_TEXT, 0, 9, 1, NULL) == SUDOKU_ERROR_ARGUMENT);
    CHECK(sudoku_check_batch(NULL, PUZZLE, 81, SUDOKU_TEXT, (size_t)-1 / 2, 4, NULL) ==
          SUDOKU_ERROR_ARGUMENT);
}

void test_calls(void)
{
    CHECK(sudoku_version() >= SUDOKU_VERSION && sudoku_version() / 10000 == 1);
    CHECK(strcmp(sudoku_status_text(SUDOKU_OK), sudoku_status_text(-99)) != 0);
    test_classic();
    test_rules();
    test_solutions();
    test_reader();
    test_errors();
}
