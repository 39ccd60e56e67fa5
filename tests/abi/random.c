/* Seeded boards, the same on every platform. */
#include "conformance.h"

int random_below(int limit)
{
    static unsigned long state = 1;

    state = (state * 1664525UL + 1013904223UL) & 0xffffffffUL;
    return (int)((state >> 16) * (unsigned long)limit >> 16);
}

static void shuffle(int *items, int count)
{
    int next;

    for (next = 0; next < count; next++) {
        int place = random_below(next + 1);

        items[next] = next;
        items[next] = items[place];
        items[place] = next;
    }
}

/* An order of the rows, or of the columns, that keeps the boxes whole. */
static void shuffle_lines(int *lines)
{
    int bands[3], within[3], line;

    shuffle(bands, 3);
    for (line = 0; line < 9; line++) {
        if (line % 3 == 0)
            shuffle(within, 3);
        lines[line] = bands[line / 3] * 3 + within[line % 3];
    }
}

void disguise(const char *board, char *cells)
{
    int rows[9], columns[9], digits[9], cell;

    shuffle_lines(rows);
    shuffle_lines(columns);
    shuffle(digits, 9);
    for (cell = 0; cell < 81; cell++) {
        char old = board[rows[cell / 9] * 9 + columns[cell % 9]];

        cells[cell] = (char)(old == '.' ? old : '1' + digits[old - '1']);
    }
}
