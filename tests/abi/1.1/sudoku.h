/*
 * libsudoku: a Sudoku rule checker. A board is VALID when no digit repeats.
 * Valid does not mean solvable, nor finished: sudoku_find_solutions tells you
 * the first, sudoku_check_solution the second. It also reads boards from text,
 * gives hints, and rates and makes puzzles.
 *
 * True of every call:
 *
 * - It does not allocate, do I/O, start threads, read the environment or abort.
 *   Any thread may call at any time, unloading the library is safe, and every
 *   CPU gives the same answers.
 * - Checks need at most 8 KiB of stack, and the readers 16 KiB. Up to side 9
 *   any other call needs at most 32 KiB. Above that the solver needs 64 KiB,
 *   and hints, ratings and made puzzles 256 KiB.
 * - Only sudoku_is_valid and sudoku_is_valid_rows return truth values. Compare
 *   a status with SUDOKU_OK, which is 0.
 *
 * A board is passed as four arguments:
 *
 *   rules   The board's size and variant, or NULL for classic 9x9.
 *   cells   The cells, row by row, at any alignment. No byte outside is read.
 *   size    The bytes in one board, exactly: sizeof board, or 81 for a string.
 *   format  SUDOKU_TEXT, or the size of one integer cell.
 *
 * A digit argument or field is a number, 5 and not '5', in every format. Rows
 * and columns count from 0. rules, report, puzzle, puzzles, solution, found and
 * statuses may be NULL, and any other pointer only where its function says so.
 * Only solution may overlap an input.
 *
 * A negative status means that the call itself is wrong. Those are tested from
 * -1 down, before any cell is read; then nothing is written but the report or
 * the deduction, whose message names the argument. With any other status every
 * output is written, unless the function says otherwise.
 *
 * Later 1.x versions may add statuses, rule bits, flags, kinds of group and
 * techniques, and read more forms of text. They may change the wording of
 * messages, the names of kernels, the number of guesses, which of several
 * solutions comes first, and hints, ratings and made puzzles. Classic ratings
 * below 50 stay for good, as do the seeds that sudoku_make_puzzle describes.
 * All else stays too.
 *
 * SPDX-License-Identifier: MIT
 * Generated from src/ffi by build.rs: edit those, not this file.
 */

#ifndef LIBSUDOKU_SUDOKU_H_INCLUDED
#define LIBSUDOKU_SUDOKU_H_INCLUDED

#include <stddef.h>

/* The version of this header: major * 10000 + minor * 100 + patch. */
#define SUDOKU_VERSION 10100

/* On Windows, define SUDOKU_DLLIMPORT to declare the functions dllimport. */
#if defined(_WIN32) && defined(SUDOKU_DLLIMPORT)
#define SUDOKU_API __declspec(dllimport)
#else
#define SUDOKU_API
#endif

/* The calling convention is cdecl, whatever the compiler's default. */
#if defined(_WIN32)
#define SUDOKU_CALL __cdecl
#elif defined(__i386__) && defined(__GNUC__)
#define SUDOKU_CALL __attribute__((__cdecl__))
#else
#define SUDOKU_CALL
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Statuses. 0: what was asked holds. */
#define SUDOKU_OK 0

/* A digit repeats in a row, column, box or group. */
#define SUDOKU_CONFLICT 1

/* A cell is neither a digit of this board nor a blank. */
#define SUDOKU_BAD_CELL 2

/* A group's sum is wrong, as the kinds of group below define it. */
#define SUDOKU_WRONG_SUM 3

/* A digit of the puzzle was changed or erased. */
#define SUDOKU_GIVEN_CHANGED 4

/* A cell is still blank. */
#define SUDOKU_INCOMPLETE 5

/* The board breaks no rule yet, but cannot be finished. */
#define SUDOKU_NO_SOLUTION 6

/* The board has several solutions. */
#define SUDOKU_NOT_UNIQUE 7

/* The search ran out of guesses: the answer is unknown. */
#define SUDOKU_GAVE_UP 8

