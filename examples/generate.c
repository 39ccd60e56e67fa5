/* Prints puzzles, one a line. The same level and seed always give the same list.
 *
 *     make target/ship/generate && target/ship/generate 10 hard 2026
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>
#include <time.h>

static const struct level {
    const char *name;
    int min_rating, max_rating;
} levels[5] = {
    {"any", 0, 0}, {"easy", 10, 14}, {"medium", 15, 24}, {"hard", 25, 49}, {"diabolical", 50, 0}};

static void usage(void)
{
    fputs("usage: generate [COUNT [LEVEL [SEED]]]\n"
          "LEVEL is any, easy, medium, hard or diabolical. Numbers have 1 to 9 digits.\n",
          stderr);
    exit(2);
}

static unsigned number(const char *text)
{
    size_t length = strspn(text, "0123456789");

    if (length == 0 || length > 9 || text[length] != '\0')
        usage();
    return (unsigned)atol(text);
}

int main(int argc, char **argv)
{
    unsigned count = argc > 1 ? number(argv[1]) : 1;
    const struct level *level = levels;
    sudoku_recipe recipe = {0};

    while (argc > 2 && strcmp(argv[2], level->name) != 0)
        if (++level == levels + 5)
            usage();
    if (argc > 4)
        usage();
    recipe.seed = argc > 3 ? number(argv[3]) : (unsigned)time(NULL);
    recipe.min_rating = level->min_rating;
    recipe.max_rating = level->max_rating;

    for (recipe.number = 0; recipe.number < count && !ferror(stdout); recipe.number++) {
        char puzzle[81];
        int status = sudoku_make_puzzle(NULL, puzzle, 81, SUDOKU_TEXT, &recipe, NULL, NULL);

        if (status != SUDOKU_OK) {
            fprintf(stderr, "generate: %s\n", sudoku_status_text(status));
            return 1;
        }
        printf("%.81s\n", puzzle);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("generate");
        return 1;
    }
    return 0;
}
