/* The baseline: one pass, a mask for each row, column and box, and an early exit. */

static inline int textbook(const char *cells, int box, int zero, int dot)
{
    const int side = box * box;
    unsigned rows[side], columns[side], boxes[side];
    int r, c;

    for (r = 0; r < side; r++)
        rows[r] = columns[r] = boxes[r] = 0;
    for (r = 0; r < side; r++) {
        for (c = 0; c < side; c++) {
            int cell = cells[r * side + c], b = r / box * box + c / box;
            unsigned bit;

            if (cell == zero || cell == dot)
                continue;
            if (cell < zero || cell > zero + side)
                return 0;
            bit = 1u << (cell - zero);
            if ((rows[r] | columns[c] | boxes[b]) & bit)
                return 0;
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[b] |= bit;
        }
    }
    return 1;
}

/* Flattened, so that each is compiled for its own size. */
#define SIZED(name, box, zero, dot) \
    __attribute__((flatten)) int name(const char *cells) { return textbook(cells, box, zero, dot); }

SIZED(textbook_9, 3, '0', '.')
/* These take numbers. In text, telling digits from letters would halve their speed. */
SIZED(textbook_16, 4, 0, 0)
SIZED(textbook_25, 5, 0, 0)