/* Text that looks like a board cannot be read safely. */
#define SUDOKU_BAD_TEXT 9

/* The reader needs more text. */
#define SUDOKU_NEED_MORE 10

/* The reader has reached the end of the text. */
#define SUDOKU_END 11

/* A relation between digits does not hold. */
#define SUDOKU_BROKEN_RULE 12

/* An entry or a pencil mark disagrees with the solution. */
#define SUDOKU_MISTAKE 13

/* A required pointer is NULL. */
#define SUDOKU_ERROR_NULL (-1)

/* The rules or one of their groups hold a value that their comments exclude. */
#define SUDOKU_ERROR_RULES (-2)

/* The format is none of those below. */
#define SUDOKU_ERROR_FORMAT (-3)

/* The size is not that of one board with these rules and this format. */
#define SUDOKU_ERROR_SIZE (-4)

/* Another argument is out of range. */
#define SUDOKU_ERROR_ARGUMENT (-5)

/* Cell formats. Text has one char a cell: '1' to '9', then 'A' to 'V' in either
 * case for 10 to 31. '.' and '0' are blank, whatever the side.
 */
#define SUDOKU_TEXT 0

/* Integers in native byte order: 1 to the side, or 0 for a blank. The whole
 * value counts, so 258 and -1 are bad cells. The format's number is the size of
 * a cell: pass sizeof(int) for an array of int.
 */
#define SUDOKU_INT8 1

#define SUDOKU_INT16 2

#define SUDOKU_INT32 4

#define SUDOKU_INT64 8

/* Rules, as bits: one in a report, any number in a mark. The first four are
 * repeats; SUM is a wrong sum, SYMBOL a bad cell and RELATION a broken relation.
 */
#define SUDOKU_RULE_ROW 1

#define SUDOKU_RULE_COLUMN 2

#define SUDOKU_RULE_BOX 4

#define SUDOKU_RULE_GROUP 8

#define SUDOKU_RULE_SUM 16

#define SUDOKU_RULE_SYMBOL 32

#define SUDOKU_RULE_RELATION 64

/* A flag of sudoku_rules: the board has no boxes, as in jigsaws and Latin squares. */
#define SUDOKU_NO_BOXES 1

/* Kinds of group: one of these goes in sudoku_group.flags. Below, n is the group's
 * sum field, and must be 0 where it is not mentioned. docs/variants.md has a line
 * of C for each popular variant.
 *
 * No digit repeats: a diagonal, a jigsaw region, two cells a knight's move apart.
 * An n above 0 makes it a killer cage, whose sum is wrong once its digits exceed
 * n, or fill it and miss n. No other kind reports a repeat as SUDOKU_CONFLICT.
 */
#define SUDOKU_GROUP_DISTINCT 0

/* The next three are sums. One is wrong when it lies outside the least and the
 * greatest that the group could reach with each blank anywhere from 1 to the side.
 *
 * The digits add up to n, which is 1 or more, and may repeat: little killer.
 */
#define SUDOKU_GROUP_TOTAL 1

/* The first digit is the sum of the rest. It has 2 cells or more. */
#define SUDOKU_GROUP_ARROW 2

/* Digit i times cells[count + i] adds up to n, which may be anything: region sums,
 * zippers. Each of these count weights is from -10000 to 10000.
 */
#define SUDOKU_GROUP_WEIGHTED 3

/* The rest are relations, which only filled cells can break, alone or in pairs.
 *
 * Each digit d has bit d in n, read as unsigned: odd and even cells. Bits that are
 * no digit are ignored.
 */
#define SUDOKU_GROUP_ONLY 4

/* Each digit is greater than the one before: thermometers, inequalities. A digit
 * is wrong alone if it leaves too few below or above it for the other cells, and
 * two that are k places apart are wrong if they rise by less than k.
 */
#define SUDOKU_GROUP_RISING 5

/* Consecutive digits in any order: renban. Two are wrong if they are equal, or
 * differ by count or more.
 */
#define SUDOKU_GROUP_RUN 6

