/* Boards of any size are read, and none is lost. */
#include "conformance.h"

static const sudoku_reader START = {0, 0, {0}};

static void test_sizes(void)
{
    static const char text[] = "Tiny\n1,,,4\n,4,1,\n,3,,1\n2,,,3\n\n"
                               "1.3.5.4.6.2..1.4.6.5.1.33.2.4.6.5.1.\n";
    sudoku_reader reader = START;
    sudoku_report report;
    char cells[962];
    size_t size = strlen(text);
    int side = 0;

    CHECK(sudoku_read_sized(&reader, text, 12, 1, &side, cells, NULL) == SUDOKU_NEED_MORE);
    CHECK(side == 0);
    CHECK(sudoku_read_sized(&reader, text, size, 0, &side, cells, NULL) == SUDOKU_OK);
    CHECK(side == 4 && reader.line == 2 && strcmp(cells, "1..4.41..3.12..3") == 0);
    CHECK(sudoku_read_sized(&reader, text, size, 0, &side, cells, &report) == SUDOKU_BAD_TEXT);
    CHECK(strstr(report.message, "4x4") && strstr(report.message, "6x6"));
    CHECK(sudoku_read_sized(&reader, text, size, 0, &side, cells, NULL) == SUDOKU_END);

    reader = START;
    CHECK(sudoku_read_next(&reader, text, size, 0, cells, &report) == SUDOKU_BAD_TEXT);
    CHECK(strstr(report.message, "4x4") != NULL);

    side = 32;
    CHECK(sudoku_read_sized(&reader, text, size, 0, &side, cells, NULL) == SUDOKU_ERROR_ARGUMENT);
    CHECK(sudoku_read_sized(&reader, text, size, 0, NULL, cells, NULL) == SUDOKU_ERROR_NULL);
}

/* Each of these spells the digits 1, 10 and 16. */
static void test_alphabets(void)
{
    static const char *const starts[] = {"1AG", "AJP", "09F"};
    char text[256], cells[962];
    int i;

    for (i = 0; i < 3; i++) {
        sudoku_reader reader = START;
        int side = 16;

        memset(text, '.', sizeof text);
        memcpy(text, starts[i], 3);
        CHECK(sudoku_read_sized(&reader, text, sizeof text, 0, &side, cells, NULL) == SUDOKU_OK);
        CHECK(memcmp(cells, "1AG.", 4) == 0 && strlen(cells) == 256);
    }
}

static void test_a_rule_line_hides_nothing(void)
{
    sudoku_reader reader = START;
    char text[81 + 11 + 81], cells[82];

    memcpy(text, PUZZLE, 81);
    memcpy(text + 81, "\n---------\n", 11);
    memcpy(text + 92, SOLUTION, 81);
    CHECK(sudoku_read_next(&reader, text, sizeof text, 0, cells, NULL) == SUDOKU_OK);
    CHECK(sudoku_read_next(&reader, text, sizeof text, 0, cells, NULL) == SUDOKU_OK);
    CHECK(reader.line == 3 && strcmp(cells, SOLUTION) == 0);
}

void test_read(void)
{
    test_sizes();
    test_alphabets();
    test_a_rule_line_hides_nothing();
}
