/* The baseline: one pass, a mask for each row, column and box, and an early exit. */

#define TEXTBOOK(name, box)                                                     \
    int name(const char *cells)                                                 \
    {                                                                           \
        unsigned rows[box * box] = {0}, columns[box * box] = {0};               \
        unsigned boxes[box * box] = {0};                                        \
        int r, c;                                                               \
        for (r = 0; r < box * box; r++) {                                       \
            for (c = 0; c < box * box; c++) {                                   \
                int cell = cells[r * box * box + c], b = r / box * box + c / box; \
                unsigned bit;                                                   \
                if (cell == '.' || cell == '0')                                 \
                    continue;                                                   \
                if (cell >= '1' && cell <= '9')                                 \
                    bit = 1u << (cell - '0');                                   \
                else if (box > 3 && cell >= 'A' && cell < 'A' + box * box - 9)  \
                    bit = 1u << (cell - 'A' + 10);                              \
                else                                                            \
                    return 0;                                                   \
                if ((rows[r] | columns[c] | boxes[b]) & bit)                    \
                    return 0;                                                   \
                rows[r] |= bit;                                                 \
                columns[c] |= bit;                                              \
                boxes[b] |= bit;                                                \
            }                                                                   \
        }                                                                       \
        return 1;                                                               \
    }

TEXTBOOK(textbook_9, 3)
TEXTBOOK(textbook_16, 4)
TEXTBOOK(textbook_25, 5)
