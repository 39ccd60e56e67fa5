/* The baseline: one pass, a mask for each row, column and box, and an early exit. */

#define _POSIX_C_SOURCE 200809L
#include <string.h>

/* A macro, so that each loop is compiled for its own size. */
#define TEXTBOOK(name, side, box, zero, dot)                                   \
    int name(const char *cells)                                                \
    {                                                                          \
        unsigned rows[side] = {0}, columns[side] = {0}, boxes[side] = {0};     \
        int r, c;                                                              \
        for (r = 0; r < side; r++) {                                           \
            for (c = 0; c < side; c++) {                                       \
                int cell = cells[r * side + c], b = r / box * box + c / box;   \
                unsigned bit;                                                  \
                if (cell == zero || cell == dot)                               \
                    continue;                                                  \
                if (cell < zero || cell > zero + side)                         \
                    return 0;                                                  \
                bit = 1u << (cell - zero);                                     \
                if ((rows[r] | columns[c] | boxes[b]) & bit)                   \
                    return 0;                                                  \
                rows[r] |= bit;                                                \
                columns[c] |= bit;                                             \
                boxes[b] |= bit;                                               \
            }                                                                  \
        }                                                                      \
        return 1;                                                              \
    }

TEXTBOOK(textbook_9, 9, 3, '0', '.')
/* These take numbers. In text, telling digits from letters would halve their speed. */
TEXTBOOK(textbook_16, 16, 4, 0, 0)
TEXTBOOK(textbook_25, 25, 5, 0, 0)

/* The least that any check of a C string must do. */
int length_only(const char *cells)
{
    return cells && strnlen(cells, 81) == 81;
}