/* The digits read the same from either end. With two cells, it is a clone. */
#define SUDOKU_GROUP_PALINDROME 7

/* Neighbours in the list differ by n or more, and n is 1 or more: whispers,
 * non-consecutive.
 */
#define SUDOKU_GROUP_APART 8

/* Neighbours in the list differ by exactly n, which is 0 or more: white dots. */
#define SUDOKU_GROUP_DIFFERENCE 9

/* Of two neighbours in the list, one is n times the other, and n is 1 or more:
 * black dots.
 */
#define SUDOKU_GROUP_RATIO 10

/* The cells are followed by one int for each digit of the board. Digit e may come
 * next after digit d if cells[count + d - 1], read as unsigned, has bit e. Bits
 * that are no digit are ignored.
 */
#define SUDOKU_GROUP_TABLE 11

/* Symmetries: which cells are given, whatever their digits. */
#define SUDOKU_SYMMETRY_NONE 0

/* The usual one in print. */
#define SUDOKU_SYMMETRY_HALF_TURN 1

#define SUDOKU_SYMMETRY_QUARTER_TURN 2

/* Left to right. */
#define SUDOKU_SYMMETRY_MIRROR 3

#define SUDOKU_SYMMETRY_BOTH_MIRRORS 4

/* A mirror on the diagonal through r1c1. */
#define SUDOKU_SYMMETRY_DIAGONAL 5

#define SUDOKU_SYMMETRY_BOTH_DIAGONALS 6

#define SUDOKU_SYMMETRY_ALL 7

/* Techniques. docs/hints.md has their ratings, and an example of each.
 *
 * The only blank of a row, column, box or region.
 */
#define SUDOKU_BY_LAST_CELL 1

/* A digit's only place in such a unit. */
#define SUDOKU_BY_HIDDEN_SINGLE 2

/* A cell's only candidate. */
#define SUDOKU_BY_NAKED_SINGLE 3

/* Some cells see all of a digit's places in a box or region. */
#define SUDOKU_BY_POINTING 4

/* The same for a row or column. */
#define SUDOKU_BY_CLAIMING 5

/* Some cells of a unit have only as many candidates between them. */
#define SUDOKU_BY_NAKED_SET 6

/* Some digits have only as many places in a unit. */
#define SUDOKU_BY_HIDDEN_SET 7

/* X-wing, swordfish and jellyfish. */
#define SUDOKU_BY_FISH 8

/* XY-wing and XYZ-wing. */
#define SUDOKU_BY_WING 9

/* Unique rectangles and loops, and the bivalue grave. They are used only where no
 * group could tell the two fillings apart.
 */
#define SUDOKU_BY_UNIQUENESS 10

/* Chains and cycles. */
#define SUDOKU_BY_CHAIN 11

/* What a sum allows, or a unit's total less the cages in it. */
#define SUDOKU_BY_SUM 12

/* What a relation allows. */
#define SUDOKU_BY_RELATION 13

/* Assume a digit, and follow it until a rule breaks. */
#define SUDOKU_BY_CONTRADICTION 14

/* Nothing above applies: the digit comes from the solution. */
#define SUDOKU_BY_SEARCH 15

/* Some cells and a rule about them: a diagonal, a killer cage, a thermometer. */
typedef struct sudoku_group {
  /* Distinct cells, each given as row * side + column. WEIGHTED and TABLE groups
   * have more numbers after them.
   */
  const int *cells;
  /* How many cells: 1 to the side for DISTINCT, RISING and RUN, and 1 to
   * side * side for the rest.
   */
  int count;
  /* The kind's n: a sum, a difference, a ratio or a set of digits. One that no
   * digits can meet is no error.
   */
  int sum;
  /* The kind: one SUDOKU_GROUP_ constant. */
  int flags;
  /* Must be 0. */
  int reserved;
} sudoku_group;

/* A board's size and variant. Zero it, then set what you need: {9} is classic,
 * and {6, 3, 2} the usual 6x6. Rows and columns always count. The library keeps
 * no pointer after a call.
 */
