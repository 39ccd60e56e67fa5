/* Every kind of group, in the checks and the solver. */
#include "conformance.h"

/* The first row of SOLUTION is 534678912, and its first column 561847923. */
static const int CAGE[] = {0, 1, 9}, REPEATS[] = {0, 14}, ARROW[] = {5, 0, 1};
static const int WEIGHTED[] = {0, 1, 10, -1}, RISING[] = {1, 2, 3}, RUN[] = {0, 1, 2};
static const int MIRRORED[] = {0, 1, 14}, APART[] = {6, 7}, STEPS[] = {3, 4, 5}, DOUBLE[] = {7, 8};
static const int TABLE[] = {0, 1, 0, 0, 0, 0, 1 << 3, 0, 0, 0, 0};

/* One of each kind, in order. SOLUTION keeps them all. */
static const sudoku_group GROUPS[] = {
    {CAGE, 3, 14, SUDOKU_GROUP_DISTINCT, 0},
    {REPEATS, 2, 10, SUDOKU_GROUP_TOTAL, 0},
    {ARROW, 3, 0, SUDOKU_GROUP_ARROW, 0},
    {WEIGHTED, 2, 47, SUDOKU_GROUP_WEIGHTED, 0},
    {RUN, 2, 0x2AA, SUDOKU_GROUP_ONLY, 0},
    {RISING, 3, 0, SUDOKU_GROUP_RISING, 0},
    {RUN, 3, 0, SUDOKU_GROUP_RUN, 0},
    {MIRRORED, 3, 0, SUDOKU_GROUP_PALINDROME, 0},
    {APART, 2, 8, SUDOKU_GROUP_APART, 0},
    {STEPS, 3, 1, SUDOKU_GROUP_DIFFERENCE, 0},
    {DOUBLE, 2, 2, SUDOKU_GROUP_RATIO, 0},
    {TABLE, 2, 0, SUDOKU_GROUP_TABLE, 0},
};
/* For each, a digit for its first cell that only the group forbids. */
static const int WRONG[] = {9, 9, 7, 9, 8, 9, 9, 9, 5, 2, 3, 9};

static void test_kind(int kind)
{
    const sudoku_group *group = &GROUPS[kind];
    const int first = group->cells[0];
    const int is_sum = kind <= SUDOKU_GROUP_WEIGHTED;
    const int broken = is_sum ? SUDOKU_WRONG_SUM : SUDOKU_BROKEN_RULE;
    sudoku_rules rules = {9, 0, 0, 0, NULL, 0, 0};
    sudoku_report report;
    char board[81];
    unsigned char marks[81];
    unsigned int masks[81];
    int place;

    rules.groups = group;
    rules.group_count = 1;
    CHECK(group->flags == kind);
    CHECK(sudoku_check_solution(&rules, SOLUTION, 81, SUDOKU_TEXT, PUZZLE, 0) == SUDOKU_OK);

    memset(board, '.', 81);
    for (place = 1; place < group->count; place++)
        board[group->cells[place]] = SOLUTION[group->cells[place]];
    CHECK(sudoku_candidate_masks(&rules, board, 81, SUDOKU_TEXT, masks) == SUDOKU_OK);
    CHECK(masks[first] >> (SOLUTION[first] - '0') & 1);
    CHECK(!(masks[first] >> WRONG[kind] & 1));
    CHECK(sudoku_check_move(&rules, board, 81, SUDOKU_TEXT, 0, first, WRONG[kind], 0) == broken);

    board[first] = (char)('0' + WRONG[kind]);
    CHECK(sudoku_check_cells(0, board, 81, SUDOKU_TEXT, 0) == SUDOKU_OK);
    CHECK(sudoku_check_cells(&rules, board, 81, SUDOKU_TEXT, &report) == broken);
    CHECK(report.rule == (is_sum ? SUDOKU_RULE_SUM : SUDOKU_RULE_RELATION) && report.index == 0);
    CHECK(sudoku_conflict_marks(&rules, board, 81, SUDOKU_TEXT, marks) == broken);
    CHECK(marks[first] == report.rule && marks[80] == 0);
}

void test_groups(void)
{
    sudoku_rules rules = {9, 0, 0, 0, NULL, 0, 0};
    char board[81], solution[81];
    int kind;

    for (kind = SUDOKU_GROUP_DISTINCT; kind <= SUDOKU_GROUP_TABLE; kind++)
        test_kind(kind);

    /* Together they make up for the givens of the first row. */
    memcpy(board, PUZZLE, 81);
    memset(board, '.', 9);
    CHECK(sudoku_find_solutions(0, board, 81, SUDOKU_TEXT, 2, 0, 0, 0) == SUDOKU_NOT_UNIQUE);
    rules.groups = GROUPS;
    rules.group_count = kind;
    CHECK(sudoku_find_solutions(&rules, board, 81, SUDOKU_TEXT, 2, 0, solution, 0) == SUDOKU_OK);
    CHECK(memcmp(solution, SOLUTION, 81) == 0);
}
