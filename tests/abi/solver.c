/* Every kernel must search alike: the same count, the same first solution, and the same guesses. */
#include "conformance.h"

#include <string.h>

#define MOST_GUESSES 256

struct outcome {
    int status, found;
    char solution[81];
};

static struct outcome solve(const char *puzzle, int limit, int max_guesses)
{
    struct outcome outcome;

    memset(&outcome, 0, sizeof outcome);
    outcome.status = sudoku_find_solutions(NULL, puzzle, 81, SUDOKU_TEXT, limit, max_guesses,
                                           outcome.solution, &outcome.found);
    return outcome;
}

static int same(struct outcome a, struct outcome b)
{
    return a.status == b.status && a.found == b.found && memcmp(a.solution, b.solution, 81) == 0;
}

/* The lowest bound that lets the search end, or MOST_GUESSES. */
static int guesses_needed(const char *puzzle, int limit)
{
    int bound = MOST_GUESSES, step;

    for (step = MOST_GUESSES / 2; step > 0; step /= 2)
        if (solve(puzzle, limit, bound - step).status != SUDOKU_GAVE_UP)
            bound -= step;
    return bound;
}

/* Returns the status with enough guesses. */
static int compare_kernels(const char *puzzle, int limit)
{
    struct outcome enough, one_short;
    int needed, kernel;

    CHECK(sudoku_use_kernel("portable") == SUDOKU_OK);
    needed = guesses_needed(puzzle, limit);
    enough = solve(puzzle, limit, needed);
    one_short = solve(puzzle, limit, needed - 1);
    CHECK(needed == 1 || one_short.status == SUDOKU_GAVE_UP);
    CHECK(enough.found == 0 || naive_solution(enough.solution, puzzle) == SUDOKU_OK);
    FOR_EACH_KERNEL(kernel) {
        CHECK(same(solve(puzzle, limit, needed), enough));
        CHECK(same(solve(puzzle, limit, needed - 1), one_short));
    }
    return enough.status;
}

void test_solver(int quick)
{
    char puzzle[81];
    int round, cell, seen = 0;

    for (round = 0; round < (quick ? 20 : 100); round++) {
        int givens = 22 + random_below(25), limit = 1 + random_below(4);

        disguise(SOLUTION, puzzle);
        for (cell = 0; cell < 81; cell++)
            if (random_below(81) >= givens)
                puzzle[cell] = '.';
        CHECK(compare_kernels(puzzle, limit) != SUDOKU_NO_SOLUTION);

        /* A stray digit that repeats nothing often leaves no solution. */
        cell = random_below(81);
        do
            puzzle[cell] = (char)('1' + random_below(9));
        while (naive_cells(puzzle) != SUDOKU_OK);
        seen |= 1 << compare_kernels(puzzle, limit);
    }
    CHECK(seen & 1 << SUDOKU_NO_SOLUTION && seen & 1 << SUDOKU_NOT_UNIQUE);
}