typedef struct sudoku_rules {
  /* 1 to 31. */
  int side;
  /* A box's width times its height must be the side. Leave both 0 for square
   * boxes, and with SUDOKU_NO_BOXES.
   */
  int box_width;
  int box_height;
  /* 0 or SUDOKU_NO_BOXES. */
  int flags;
  /* May be NULL if group_count is 0. */
  const struct sudoku_group *groups;
  /* 0 to 65535. */
  int group_count;
  /* Must be 0. */
  int reserved;
} sudoku_rules;

/* What is wrong, and where. Fields count from 0, and are -1 where they do not
 * apply.
 */
typedef struct sudoku_report {
  /* The cell at fault, and its digit. */
  int row;
  int column;
  int digit;
  /* The cell that it conflicts with. */
  int other_row;
  int other_column;
  /* One SUDOKU_RULE_ bit. */
  int rule;
  /* Which row, column, box or group. Boxes are numbered in reading order. */
  int index;
  /* Written as 0. */
  int reserved;
  /* Printable ASCII and a NUL; empty on SUDOKU_OK. It counts from 1, as players
   * do: "8 appears twice in box 1: r1c1 and r3c3".
   */
  char message[128];
} sudoku_report;

/* What puzzle to make. Zero it, then set what you need: all zero, like NULL, asks
 * for a minimal puzzle of any difficulty. A negative field, a minimum above a
 * maximum that is not 0, min_clues above the number of cells or an unknown
 * symmetry is SUDOKU_ERROR_ARGUMENT.
 */
typedef struct sudoku_recipe {
  /* Any values. Each pair gives an unrelated puzzle, and the same one every time:
   * the library reads no clock. Other bounds or another symmetry also give an
   * unrelated puzzle, so one seed can serve all levels.
   */
  unsigned int seed;
  unsigned int number;
  /* One SUDOKU_SYMMETRY_ constant. */
  int symmetry;
  /* Bounds on the number of givens, where 0 is none. Equal bounds give exactly
   * that many.
   */
  int min_clues;
  int max_clues;
  /* Bounds on the rating, in tenths, where 0 is none. Easy is 10 to 14, medium 15
   * to 24, hard 25 to 49, and diabolical 50 and up.
   */
  int min_rating;
  int max_rating;
  /* How many full grids to start from. The work on each is bounded. 0 is a
   * default that ends in a few seconds.
   */
  int max_tries;
  /* Must be 0. */
  int reserved[4];
} sudoku_recipe;

/* One step of solving, or why there is none. Positions count from 0, and a field
 * that does not apply is -1.
 */
typedef struct sudoku_deduction {
  /* A SUDOKU_BY_ constant, or 0 for none. */
  int technique;
  /* 2 for a pair, X-wing or XY-wing; 3 for a triple, swordfish or XYZ-wing; 4
   * for a quad or jellyfish.
   */
  int order;
  /* Sudoku Explainer's rating in tenths, or 0 for none: 10 to 14 is easy, 15 to
   * 24 medium, 25 to 49 hard, and 50 to 100 diabolical. Classic ratings below 50
   * are the same in every 1.x.
   */
  int rating;
  /* The digit to place, or the mistake. */
  int row;
  int column;
  int digit;
  /* The unit or group to look at, as in a report. */
  int rule;
  int index;
  /* Written as 0. */
  int reserved[4];
  /* Such as "hidden pair"; empty for none. */
  char name[32];
  /* Printable ASCII and a NUL: "In box 4, only r5c2 can hold a 7." */
  char message[256];
} sudoku_deduction;

/* A position in a text. Zero all of it for each new text. It holds no pointer,
 * so it may be copied, and needs no cleaning up.
 */
typedef struct sudoku_reader {
  /* How many bytes of the text have been consumed. */
  size_t offset;
  /* The line, from 1, of the first cell of the last board or error. */
  size_t line;
  /* Private. */
  size_t state[62];
} sudoku_reader;

