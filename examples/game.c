/* A Sudoku game for the terminal, in C89. The library answers every question about the rules.
 *
 *     make target/ship/game && target/ship/game [81 CELLS]
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

/* The four arguments that describe the board: classic rules, and cells that are ints. */
#define BOARD NULL, board, sizeof board, sizeof board[0][0]

#define GIVEN "\033[1m"
#define ENTERED "\033[36m"
#define CONFLICT "\033[1;31m"
#define PENCIL "\033[2m"
#define PLAIN "\033[0m"
#define CLEAR "\033[H\033[2J"

static const char default_puzzle[] = "13..9.854" "...2....9" "...58.723"
                                     "2..4..9.1" "4.......8" "8.9..2..6"
                                     "961.25..." "5....9..." "328.6..95";

static const char help[] = "Type a row, a column and a digit, such as 2 1 7. The digit 0 erases.\n"
                           "p: pencil marks   h: hint   s: can this still be solved?   q: quit";

static int puzzle[9][9], board[9][9];
static int use_color, show_pencil;
static char message[256];

/* Writes a cell's digit, or a dot and perhaps its pencil marks. Returns the length. */
static int cell_text(char *text, int digit, unsigned mask)
{
    int length = 0;

    text[length++] = ".123456789"[digit];
    for (digit = 1; digit <= 9; digit++)
        if (show_pencil && (mask & 1u << digit))
            text[length++] = (char)('0' + digit);
    text[length] = '\0';
    return length;
}

static void draw_border(const int widths[9])
{
    int column;

    printf("  ");
    for (column = 0; column < 9; column++)
        printf("%s%.*s", column % 3 ? "" : "+-", widths[column] + 1, "-----------");
    puts("+");
}

static void draw_cell(int row, int column, const char *text, int width, int in_conflict)
{
    const char *color = puzzle[row][column] ? GIVEN : board[row][column] ? ENTERED : PENCIL;

    if (use_color)
        printf("%s%-*s%s ", in_conflict ? CONFLICT : color, width, text, PLAIN);
    else if (in_conflict)
        printf("%s%-*s", text, width, "!");
    else
        printf("%-*s ", width, text);
}

static void draw(void)
{
    unsigned char marks[9][9];
    unsigned masks[9][9];
    char texts[9][9][11];
    int widths[9] = {0};
    int row, column;

    sudoku_conflict_marks(BOARD, (unsigned char *)marks);
    sudoku_candidate_masks(BOARD, (unsigned *)masks);
    for (row = 0; row < 9; row++)
        for (column = 0; column < 9; column++) {
            int length = cell_text(texts[row][column], board[row][column], masks[row][column]);
            if (length > widths[column])
                widths[column] = length;
        }

    printf("%s  ", use_color ? CLEAR : "\n");
    for (column = 0; column < 9; column++)
        printf("%s%-*d ", column % 3 ? "" : "  ", widths[column], column + 1);
    putchar('\n');
    for (row = 0; row < 9; row++) {
        if (row % 3 == 0)
            draw_border(widths);
        printf("%d ", row + 1);
        for (column = 0; column < 9; column++) {
            if (column % 3 == 0)
                printf("| ");
            draw_cell(row, column, texts[row][column], widths[column], marks[row][column]);
        }
        puts("|");
    }
    draw_border(widths);
    printf("%s\n", message);
}

/* A move that breaks a rule is made all the same, so that the player sees the conflict. */
static void move(int row, int column, int digit)
{
    sudoku_report report;

    if (puzzle[row][column]) {
        sprintf(message, "r%dc%d is a given.", row + 1, column + 1);
        return;
    }
    if (digit != 0 && sudoku_check_move(BOARD, row, column, digit, &report) != SUDOKU_OK)
        sprintf(message, "%s.", report.message);
    board[row][column] = digit;
}

/* Says whether the board can be finished, and if so writes one way to do it. */
static int solve(int solution[9][9])
{
    int status = sudoku_find_solutions(BOARD, 1, 0, solution, NULL);

    if (status == SUDOKU_OK)
        strcpy(message, "This can still be solved.");
    else
        sprintf(message, "This cannot be solved: %s.",
                status == SUDOKU_NO_SOLUTION ? "one of your digits is wrong"
                                             : sudoku_status_text(status));
    return status == SUDOKU_OK;
}

/* Fills the first blank, which is the fault that the library finds in an unfinished answer. */
static void hint(void)
{
    int solution[9][9];
    sudoku_report blank;

    if (solve(solution) && sudoku_check_solution(BOARD, puzzle, &blank) == SUDOKU_INCOMPLETE) {
        int digit = solution[blank.row][blank.column];
        board[blank.row][blank.column] = digit;
        sprintf(message, "Hint: r%dc%d is %d.", blank.row + 1, blank.column + 1, digit);
    }
}

/* Reads a line of any length without its spaces, and keeps its first four characters: one more
 * than the longest command has. Returns how many it kept, or EOF.
 */
static int read_command(char command[4])
{
    int length = 0, c;

    while ((c = getchar()) != '\n' && c != EOF)
        if (c != ' ' && c != '\t' && c != '\r' && length < 4)
            command[length++] = (char)c;
    return c == EOF && length == 0 ? EOF : length;
}

/* Reads one command and carries it out. Returns 0 to stop. */
static int take_turn(void)
{
    char command[5] = {0};
    int length = read_command(command);
    int key = length == 1 ? command[0] : 0;

    message[0] = '\0';
    if (length == EOF || key == 'q')
        return 0;
    if (key == 'p')
        show_pencil = !show_pencil;
    else if (key == 'h')
        hint();
    else if (key == 's')
        solve(NULL);
    else if (length == 3 && strspn(command, "0123456789") == 3 && strcspn(command, "0") >= 2)
        move(command[0] - '1', command[1] - '1', command[2] - '0');
    else if (length != 0)
        strcpy(message, "That is neither a move nor a key.");
    return 1;
}

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : default_puzzle;
    const char *no_color = getenv("NO_COLOR");
    int cell, status;

    status = sudoku_find_solutions(NULL, text, strlen(text), SUDOKU_TEXT, 1, 0, NULL, NULL);
    if (argc > 2 || status != SUDOKU_OK) {
        fputs("usage: game [PUZZLE], 81 digits and dots that can be solved\n", stderr);
        if (status > 0)
            fprintf(stderr, "game: %s\n", sudoku_status_text(status));
        return 2;
    }
    for (cell = 0; cell < 81; cell++)
        puzzle[cell / 9][cell % 9] = text[cell] == '.' ? 0 : text[cell] - '0';
    memcpy(board, puzzle, sizeof board);
    use_color = isatty(1) && !(no_color && *no_color);

    while (sudoku_check_solution(BOARD, puzzle, NULL) != SUDOKU_OK) {
        draw();
        printf("\n%s\n> ", help);
        if (fflush(stdout) != 0)
            return 1;
        if (!take_turn()) {
            putchar('\n');
            return 0;
        }
    }
    strcpy(message, "Solved. Well done!");
    draw();
    return 0;
}
