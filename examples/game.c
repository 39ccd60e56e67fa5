/* A Sudoku game for the terminal, in C89. It has no Sudoku logic of its own: the library makes
 * the puzzles, finds the conflicts and pencil marks, and gives the hints.
 *
 *     make target/ship/game && target/ship/game [LEVEL] [SEED]
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

/* The four arguments that describe a board: classic rules, and cells that are ints. */
#define BOARD(cells) NULL, cells, sizeof cells, sizeof cells[0]

static const struct level {
    const char *name;
    int min_rating, max_rating;
} levels[4] = {{"easy", 10, 14}, {"medium", 15, 24}, {"hard", 25, 49}, {"diabolical", 50, 0}};

static const char usage[] = "usage: game [easy | medium | hard | diabolical] [SEED]\n"
                            "       game PUZZLE, 81 digits and dots that can be solved\n";
static const char help[] =
    "2 1 7: put a 7 in row 2, column 1    2 1 0: erase    p: pencil marks    q: quit\n"
    "h: hint, and again to take it    s: still solvable?    n [LEVEL] [SEED]: new";

/* The game. */
static const struct level *level = levels;
static int puzzle[81], board[81];
static unsigned struck[81]; /* the pencil marks that hints have ruled out */
static char title[64], message[320];
static int use_color, show_pencil;

/* The hint on show: a step, or a mistake. Its status is SUDOKU_END if there is none. */
static sudoku_deduction hint;
static int hint_status = SUDOKU_END;
static unsigned reasons[81], strikes[81];

static void find_pencil_marks(unsigned masks[81])
{
    int cell;

    sudoku_candidate_masks(BOARD(board), masks);
    for (cell = 0; cell < 81; cell++)
        masks[cell] &= ~struck[cell];
}

/* ---- Drawing ---- */

enum style { GIVEN, ENTERED, PENCIL, WRONG, REASON, STRUCK, ANSWER };

/* Where there is no color, a sign follows the digit. */
static const struct {
    const char *color;
    char sign;
} styles[] = {{"1", ' '},      {"1;36", ' '},    {"90", ' '},   {"1;97;41", '!'},
              {"30;43", '*'}, {"1;9;31", 'x'}, {"30;42", '<'}};

/* The pieces of a line across the board: its left end, a stretch, the joints between cells and
 * between boxes, and its right end. Plain text first.
 */
enum line { TOP, BETWEEN_CELLS, BETWEEN_BOXES, BOTTOM, THROUGH_CELLS };

static const char *const lines[2][5][5] = {
    {{"+", "-", "-", "+", "+"},
     {"|", " ", ".", "|", "|"},
     {"+", "-", "-", "+", "+"},
     {"+", "-", "-", "+", "+"},
     {"|", " ", " ", "|", "|"}},
    {{"┏", "━", "┯", "┳", "┓"},
     {"┠", "─", "┼", "╂", "┨"},
     {"┣", "━", "┿", "╋", "┫"},
     {"┗", "━", "┷", "┻", "┛"},
     {"┃", " ", "│", "┃", "┃"}}};

static void draw_piece(enum line line, int piece)
{
    printf(use_color ? "\033[90m%s\033[0m" : "%s", lines[use_color][line][piece]);
}

/* Draws what stands left of a column, or right of the last. */
static void draw_joint(enum line line, int column)
{
    draw_piece(line, column == 0 ? 0 : column == 9 ? 4 : column % 3 ? 2 : 3);
}

static void draw_line(enum line line, int width)
{
    int column, step;

    printf("   ");
    for (column = 0; column < 9; column++) {
        draw_joint(line, column);
        for (step = 0; step < width; step++)
            draw_piece(line, 1);
    }
    draw_joint(line, 9);
    putchar('\n');
}

/* Draws a digit, or a blank for 0, with `margin` spaces on either side. A sign takes the first
 * place after the digit.
 */
static void draw_digit(int digit, enum style style, int margin)
{
    char symbol = " 123456789"[digit];

    if (use_color)
        printf("\033[%sm%*s%c%*s\033[0m", styles[style].color, margin, "", symbol, margin, "");
    else
        printf("%*s%c%-*c", margin, "", symbol, margin, styles[style].sign);
}

