/* Checks every board in some files, or in standard input, through a fixed buffer. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>

static const char usage[] =
    "usage: validate [--box WxH] [--show] [--unique] [--solve] [--rate] [--] [FILE]...\n"
    "Checks boards from 4x4 to 31x31 in each FILE, or in standard input if it is - or missing.\n";
static const char options[] =
    "  --box WxH  boxes are W wide and H high, not the squarest that are no higher than wide\n"
    "  --show     draw each broken board, with its conflicts in brackets\n"
    "  --unique   also reject a board with no solution or several\n"
    "  --solve    print a solution of each board, and the summary on standard error\n"
    "  --rate     as --unique, and print each puzzle's rating and hardest technique\n"
    "Exits 0 if all are valid, 1 if any is not, 2 if reading or writing fails.\n";

static int box_width, box_height, show, unique, solve, rate;
static unsigned long valid, invalid, unread;

/* Control characters and other non-ASCII bytes could upset a terminal. */
static void put_name(FILE *out, const char *name)
{
    for (; *name; name++)
        fprintf(out, *name >= ' ' && *name <= '~' ? "%c" : "\\x%02x", (unsigned char)*name);
}

static void complain(const char *name, const char *reason)
{
    put_name(stderr, name);
    fprintf(stderr, ": %s\n", reason);
}

static void stop_if_output_failed(void)
{
    if (ferror(stdout)) {
        complain("standard output", strerror(errno));
        exit(2);
    }
}

/* A prime side gets boxes that are just its rows. */
static sudoku_rules rules_for(int side)
{
    sudoku_rules rules = {0};
    int height;

    for (height = 1; height * height <= side; height++)
        if (side % height == 0)
            rules.box_height = box_height ? box_height : height;
    rules.box_width = side / rules.box_height;
    rules.side = side;
    return rules;
}

static void draw(const sudoku_rules *rules, const char *cells)
{
    unsigned char marks[961];
    int side = rules->side, i, column;

    sudoku_conflict_marks(rules, cells, strlen(cells), SUDOKU_TEXT, marks);
    for (i = 0; cells[i]; i++) {
        if (i > 0 && i % (side * rules->box_height) == 0)
            for (column = 1; column <= side; column++)
                printf("---%s", column == side ? "\n" : column % rules->box_width ? "" : "+");
        printf(marks[i] ? "[%c]" : " %c ", cells[i]);
        if ((i + 1) % rules->box_width == 0)
            putchar((i + 1) % side ? '|' : '\n');
    }
}

static void check(const char *name, unsigned long line, const char *cells, int side)
{
    sudoku_rules rules = rules_for(side);
    size_t size = (size_t)(side * side);
    char solution[961];
    sudoku_report report;
    sudoku_deduction hardest;
    int found = 0, status = sudoku_check_cells(&rules, cells, size, SUDOKU_TEXT, &report);

    if (status == SUDOKU_OK && (unique || solve))
        status = sudoku_find_solutions(&rules, cells, size, SUDOKU_TEXT, unique ? 2 : 1, 0,
                                       solution, &found);
    if (status == SUDOKU_OK && rate)
        status = sudoku_rate_puzzle(&rules, cells, size, SUDOKU_TEXT, 0, &hardest);
    if (status != SUDOKU_OK) {
        put_name(stdout, name);
        printf(":%lu: %s\n", line, *report.message ? report.message : sudoku_status_text(status));
        if (show)
            draw(&rules, cells);
    } else if (rate) {
        put_name(stdout, name);
        printf(":%lu: %d.%d %s\n", line, hardest.rating / 10, hardest.rating % 10,
               hardest.technique ? hardest.name : "already solved");
    }
    if (solve && found)
        printf("%.*s\n", (int)size, solution);
    valid += status == SUDOKU_OK;
    invalid += status != SUDOKU_OK;
}

static void check_file(const char *name)
{
    static char text[65536];
    char cells[962];
    sudoku_reader reader = {0};
    sudoku_report report;
    size_t size = 0;
    int status = SUDOKU_NEED_MORE;
    FILE *file = strcmp(name, "-") ? fopen(name, "rb") : stdin;

    while (file && !ferror(file) && status != SUDOKU_END) {
        /* 0 each time, so that one file may hold several sizes. */
        int side = box_width * box_height;

        status = sudoku_read_sized(&reader, text, size, !feof(file), &side, cells, &report);
        if (status == SUDOKU_OK) {
            check(name, (unsigned long)reader.line, cells, side);
        } else if (status == SUDOKU_BAD_TEXT) {
            unread++;
            put_name(stdout, name);
            printf(":%s\n", report.message + strlen("line "));
        } else if (status == SUDOKU_NEED_MORE) {
            size -= reader.offset;
            memmove(text, text + reader.offset, size);
            reader.offset = 0;
            size += fread(text + size, 1, sizeof text - size, file);
        }
        stop_if_output_failed();
    }
    if (status != SUDOKU_END) {
        unread++;
        complain(name, strerror(errno));
    }
    if (file && file != stdin)
        fclose(file);
}

static int parse_box(const char *text)
{
    char rest;

    return text && sscanf(text, "%2d%*1[xX]%2d%c", &box_width, &box_height, &rest) == 2
        && box_width > 0 && box_width * box_height >= 4 && box_width * box_height <= 31;
}

static int misused(const char *option, const char *reason)
{
    complain(option, reason);
    fprintf(stderr, "%s%s", usage, options);
    return 2;
}

static void flush_output(void)
{
    fflush(stdout);
    stop_if_output_failed();
}

int main(int argc, char **argv)
{
    int i, files = 0, only_files = 0;
    FILE *summary;

    for (i = 1; i < argc; i++) {
        const char *word = argv[i];

        if (only_files || word[0] != '-' || !word[1])
            argv[files++] = argv[i];
        else if (!strcmp(word, "--"))
            only_files = 1;
        else if (!strcmp(word, "--show"))
            show = 1;
        else if (!strcmp(word, "--unique"))
            unique = 1;
        else if (!strcmp(word, "--solve"))
            solve = 1;
        else if (!strcmp(word, "--rate"))
            rate = 1;
        else if (!strcmp(word, "--box") || !strncmp(word, "--box=", 6)) {
            if (!parse_box(word[5] ? word + 6 : argv[++i]))
                return misused("--box", "needs WxH, such as 2x3, for boxes of 4 to 31 cells");
        } else if (!strcmp(word, "--help") || !strcmp(word, "-h")) {
            printf("%s%s", usage, options);
            flush_output();
            return 0;
        } else
            return misused(word, "unknown option");
    }
    for (i = 0; i < files || i == 0; i++)
        check_file(files ? argv[i] : "-");

    flush_output();
    summary = solve ? stderr : stdout;
    fprintf(summary, "%lu board%s: %lu valid, %lu invalid", valid + invalid,
            valid + invalid == 1 ? "" : "s", valid, invalid);
    fprintf(summary, unread ? "; %lu unreadable\n" : "\n", unread);
    flush_output();
    return unread ? 2 : invalid > 0;
}