/* Returns 1 if the first 81 bytes are each '1' to '9', '.' or '0', and no digit
 * repeats in a row, column or box. Returns 0 otherwise, and for NULL or a
 * shorter string.
 *
 * It reads neither past a NUL nor past byte 81, so a char[9][9] with no NUL
 * works, and a longer string is judged by its first 81 bytes. sudoku_check_cells
 * is the strict call, and says what is wrong.
 */
SUDOKU_API int SUDOKU_CALL sudoku_is_valid(const char *cells81);

/* The same as sudoku_is_valid, for nine strings of nine cells. It reads at most
 * nine bytes of each, and returns 0 if rows9 or any row is NULL.
 */
SUDOKU_API int SUDOKU_CALL sudoku_is_valid_rows(const char *const *rows9);

/* Checks a board, finished or not. Returns SUDOKU_OK, or the first of these:
 *
 *   SUDOKU_BAD_CELL     The report has the first bad cell in reading order, and
 *                       the rule SUDOKU_RULE_SYMBOL.
 *   SUDOKU_CONFLICT     The first cell in reading order that repeats an earlier
 *                       one, its digit, the earlier cell, the rule and its index.
 *                       If the cell breaks several rules, its row comes first,
 *                       then its column, its box, and the groups in order.
 *   SUDOKU_WRONG_SUM    The first group whose sum is wrong: SUDOKU_RULE_SUM, the
 *                       group's index, and the first cell that it lists.
 *   SUDOKU_BROKEN_RULE  The first group whose relation is broken:
 *                       SUDOKU_RULE_RELATION, its index, and the first cell in its
 *                       list that is wrong, alone or with one listed earlier, with
 *                       its digit. The other cell is none if it is wrong alone,
 *                       and else the earliest listed.
 */
SUDOKU_API int SUDOKU_CALL sudoku_check_cells(const sudoku_rules *rules, const void *cells,
    size_t size, int format, sudoku_report *report);

/* Asks whether digit may stand at row and column. It ignores what that cell
 * holds now, and every rule that does not involve the cell. Returns SUDOKU_OK, or
 * the first of these:
 *
 *   SUDOKU_BAD_CELL     Any other cell is bad.
 *   SUDOKU_CONFLICT     The digit would repeat. The other cell is the earliest, in
 *                       reading order, under the first rule broken.
 *   SUDOKU_WRONG_SUM    The digit would leave a group's sum wrong.
 *   SUDOKU_BROKEN_RULE  The digit would break a relation. The other cell is none
 *                       if it is wrong alone, and else the earliest listed.
 *
 * The last three report the move's own cell and digit. A row, column or digit out
 * of range, such as the digit 0, is SUDOKU_ERROR_ARGUMENT.
 */
SUDOKU_API int SUDOKU_CALL sudoku_check_move(const sudoku_rules *rules, const void *cells,
    size_t size, int format, int row, int column, int digit, sudoku_report *report);

/* Checks a finished answer: SUDOKU_OK for a full board that breaks no rule and
 * keeps every digit of puzzle, which has the same size and format. Each of a
 * puzzle's solutions passes. Otherwise returns the first of these, and reports
 * the first such cell in reading order:
 *
 *   SUDOKU_BAD_CELL       In cells, then in puzzle; the message says which.
 *   SUDOKU_CONFLICT       As for sudoku_check_cells.
 *   SUDOKU_WRONG_SUM      As for sudoku_check_cells.
 *   SUDOKU_BROKEN_RULE    As for sudoku_check_cells.
 *   SUDOKU_GIVEN_CHANGED  Changed or erased. The report's digit is the given.
 *   SUDOKU_INCOMPLETE     A cell is blank.
 */
SUDOKU_API int SUDOKU_CALL sudoku_check_solution(const sudoku_rules *rules, const void *cells,
    size_t size, int format, const void *puzzle, sudoku_report *report);

/* Writes side * side marks, one a cell: the SUDOKU_RULE_ bits that the cell
 * breaks, or 0. Every cell of a repeat is marked, every filled cell of a wrong
 * sum, and every cell that breaks a relation, alone or in a pair. A bad cell gets
 * SUDOKU_RULE_SYMBOL and otherwise counts as blank. Returns what
 * sudoku_check_cells would.
 */