/* Draws one of a cell's lines of text. With pencil marks it has three, and 1 is the middle. */
static void draw_cell(int cell, int part, int in_conflict, unsigned mask)
{
    int is_hint = hint_status != SUDOKU_END && hint.row == cell / 9 && hint.column == cell % 9;
    int digit = board[cell];
    enum style style = puzzle[cell] ? GIVEN : ENTERED;

    if (show_pencil && !digit && !is_hint) {
        putchar(' ');
        for (digit = 3 * part + 1; digit <= 3 * part + 3; digit++) {
            unsigned bit = mask & 1u << digit;
            style = strikes[cell] & bit ? STRUCK : reasons[cell] & bit ? REASON : PENCIL;
            draw_digit(bit ? digit : 0, style, 0);
            if (use_color)
                putchar(' ');
        }
        return;
    }
    if (is_hint && hint_status == SUDOKU_OK) {
        digit = hint.digit;
        style = ANSWER;
    } else if (is_hint || in_conflict) {
        style = WRONG;
    } else if (reasons[cell]) {
        style = REASON;
    }
    if (part != 1)
        draw_digit(0, use_color ? style : PENCIL, 3);
    else if (show_pencil && !use_color) /* it must not look like a pencil mark */
        printf("  [%d]%c ", digit, styles[style].sign);
    else
        draw_digit(digit, style, show_pencil ? 3 : 1);
}

/* Breaks a long message between words. */
static void draw_message(const char *text)
{
    while (strlen(text) > 79) {
        int length = 79;
        while (length > 40 && text[length] != ' ')
            length--;
        printf("%.*s\n", length, text);
        text += length + (text[length] == ' ');
    }
    puts(text);
}

static void draw(void)
{
    unsigned char conflicts[81];
    unsigned masks[81];
    int width = show_pencil ? 7 : 3, row, column, part;

    sudoku_conflict_marks(BOARD(board), conflicts);
    find_pencil_marks(masks);

    printf("%s%*s", use_color ? "\033[H\033[2J" : "\n", 3 - width / 2, "");
    for (column = 0; column < 9; column++)
        printf("%*d", width + 1, column + 1);
    putchar('\n');
    for (row = 0; row < 9; row++) {
        draw_line(row == 0 ? TOP : row % 3 ? BETWEEN_CELLS : BETWEEN_BOXES, width);
        for (part = 1 - show_pencil; part <= 1 + show_pencil; part++) {
            printf(" %c ", part == 1 ? '1' + row : ' ');
            for (column = 0; column < 9; column++) {
                int cell = row * 9 + column;
                draw_joint(THROUGH_CELLS, column);
                draw_cell(cell, part, conflicts[cell], masks[cell]);
            }
            draw_joint(THROUGH_CELLS, 9);
            putchar('\n');
        }
    }
    draw_line(BOTTOM, width);
    draw_message(message);
}

/* ---- Playing ---- */

static void start(void)
{
    memcpy(board, puzzle, sizeof board);
    memset(struck, 0, sizeof struck);
}

/* Starts the game that some words ask for: a level, a seed, both or neither. Returns 0 if they
 * are anything else.
 */
static int new_game(char *const *words, int count)
{
    static unsigned games;
    const struct level *wanted = level;
    sudoku_recipe recipe = {0};
    int index;

    for (index = 0; index < 4 && count > 0; index++)
        if (strcmp(*words, levels[index].name) == 0) {
            wanted = &levels[index];
            words++, count--;
            break;
        }
    if (count == 0) {
        recipe.seed = (unsigned)(((unsigned long)time(NULL) + 100003ul * games++) % 1000000);
    } else {
        size_t length = strspn(*words, "0123456789");
        if (count > 1 || length == 0 || length > 9 || (*words)[length] != '\0')
            return 0;
        recipe.seed = (unsigned)atol(*words);
    }
    level = wanted;
    recipe.min_rating = level->min_rating;
    recipe.max_rating = level->max_rating;
    recipe.symmetry = SUDOKU_SYMMETRY_HALF_TURN;
    if (sudoku_make_puzzle(BOARD(puzzle), &recipe, NULL, NULL) != SUDOKU_OK)
        strcpy(message, "This is the nearest puzzle to that level.");
    sprintf(title, "%s %u", level->name, recipe.seed);
    start();
    return 1;
}

/* Starts a game from 81 characters. Returns a status. */
static int load_game(const char *text)
{
    int status = sudoku_rate_puzzle(NULL, text, 81, SUDOKU_TEXT, 0, &hint), cell;

    if (status != SUDOKU_OK && status != SUDOKU_NOT_UNIQUE)
        return status;
    for (cell = 0; cell < 81; cell++)
        puzzle[cell] = text[cell] == '.' ? 0 : text[cell] - '0';
    if (status == SUDOKU_OK)
        sprintf(title, "rated %d.%d", hint.rating / 10, hint.rating % 10);
    else
        strcpy(title, "several solutions");
    start();
    return SUDOKU_OK;
}

