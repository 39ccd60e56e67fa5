/* Checks the boards in a file, one a line. */
#include <stdio.h>
#include <string.h>
#include <sudoku.h>

int main(int argc, char **argv)
{
    char text[256];
    unsigned long line = 0, bad = 0;
    sudoku_report report;
    FILE *file = argc > 1 ? fopen(argv[1], "rb") : stdin;

    if (!file) {
        perror("validate");
        return 2;
    }
    while (fgets(text, sizeof text, file)) {
        line++;
        if (sudoku_check_cells(NULL, text, strcspn(text, "\r\n"), SUDOKU_TEXT, &report) != SUDOKU_OK) {
            printf("%lu: %s\n", line, report.message);
            bad++;
        }
    }
    printf("%lu boards: %lu valid, %lu not\n", line, line - bad, bad);
    return bad != 0;
}