SUDOKU_API int SUDOKU_CALL sudoku_conflict_marks(const sudoku_rules *rules, const void *cells,
    size_t size, int format, unsigned char *marks);

/* Writes side * side pencil marks, one a cell. Bit d, (1u << d), is set when the
 * cell is blank and sudoku_check_move would accept digit d there. A filled
 * cell's mask is 0. It works on a broken board too, taking bad cells as blank.
 * Returns what sudoku_check_cells would.
 */
SUDOKU_API int SUDOKU_CALL sudoku_candidate_masks(const sudoku_rules *rules, const void *cells,
    size_t size, int format, unsigned int *masks);

/* Counts a board's solutions, up to limit, into found. Returns the first of:
 *
 *   (as sudoku_check_cells)  The board already breaks a rule; found is 0.
 *   SUDOKU_GAVE_UP           More than max_guesses guesses would be needed, so the
 *                            answer is unknown. found has the solutions so far.
 *   SUDOKU_NO_SOLUTION       It found none.
 *   SUDOKU_OK                It found one: with a limit of 1 the board is
 *                            solvable, and with a limit of 2 it is unique.
 *   SUDOKU_NOT_UNIQUE        It found more.
 *
 * Every branch tried is a guess, and the work between guesses is bounded. Pass 0
 * for no bound; large or unusual boards can then take very long. A limit below 1
 * or a negative max_guesses is SUDOKU_ERROR_ARGUMENT.
 *
 * If found is at least 1, the first solution is written to solution: size bytes
 * in the format of cells, with letters in upper case and no NUL. Otherwise
 * solution is untouched. It may be cells itself.
 */
SUDOKU_API int SUDOKU_CALL sudoku_find_solutions(const sudoku_rules *rules, const void *cells,
    size_t size, int format, int limit, int max_guesses, void *solution, int *found);

/* Writes to cells a puzzle with exactly one solution under rules. Text has dots for
 * blanks, and no NUL. solution gets the full grid in the same form, and hardest
 * what sudoku_rate_puzzle would give. recipe, solution and hardest may be NULL.
 *
 *   SUDOKU_OK           The puzzle is within the recipe's bounds.
 *   SUDOKU_GAVE_UP      No try met them. The outputs hold the nearest puzzle found,
 *                       which is unique too, or blanks if no grid was even filled.
 *   SUDOKU_NO_SOLUTION  No grid keeps the rules. The outputs hold blanks.
 *
 * Clues are removed, each with its symmetric twins, until none can go without
 * breaking uniqueness or a bound. Above side 9, or with groups, a clue may also
 * stay because its test ran too long. Uniqueness is always proved.
 *
 * The same rules and recipe give the same puzzle in every format, on every CPU and
 * platform, whether or not hardest is asked for. They also do so in every later 1.x
 * if the rules are classic, the status is SUDOKU_OK, max_rating is below 50 and
 * min_rating is at most 50.
 */
SUDOKU_API int SUDOKU_CALL sudoku_make_puzzle(const sudoku_rules *rules, void *cells, size_t size,
    int format, const sudoku_recipe *recipe, void *solution, sudoku_deduction *hardest);

/* Makes a killer, as sudoku_make_puzzle makes a puzzle. A side above 12 is
 * SUDOKU_ERROR_RULES.
 *
 * It also writes count connected cages with sums, which cover the board. cages and
 * members, which they point into, must each have room for side * side. count is 0
 * where cells is left blank for want of a grid.
 *
 * The puzzle is unique under rules together with the cages, so pass both to the
 * other calls: hardest->index counts the groups of rules, then the cages. It has
 * givens only where the bounds call for them.
 */
SUDOKU_API int SUDOKU_CALL sudoku_make_cages(const sudoku_rules *rules, void *cells, size_t size,
    int format, const sudoku_recipe *recipe, void *solution, sudoku_deduction *hardest,
    sudoku_group *cages, int *members, int *count);

