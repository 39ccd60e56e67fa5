/* Made puzzles, cages and regions keep their promises. Which ones come may change. */
#include "conformance.h"

static int is_only_solution(const sudoku_rules *rules, const char *puzzle, const char *solution)
{
    size_t size = (size_t)(rules->side * rules->side);
    char found[81];

    return sudoku_find_solutions(rules, puzzle, size, SUDOKU_TEXT, 2, 0, found, NULL) == SUDOKU_OK
        && memcmp(found, solution, size) == 0;
}

static int tile_the_board(const sudoku_group *groups, int count, int cells)
{
    char times[81] = {0};
    int place;

    for (; count > 0; count--, groups++)
        for (place = 0; place < groups->count; place++, cells--)
            if (groups->cells[place] < 0 || groups->cells[place] >= 81
                || times[groups->cells[place]]++ != 0)
                return 0;
    return cells == 0;
}

static void test_recipes(void)
{
    sudoku_rules classic = {0};
    sudoku_recipe recipe = {0};
    sudoku_deduction hardest;
    char puzzle[81], solution[81];

    classic.side = 9;
    recipe.min_rating = 25;
    recipe.max_rating = 49;
    CHECK(sudoku_make_puzzle(NULL, puzzle, 81, SUDOKU_TEXT, &recipe, solution, &hardest)
          == SUDOKU_OK);
    CHECK(is_only_solution(&classic, puzzle, solution));
    CHECK(hardest.rating >= 25 && hardest.rating <= 49);

    recipe.max_clues = 16;
    recipe.max_tries = 2;
    CHECK(sudoku_make_puzzle(NULL, puzzle, 81, SUDOKU_TEXT, &recipe, solution, NULL)
          == SUDOKU_GAVE_UP);
    CHECK(is_only_solution(&classic, puzzle, solution));

    recipe.min_clues = 17;
    CHECK(sudoku_make_puzzle(NULL, puzzle, 81, SUDOKU_TEXT, &recipe, NULL, NULL)
          == SUDOKU_ERROR_ARGUMENT);
}

static void test_killer(void)
{
    sudoku_rules killer = {0};
    sudoku_group cages[81];
    int members[81];
    char puzzle[82] = "", solution[81];

    CHECK(sudoku_make_cages(NULL, puzzle, 81, SUDOKU_TEXT, NULL, solution, NULL, cages, members,
                            &killer.group_count) == SUDOKU_OK);
    killer.side = 9;
    killer.groups = cages;
    CHECK(tile_the_board(cages, killer.group_count, 81));
    CHECK(puzzle[0] == '.' && memcmp(puzzle, puzzle + 1, 80) == 0);
    CHECK(is_only_solution(&killer, puzzle, solution));
}

static void test_jigsaw(void)
{
    sudoku_rules jigsaw = {0};
    sudoku_group regions[7];
    int members[49];
    char puzzle[49], solution[49];

    CHECK(sudoku_make_regions(7, 1, 2, regions, members) == SUDOKU_OK);
    CHECK(tile_the_board(regions, 7, 49));
    jigsaw.side = 7;
    jigsaw.flags = SUDOKU_NO_BOXES;
    jigsaw.groups = regions;
    jigsaw.group_count = 7;
    CHECK(sudoku_make_puzzle(&jigsaw, puzzle, 49, SUDOKU_TEXT, NULL, solution, NULL) == SUDOKU_OK);
    CHECK(is_only_solution(&jigsaw, puzzle, solution));
}

void test_make(void)
{
    test_recipes();
    test_killer();
    test_jigsaw();
}