/* A move that breaks a rule is made all the same, so that the player sees the conflict. */
static void move(int row, int column, int digit)
{
    sudoku_report report;

    if (puzzle[row * 9 + column]) {
        sprintf(message, "r%dc%d is a given.", row + 1, column + 1);
        return;
    }
    if (digit != 0 && sudoku_check_move(BOARD(board), row, column, digit, &report) != SUDOKU_OK)
        sprintf(message, "%s.", report.message);
    board[row * 9 + column] = digit;
}

/* Shows the easiest next step, or the entry that is wrong. A player who keeps no pencil marks
 * always gets a digit to place.
 */
static void show_hint(void)
{
    unsigned masks[81];

    find_pencil_marks(masks);
    hint_status = sudoku_next_hint(BOARD(board), puzzle, show_pencil ? masks : NULL, 0, &hint,
                                   reasons, strikes);
    sprintf(message, "Hint: %s", hint.message);
}

static void take_hint(void)
{
    int cell;

    for (cell = 0; cell < 81; cell++)
        struck[cell] |= strikes[cell];
    if (hint.row >= 0)
        board[hint.row * 9 + hint.column] = hint_status == SUDOKU_OK ? hint.digit : 0;
}

static void hide_hint(void)
{
    hint_status = SUDOKU_END;
    memset(reasons, 0, sizeof reasons);
    memset(strikes, 0, sizeof strikes);
}

static void say_if_solvable(void)
{
    int status = sudoku_find_solutions(BOARD(board), 1, 0, NULL, NULL);

    strcpy(message, status == SUDOKU_OK ? "This can still be solved."
                                        : "This cannot be solved. A hint shows the wrong digit.");
}

/* Reads a line of any length into words. Returns how many, up to 4, or EOF. */
static int read_words(char *words[4])
{
    static char line[128];
    size_t length = 0;
    int count = 0, c;

    while ((c = getchar()) != '\n' && c != EOF)
        if (length < sizeof line - 1)
            line[length++] = c ? (char)tolower(c) : '?';
        else
            line[0] = '?';
    if (c == EOF && length == 0)
        return EOF;
    line[length] = '\0';
    while (count < 4 && (words[count] = strtok(count ? NULL : line, " ,\t\r")) != NULL)
        count++;
    return count;
}

/* Makes the move that three digits stand for, with or without spaces. Returns 0 if they do not. */
static int try_move(char *const *words, int count)
{
    char digits[128] = "";

    while (count-- > 0)
        strcat(digits, *words++);
    if (strlen(digits) != 3 || strspn(digits, "0123456789") != 3 || strcspn(digits, "0") < 2)
        return 0;
    move(digits[0] - '1', digits[1] - '1', digits[2] - '0');
    return 1;
}

/* Reads one command and carries it out. Returns 0 to stop. */
static int take_turn(void)
{
    char *words[4];
    int count = read_words(words);
    int key = count == 1 && words[0][1] == '\0' ? words[0][0] : 0;

    message[0] = '\0';
    if (count == EOF || key == 'q')
        return 0;
    if (key == 'h' && hint_status == SUDOKU_END) {
        show_hint();
        return 1;
    }
    if (key == 'h')
        take_hint();
    else if (key == 'p')
        show_pencil = !show_pencil;
    else if (key == 's')
        say_if_solvable();
    else if (count > 0 && strcmp(words[0], "n") == 0) {
        if (!new_game(words + 1, count - 1))
            strcpy(message, "Levels are easy, medium, hard and diabolical. A seed is 1 to 9 digits.");
    } else if (count > 0 && !try_move(words, count))
        strcpy(message, "That is neither a move nor a key.");
    hide_hint();
    return 1;
}

int main(int argc, char **argv)
{
    const char *no_color = getenv("NO_COLOR");

    if (argc == 2 && strlen(argv[1]) == 81) {
        int status = load_game(argv[1]);
        if (status != SUDOKU_OK) {
            fprintf(stderr, "game: %s\n", sudoku_status_text(status));
            return 2;
        }
    } else if (!new_game(argv + 1, argc - 1)) {
        fputs(usage, stderr);
        return 2;
    }
    use_color = isatty(1) && !(no_color && *no_color);

    do {
        if (sudoku_check_solution(BOARD(board), puzzle, NULL) == SUDOKU_OK)
            strcpy(message, "Solved. Well done!");
        draw();
        printf(use_color ? "\033[90m%s\033[0m\n%s> " : "%s\n%s> ", help, title);
        if (fflush(stdout) != 0)
            return 1;
    } while (take_turn());
    putchar('\n');
    return 0;
}
