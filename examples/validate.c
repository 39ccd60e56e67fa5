/* Checks every board in some files, or in standard input, through a fixed buffer. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sudoku.h>

static const char usage[] =
    "usage: validate [--show] [--unique] [--solve] [--] [FILE]...\n"
    "Checks the 9x9 boards in each FILE, or in standard input if FILE is - or missing.\n"
    "  --show    draw each broken board, with its conflicts in brackets\n"
    "  --unique  also reject a board with no solution or several\n"
    "  --solve   print a solution of each board, and reject a board with none\n"
    "Exits 0 if all are valid, 1 if any is not, 2 if input cannot be read.\n";

static int show, unique, solve;
static unsigned long valid, invalid, unread;

/* Starts a message. Control characters and other non-ASCII bytes could upset a terminal. */
static void locate(FILE *out, const char *name, size_t line)
{
    for (; *name; name++)
        fprintf(out, *name >= ' ' && *name <= '~' ? "%c" : "\\x%02x", (unsigned char)*name);
    fprintf(out, line ? ":%lu: " : ": ", (unsigned long)line);
}

static void draw(const char *cells)
{
    unsigned char marks[81];
    int i;

    sudoku_conflict_marks(NULL, cells, 81, SUDOKU_TEXT, marks);
    for (i = 0; i < 81; i++) {
        if (i == 27 || i == 54)
            puts("---------+---------+---------");
        printf(marks[i] ? "[%c]" : " %c ", cells[i]);
        if (i % 3 == 2)
            putchar(i % 9 == 8 ? '\n' : '|');
    }
}

static void check(const char *name, size_t line, const char *cells)
{
    char solution[81];
    sudoku_report report;
    int found = 0, status = sudoku_check_cells(NULL, cells, 81, SUDOKU_TEXT, &report);

    if (status == SUDOKU_OK && (unique || solve))
        status = sudoku_find_solutions(NULL, cells, 81, SUDOKU_TEXT, unique ? 2 : 1, 0,
                                       solution, &found);
    if (status == SUDOKU_OK) {
        valid++;
    } else {
        invalid++;
        locate(stdout, name, line);
        puts(*report.message ? report.message : sudoku_status_text(status));
        if (show)
            draw(cells);
    }
    if (solve && found)
        printf("%.81s\n", solution);
}

static void check_file(const char *name)
{
    static char text[65536];
    char cells[82];
    sudoku_reader reader = {0};
    sudoku_report report;
    size_t size = 0;
    int status = SUDOKU_NEED_MORE;
    FILE *file = strcmp(name, "-") ? fopen(name, "rb") : stdin;

    while (file && !ferror(file) && status != SUDOKU_END) {
        status = sudoku_read_next(&reader, text, size, !feof(file), cells, &report);
        if (status == SUDOKU_OK) {
            check(name, reader.line, cells);
        } else if (status == SUDOKU_BAD_TEXT) {
            unread++;
            locate(stdout, name, reader.line);
            puts(report.message);
        } else if (status == SUDOKU_NEED_MORE) {
            size -= reader.offset;
            memmove(text, text + reader.offset, size);
            reader.offset = 0;
            size += fread(text + size, 1, sizeof text - size, file);
        }
    }
    if (status != SUDOKU_END) {
        const char *reason = strerror(errno);
        unread++;
        locate(stderr, name, 0);
        fprintf(stderr, "%s\n", reason);
    }
    if (file && file != stdin)
        fclose(file);
}

int main(int argc, char **argv)
{
    int i, files = 0, options = 1;

    for (i = 1; i < argc; i++) {
        if (!options || argv[i][0] != '-' || !argv[i][1])
            argv[files++] = argv[i];
        else if (!strcmp(argv[i], "--"))
            options = 0;
        else if (!strcmp(argv[i], "--show"))
            show = 1;
        else if (!strcmp(argv[i], "--unique"))
            unique = 1;
        else if (!strcmp(argv[i], "--solve"))
            solve = 1;
        else if (!strcmp(argv[i], "--help") || !strcmp(argv[i], "-h"))
            return fputs(usage, stdout) == EOF ? 2 : 0;
        else {
            locate(stderr, argv[i], 0);
            fprintf(stderr, "unknown option\n%s", usage);
            return 2;
        }
    }
    for (i = 0; i < files || i == 0; i++)
        check_file(files ? argv[i] : "-");

    printf("%lu board%s: %lu valid, %lu invalid", valid + invalid, valid + invalid == 1 ? "" : "s",
           valid, invalid);
    printf(unread ? "; %lu unreadable\n" : "\n", unread);
    return unread || fflush(stdout) == EOF ? 2 : invalid > 0;
}