/* Writes side connected jigsaw regions that some full grid satisfies, and of which
 * at most one is a rectangle. Pass them as the groups of rules with SUDOKU_NO_BOXES.
 *
 * A side outside 4 to 12 is SUDOKU_ERROR_ARGUMENT. regions must have room for side,
 * and members, which they point into, for side * side. seed and number are as in a
 * recipe.
 */
SUDOKU_API int SUDOKU_CALL sudoku_make_regions(int side, unsigned int seed, unsigned int number,
    sudoku_group *regions, int *members);

/* Checks many boards where they lie. Writes to statuses, one byte a board, what
 * sudoku_check_cells would return, and returns the first that is not SUDOKU_OK,
 * or SUDOKU_OK.
 *
 * stride is the bytes from one board to the next: 82 for the lines of a file,
 * size for a packed array. The bytes between boards are not read. A stride below
 * size, or a span beyond the address space, is SUDOKU_ERROR_ARGUMENT. cells may
 * be NULL if boards is 0.
 */
SUDOKU_API int SUDOKU_CALL sudoku_check_batch(const sudoku_rules *rules, const void *cells,
    size_t size, int format, size_t stride, size_t boards, unsigned char *statuses);

/* The same as sudoku_check_batch, with what sudoku_check_solution would return.
 * The puzzles have the size, format and stride of cells, and may lie between
 * them, as in the lines of a "puzzle,solution" file.
 */
SUDOKU_API int SUDOKU_CALL sudoku_check_solution_batch(const sudoku_rules *rules,
    const void *cells, size_t size, int format, const void *puzzles, size_t stride, size_t boards,
    unsigned char *statuses);

/* Finds the next 9x9 board in the size bytes of text, from reader->offset on:
 * 81 cells on a line, nine rows with or without a frame, a spreadsheet, or a list
 * as programs print it, among titles and comments, in UTF-8 or in UTF-16 with a
 * byte-order mark. docs/formats.md has the details. It does not judge the board.
 *
 * Set more to 0 if the text ends here, and to 1 if you have more to append. The
 * results are the same wherever a text is split. Call it in a loop:
 *
 *   SUDOKU_OK         cells82 holds 81 digits and dots, then a NUL. It is written
 *                     in no other case. The board began on reader->line.
 *   SUDOKU_BAD_TEXT   Something like a board cannot be read safely. The report's
 *                     message names the line and the cause, and the next call
 *                     goes on after it. A text with no board and no other error
 *                     gets this once.
 *   SUDOKU_NEED_MORE  Only if more is not 0. Drop the first reader->offset bytes,
 *                     set reader->offset to 0, append text and call again. Under
 *                     16 KiB is left however long a line is, so a buffer of that
 *                     size is enough for any text.
 *   SUDOKU_END        Only if more is 0. Nothing is left.
 *
 * text needs no NUL, and may be NULL if size is 0. An offset past size is
 * SUDOKU_ERROR_ARGUMENT. Time is linear in the size of the text.
 */
SUDOKU_API int SUDOKU_CALL sudoku_read_next(sudoku_reader *reader, const char *text, size_t size,
    int more, char *cells82, sudoku_report *report);

/* sudoku_read_next for boards of side *side, from 4 to 31. With *side 0, the
 * first board in the text decides, and its side is stored there; set it to 0 before
 * each call to read boards of several sizes. Any other *side is
 * SUDOKU_ERROR_ARGUMENT. Keep each reader to one of the two calls.
 *
 * On SUDOKU_OK, cells962 holds side * side cells in SUDOKU_TEXT with dots for
 * blanks, then a NUL. It needs room for no more than that, so 962 bytes if *side
 * is 0. A board of another side is SUDOKU_BAD_TEXT, and the message gives both
 * sides. So is a board whose text takes more than 15 KiB.
 *
 * Above side 9, cells may be numbers; 1 to 9 and then letters; letters alone,
 * where A is 1; or 0 to F beside another blank, where 0 is 1.
 */
