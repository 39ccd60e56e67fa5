/* Calls what libsudoku 1.1 added. Every platform, and every later 1.x, must pass it unchanged. */
#include "conformance.h"

#include <stdio.h>

const char PUZZLE[82] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const char SOLUTION[82] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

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
    say(": fails: ");
    say(text);
    say("\n");
}

int main(void)
{
    test_version();
    test_layouts();
    test_make();
    test_read();
    test_seeds();
    test_hints();
    test_groups();

    say_number(failures);
    say(" of ");
    say_number(checks);
    say(" checks failed\n");
    return failures != 0;
}
