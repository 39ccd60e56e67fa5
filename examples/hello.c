#include <stdio.h>
#include <sudoku.h>

int main(void)
{
    const char *board = "83..7...." "6..195..." ".98....6."
                        "8...6...3" "4..8.3..1" "7...2...6"
                        ".6....28." "...419..5" "....8..79";
    sudoku_report report;

    printf("%s\n", sudoku_is_valid(board) ? "valid" : "not valid");
    if (sudoku_check_cells(NULL, board, 81, SUDOKU_TEXT, &report) != SUDOKU_OK)
        puts(report.message); /* 8 appears twice in box 1: r1c1 and r3c3 */
    return 0;
}
