/* conformance [KERNEL [quick]]
 *
 * Calls every function of libsudoku 1.0 through the header of 1.0, which stands frozen beside this
 * file. Every later 1.x must pass it unchanged. KERNEL names what must be the default here.
 * A quick run leaves out the exhaustive sets of boards.
 */
#include "conformance.h"

#include <stdio.h>
#include <string.h>

const char PUZZLE[82] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const char SOLUTION[82] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

static const char *const KERNELS[] = {"portable", "ssse3", "avx2", "avx512", "neon", NULL};
static unsigned long checks, failures;

static void say(const char *text)
{
    while (*text)
        putchar(*text++);
}

static void say_number(unsigned long number)
{
    if (number >= 10)
        say_number(number / 10);
    putchar('0' + (int)(number % 10));
}

void check(int holds, const char *file, int line, const char *text)
{
    checks++;
    if (holds || ++failures > 10)
        return;
    say(file);
    say(":");
    say_number(line);
    say(": fails on ");
    say(sudoku_kernel());
    say(": ");
    say(text);
    say("\n");
}

int next_kernel(int *index)
{
    for (; KERNELS[*index]; ++*index)
        if (sudoku_use_kernel(KERNELS[*index]) == SUDOKU_OK)
            return 1;
    return 0;
}

int main(int argc, char **argv)
{
    const char *first = sudoku_kernel();
    int quick = argc > 2 && strcmp(argv[2], "quick") == 0, kernel;

    CHECK(argc < 2 || strcmp(first, argv[1]) == 0);
    CHECK(sudoku_use_kernel("portable") == SUDOKU_OK);
    CHECK(sudoku_use_kernel("abacus") == SUDOKU_ERROR_ARGUMENT);
    CHECK(strcmp(sudoku_kernel(), "portable") == 0);
    CHECK(sudoku_use_kernel(NULL) == SUDOKU_OK && strcmp(sudoku_kernel(), first) == 0);

    test_layouts();
    say("kernels");
    FOR_EACH_KERNEL(kernel) {
        say(" ");
        say(KERNELS[kernel]);
        CHECK(strcmp(sudoku_kernel(), KERNELS[kernel]) == 0);
        test_calls();
    }
    say("\n");
    test_kernels(quick);
    test_solver(quick);

    say_number(failures);
    say(" of ");
    say_number(checks);
    say(" checks failed\n");
    return failures != 0;
}