SUDOKU_API int SUDOKU_CALL sudoku_read_sized(sudoku_reader *reader, const char *text, size_t size,
    int more, int *side, char *cells962, sudoku_report *report);

/* Explains the easiest next step from the player's board, cells. puzzle has the
 * givens, in the same size and format; if it is NULL, all of cells is given.
 * Returns the first of these, with what hint then holds:
 *
 *   SUDOKU_BAD_CELL       In cells, then in puzzle: the cell.
 *   (as sudoku_find_solutions at a limit of 2)
 *                         The givens are not shown to have one solution. It is
 *                         shown by a search within max_guesses, where 0 is no
 *                         bound, or by techniques that assume no uniqueness.
 *   SUDOKU_GIVEN_CHANGED  The first such cell, and its given.
 *   SUDOKU_MISTAKE        The first entry that is not the solution's; else the
 *                         first blank whose mask lacks the solution's digit, and
 *                         that digit.
 *   SUDOKU_END            The board is finished.
 *   SUDOKU_OK             The step.
 *
 * hint is required, and always gets a message, even from a wrong call. masks,
 * reasons and strikes may be NULL. Each has one entry a cell, in the form of
 * sudoku_candidate_masks. The last two are all 0 unless the status is SUDOKU_OK,
 * and untouched if it is negative.
 *
 * masks are the player's pencil marks. A blank's candidates are its legal moves,
 * narrowed by its mask unless that is 0. The masks of filled cells are ignored.
 *
 * A step either places a digit, or has a row of -1 and strikes at least one
 * candidate. reasons gets the candidates, and the digits of filled cells, that it
 * rests on. To take a step:
 *
 *   if (hint.row >= 0) {
 *       board[hint.row * side + hint.column] = hint.digit;
 *   } else {
 *       sudoku_candidate_masks(rules, board, size, format, legal);
 *       for (i = 0; i < side * side; i++)
 *           masks[i] = legal[i] & (masks[i] ? masks[i] : ~0u) & ~strikes[i];
 *   }
 *
 * If masks is NULL the player keeps no marks, so the hint always places a digit.
 * Where strikes must come first, strikes has them all, and technique, order,
 * rating, name and reasons are those of the hardest step on the way.
 */
SUDOKU_API int SUDOKU_CALL sudoku_next_hint(const sudoku_rules *rules, const void *cells,
    size_t size, int format, const void *puzzle, const unsigned int *masks, int max_guesses,
    sudoku_deduction *hint, unsigned int *reasons, unsigned int *strikes);

/* Rates a puzzle. Returns what sudoku_find_solutions would at a limit of 2.
 *
 * hardest is required, and always gets a message. On SUDOKU_OK it is the first step
 * of the highest rating that a player would meet who followed the hints and kept
 * pencil marks. Its rating is the puzzle's. A full board has no step, and rates 0.
 */
SUDOKU_API int SUDOKU_CALL sudoku_rate_puzzle(const sudoku_rules *rules, const void *cells,
    size_t size, int format, int max_guesses, sudoku_deduction *hardest);

/* A short description of any status, even an unknown one. The string is static:
 * never NULL, and not to be freed.
 */
SUDOKU_API const char *SUDOKU_CALL sudoku_status_text(int status);

/* The version of the library that is loaded, in the form of SUDOKU_VERSION. */
SUDOKU_API int SUDOKU_CALL sudoku_version(void);

/* The name of the kernel in use, such as "avx2". The string is static. */
SUDOKU_API const char *SUDOKU_CALL sudoku_kernel(void);

/* For tests and benchmarks: switches the whole process to the kernel "portable",
 * "ssse3", "avx2", "avx512", "neon" or, in WebAssembly, "simd128". NULL returns to
 * the default, the fastest that this CPU and system can run. A name that is
 * unknown or cannot run here is SUDOKU_ERROR_ARGUMENT, and changes nothing.
 */
SUDOKU_API int SUDOKU_CALL sudoku_use_kernel(const char *name);

#ifdef __cplusplus
}
#endif

#endif
