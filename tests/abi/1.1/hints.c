/* Hints keep their promises, though which ones come may change. Classic ratings below 50 may not. */
#include "conformance.h"

#define DIGIT(character) (1u << ((character) - '0'))

static const struct pin {
    int rating;
    const char *puzzle;
} pins[] = {
    {12, "2.835..6...3...25...12......9.58....4.......5....93.1......13...76...1...1..295.8"},
    {15, "...17.4.......4.23..69.5...82..9.75.5.......474...........1...9...7...8.1....2..."},
    {17, ".2..5....7.....2.13..4..8.9.6..3...2....2.94..3...4.....9.....5.71....6....2....8"},
    {20, "9...6...8.71.32.9.......4....2......48.......3...19.6........1....9.75...2...3.7."},
    {23, "...53.2....87.9..5.........4...8.65.3..6..7.2..9....4.2...1..6.8...7..3.5........"},
    {25, "..5.2......4..8.6..1.5....4...6..83........9.9...5.1...8...3.1...3.65..729......."},
    {26, "..31.6....2..5...6.5.92..3..9..........48.127......4...7....6.1......2..5..3...8."},
    {28, "5...78....7...3..2...1....6....31.6..3......4...95.7.3.674..2.8.........2..7..1.."},
    {30, ".2...7.....3...6.7.91..34......2.8.......9.6....6.43.55...4...1...8.......9..2.5."},
    {32, "..26753...7.9.....8.....4..2..1....4....9.......74...59..2....8..3...5.1..6....3."},
    {34, "...9..1...6.5.......93..2.8....35...2...4.8....4.9...5.5......79......2...8.12..."},
    {36, "68..39.......67.1.......5....8....2.9...7...3.73..8......7....6....5.4..2..39.7.."},
    {38, ".7.4.6...1..8.....45..7.1.....2.7...82.....6....6..48...9...7.3..2....4.71..2...."},
    {40, "..17.3.......5...2.5......82.746..31......6....3.7..9..36........9..1.........46."},
    {42, "..6...5.3.38..24.....3..72....5....79...8....6...9...........5..7.1.6....1..4.8.."},
    {44, "...9.38....1.8..2.6......4.79.3.....2..4.8..7.....5.39.2......8.1..5.7....61.9..."},
    {45, ".8...9............3.17....21........52..64..9..6.8...726..........3...4....92.1.5"},
    {46, "8....6.3.....32.57......4.....6..9....97.8...1..4.....3......41.6.......41.9.58.."},
    {47, ".5.......3.91...726......3.18.2....3...71.2.6..4.8..5..3...7...2.......4...6....."},
    {48, "2......85..1.9..3.37.6..........47...4.5..9626.79......6..23.........89.1...7...."},
};

static const char NEEDS_CHAINS[] =
    "3.........2...91.6..87.6......14...94.7.6..8..52..84.....4..2....3...7.........9.";
