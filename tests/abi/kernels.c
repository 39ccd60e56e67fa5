/* Proves each kernel that runs here against the naive checker. Cases gather into batches of uneven
 * length, and every kernel then judges every batch.
 */
#include "conformance.h"

#include <string.h>

#define MOST_BOARDS 300
#define MOST_BYTES (MOST_BOARDS * (81 * 8 + 3) + 64)

/* TEXT_ONLY keeps the exhaustive sets quick under emulation. */
enum depth { TEXT_ONLY, EVERY_CALL };

static char boards[MOST_BOARDS][81], puzzles[MOST_BOARDS][81];
static unsigned char as_board[MOST_BOARDS], as_solution[MOST_BOARDS];
static int count, wanted = MOST_BOARDS;

static int first_fault(const unsigned char *statuses)
{
    int board;

    for (board = 0; board < count; board++)
        if (statuses[board] != SUDOKU_OK)
            return statuses[board];
    return SUDOKU_OK;
}

/* A bad cell becomes a digit with one stray bit, which may be in any of the integer's bytes. */
static void put_integer(unsigned char *out, int width, char cell)
{
    static const int one = 1;
    unsigned char *low_byte = *(const char *)&one ? out : out + width - 1;

    if (cell >= '0' && cell <= '9') {
        *low_byte = (unsigned char)(cell - '0');
    } else if (cell != '.') {
        unsigned char *stray = out + random_below(width);

        *low_byte = (unsigned char)random_below(10);
        *stray = (unsigned char)(stray == low_byte ? 10 + random_below(246) : 1 << random_below(8));
    }
}

static void encode(unsigned char *out, size_t stride, int format, char (*from)[81])
{
    int board, cell;

    memset(out, 0, stride * count);
    for (board = 0; board < count; board++, out += stride)
        if (format == SUDOKU_TEXT)
            memcpy(out, from[board], 81);
        else
            for (cell = 0; cell < 81; cell++)
                put_integer(out + cell * format, format, from[board][cell]);
}

static void judge_format(int format, enum depth depth)
{
    static unsigned char memory[2][MOST_BYTES], statuses[MOST_BOARDS];
    unsigned char *cells = memory[0] + random_below(64), *givens = memory[1] + random_below(64);
    size_t size = format == SUDOKU_TEXT ? 81 : 81 * format, stride = size + random_below(4);
    int kernel, board;

    encode(cells, stride, format, boards);
    encode(givens, stride, format, puzzles);
    FOR_EACH_KERNEL(kernel) {
        memset(statuses, 99, sizeof statuses);
        CHECK(sudoku_check_batch(NULL, cells, size, format, stride, count, statuses) ==
              first_fault(as_board));
        CHECK(memcmp(statuses, as_board, count) == 0);
        memset(statuses, 99, sizeof statuses);
        CHECK(sudoku_check_solution_batch(NULL, cells, size, format, givens, stride, count,
                                          statuses) == first_fault(as_solution));
        CHECK(memcmp(statuses, as_solution, count) == 0);
        for (board = 0; depth == EVERY_CALL && board < count; board += 7) {
            size_t at = board * stride;

            CHECK(sudoku_check_cells(NULL, cells + at, size, format, NULL) == as_board[board]);
            CHECK(sudoku_check_solution(NULL, cells + at, size, format, givens + at, NULL) ==
                  as_solution[board]);
        }
    }
}

static int is_valid_by_rows(const char *cells)
{
    const char *rows[9];
    int row;

    for (row = 0; row < 9; row++)
        rows[row] = cells + 9 * row;
    return sudoku_is_valid_rows(rows);
}

static void judge(enum depth depth)
{
    int kernel, board, format;

    FOR_EACH_KERNEL(kernel)
        for (board = 0; board < count; board++) {
            int valid = as_board[board] == SUDOKU_OK;

            CHECK(sudoku_is_valid(boards[board]) == valid);
            if (depth == EVERY_CALL)
                CHECK(is_valid_by_rows(boards[board]) == valid);
        }
    judge_format(SUDOKU_TEXT, depth);
    for (format = SUDOKU_INT8; depth == EVERY_CALL && format <= SUDOKU_INT64; format *= 2)
        judge_format(format, depth);
    count = 0;
    wanted = 1 + random_below(MOST_BOARDS);
}

static void add(const char *cells, const char *puzzle, enum depth depth)
{
    memcpy(boards[count], cells, 81);
    memcpy(puzzles[count], puzzle, 81);
    as_board[count] = (unsigned char)naive_cells(cells);
    as_solution[count] = (unsigned char)naive_solution(cells, puzzle);
    if (++count == wanted)
        judge(depth);
}

static void add_every_pair_of_cells(void)
{
    char cells[81];
    int first, second, digit;

    memset(cells, '.', sizeof cells);
    for (first = 0; first < 81; first++)
        for (second = 0; second < first; second++) {
            for (digit = '1'; digit <= '9'; digit++) {
                cells[first] = cells[second] = (char)digit;
                add(cells, cells, TEXT_ONLY);
            }
            cells[first] = cells[second] = '.';
        }
}

/* On an empty board no repeat can hide a byte that is taken for a digit. */
static void add_every_byte_everywhere(void)
{
    char empty[81], sparse[81], full[81];
    int cell, byte;

    memset(empty, '0', sizeof empty);
    for (cell = 0; cell < 81; cell++) {
        memcpy(sparse, empty, 81);
        memcpy(full, SOLUTION, 81);
        for (byte = 0; byte < 256; byte++) {
            sparse[cell] = full[cell] = (char)byte;
            add(sparse, empty, TEXT_ONLY);
            add(SOLUTION, sparse, TEXT_ONLY);
            if (byte >= '.' && byte <= '9')
                add(full, PUZZLE, TEXT_ONLY);
        }
    }
}

/* Mostly a digit or a blank; sometimes any byte. */
static char random_cell(void)
{
    return (char)(random_below(3) ? "123456789.0"[random_below(11)] : random_below(256));
}

static void add_random_board(void)
{
    char cells[81], puzzle[81];
    int blanks = random_below(2) ? random_below(81) : 0, cell, faults, digit;

    disguise(SOLUTION, cells);
    for (cell = 0; cell < 81; cell++) {
        if (random_below(81) < blanks)
            cells[cell] = ".0"[cell % 2];
        puzzle[cell] = random_below(3) ? '.' : cells[cell];
    }
    for (faults = random_below(3); faults > 0; faults--) {
        char *board = random_below(3) ? cells : puzzle;

        cell = random_below(81);
        board[cell] = random_cell();
    }
    /* Many copies of one digit overflow a counter that is too narrow. */
    digit = '1' + random_below(9);
    for (faults = random_below(20) ? 0 : random_below(200); faults > 0; faults--)
        cells[random_below(81)] = (char)digit;
    add(cells, puzzle, EVERY_CALL);
}

void test_kernels(int quick)
{
    int board;

    if (!quick) {
        add_every_pair_of_cells();
        add_every_byte_everywhere();
    }
    for (board = 0; board < (quick ? 400 : 4000); board++)
        add_random_board();
    judge(EVERY_CALL);
}