/* Arto Inkala's puzzle of 2012. */
static const char HARDEST[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/* Follows the hints with pencil marks, as the header says, and returns the highest rating. */
static int follow(const sudoku_rules *rules, size_t size, const char *puzzle)
{
    unsigned masks[81] = {0}, legal[81], strikes[81];
    char board[81], solution[81];
    sudoku_deduction hint;
    int highest = 0, steps, side = rules ? rules->side : 9;
    size_t cell;

    CHECK(sudoku_find_solutions(rules, puzzle, size, SUDOKU_TEXT, 2, 0, solution, NULL)
          == SUDOKU_OK);
    memcpy(board, puzzle, size);
    for (steps = 0; steps < 729; steps++) {
        if (sudoku_next_hint(rules, board, size, SUDOKU_TEXT, puzzle, masks, 0, &hint, NULL, strikes)
            != SUDOKU_OK)
            break;
        CHECK(hint.technique > 0 && strlen(hint.name) > 0 && strlen(hint.message) > 0);
        highest = hint.rating > highest ? hint.rating : highest;
        if (hint.row >= 0) {
            board[hint.row * side + hint.column] = (char)('0' + hint.digit);
            continue;
        }
        sudoku_candidate_masks(rules, board, size, SUDOKU_TEXT, legal);
        for (cell = 0; cell < size; cell++)
            masks[cell] = legal[cell] & (masks[cell] ? masks[cell] : ~0u) & ~strikes[cell];
    }
    CHECK(memcmp(board, solution, size) == 0);
    return highest;
}

static void test_ratings(void)
{
    const struct pin *pin;
    sudoku_deduction hardest;

    for (pin = pins; pin < pins + sizeof pins / sizeof *pins; pin++) {
        CHECK(sudoku_rate_puzzle(NULL, pin->puzzle, 81, SUDOKU_TEXT, 0, &hardest) == SUDOKU_OK);
        CHECK(hardest.rating == pin->rating && follow(NULL, 81, pin->puzzle) == pin->rating);
    }
    CHECK(follow(NULL, 81, NEEDS_CHAINS) >= 50);
    CHECK(follow(NULL, 81, HARDEST) >= 75);
    CHECK(sudoku_rate_puzzle(NULL, SOLUTION, 81, SUDOKU_TEXT, 0, &hardest) == SUDOKU_OK);
    CHECK(hardest.technique == 0 && hardest.rating == 0 && hardest.row == -1);
}

static void test_variant(void)
{
    static const int cells[] = {0, 1, 2, 3, 5, 4, 8, 12};
    sudoku_group groups[3] = {
        {cells, 4, 0, SUDOKU_GROUP_RISING, 0},
        {cells + 4, 2, 7, SUDOKU_GROUP_DISTINCT, 0},
        {cells + 6, 2, 2, SUDOKU_GROUP_DIFFERENCE, 0},
    };
    sudoku_rules rules = {0};
    sudoku_deduction hardest;
    const char *puzzle = "3.........4....1";

    rules.side = 4;
    rules.groups = groups;
    rules.group_count = 3;
    CHECK(sudoku_rate_puzzle(&rules, puzzle, 16, SUDOKU_TEXT, 0, &hardest) == SUDOKU_BROKEN_RULE);
    puzzle = "..........4....1";
    CHECK(sudoku_rate_puzzle(&rules, puzzle, 16, SUDOKU_TEXT, 0, &hardest) == SUDOKU_OK);
    CHECK(follow(&rules, 16, puzzle) == hardest.rating);
}

static int ask(const char *board, const char *puzzle, const unsigned *masks, sudoku_deduction *hint)
{
    return sudoku_next_hint(NULL, board, 81, SUDOKU_TEXT, puzzle, masks, 0, hint, NULL, NULL);
}

static int is_at(const sudoku_deduction *hint, int row, int column, int digit)
{
    return hint->row == row && hint->column == column && hint->digit == digit;
}

static void test_statuses(void)
{
    unsigned masks[81] = {0};
    sudoku_deduction hint;
    char board[81];

    CHECK(sizeof hint == 12 * sizeof(int) + 32 + 256);
    CHECK(ask(PUZZLE, NULL, NULL, NULL) == SUDOKU_ERROR_NULL);
    CHECK(ask(NULL, NULL, NULL, &hint) == SUDOKU_ERROR_NULL && strlen(hint.message) > 0);
    CHECK(ask(SOLUTION, PUZZLE, NULL, &hint) == SUDOKU_END);
    CHECK(ask(PUZZLE, NULL, NULL, &hint) == SUDOKU_OK && hint.row >= 0);
    CHECK(hint.digit == SOLUTION[hint.row * 9 + hint.column] - '0');

    masks[2] = DIGIT('1') | DIGIT('2');
    CHECK(ask(PUZZLE, NULL, masks, &hint) == SUDOKU_MISTAKE && is_at(&hint, 0, 2, 4));
    memcpy(board, PUZZLE, 81);
    board[3] = '2';
    CHECK(ask(board, PUZZLE, masks, &hint) == SUDOKU_MISTAKE && is_at(&hint, 0, 3, 2));
    CHECK(ask(board, NULL, NULL, &hint) == SUDOKU_NO_SOLUTION);
    board[80] = '.';
    CHECK(ask(board, PUZZLE, masks, &hint) == SUDOKU_GIVEN_CHANGED && is_at(&hint, 8, 8, 9));
    board[79] = '?';
    CHECK(ask(board, PUZZLE, masks, &hint) == SUDOKU_BAD_CELL && is_at(&hint, 8, 7, -1));
    memset(board, '.', 81);
    CHECK(ask(PUZZLE, board, NULL, &hint) == SUDOKU_NOT_UNIQUE && hint.technique == 0);
}

void test_hints(void)
{
    test_ratings();
    test_variant();
    test_statuses();
}
