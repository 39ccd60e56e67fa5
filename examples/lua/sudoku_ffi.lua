-- LuaJIT declarations for libsudoku. Copy this file; sudoku.h says what each call does.
local ffi = require("ffi")

ffi.cdef([[
enum {
  SUDOKU_OK = 0, SUDOKU_CONFLICT = 1, SUDOKU_BAD_CELL = 2, SUDOKU_WRONG_SUM = 3,
  SUDOKU_GIVEN_CHANGED = 4, SUDOKU_INCOMPLETE = 5, SUDOKU_NO_SOLUTION = 6, SUDOKU_NOT_UNIQUE = 7,
  SUDOKU_GAVE_UP = 8, SUDOKU_BAD_TEXT = 9, SUDOKU_NEED_MORE = 10, SUDOKU_END = 11,
  SUDOKU_BROKEN_RULE = 12, SUDOKU_MISTAKE = 13,
  SUDOKU_ERROR_NULL = -1, SUDOKU_ERROR_RULES = -2, SUDOKU_ERROR_FORMAT = -3,
  SUDOKU_ERROR_SIZE = -4, SUDOKU_ERROR_ARGUMENT = -5,
  SUDOKU_TEXT = 0, SUDOKU_INT8 = 1, SUDOKU_INT16 = 2, SUDOKU_INT32 = 4, SUDOKU_INT64 = 8,
  SUDOKU_RULE_ROW = 1, SUDOKU_RULE_COLUMN = 2, SUDOKU_RULE_BOX = 4, SUDOKU_RULE_GROUP = 8,
  SUDOKU_RULE_SUM = 16, SUDOKU_RULE_SYMBOL = 32, SUDOKU_RULE_RELATION = 64,
  SUDOKU_NO_BOXES = 1,
  SUDOKU_GROUP_DISTINCT = 0, SUDOKU_GROUP_TOTAL = 1, SUDOKU_GROUP_ARROW = 2,
  SUDOKU_GROUP_WEIGHTED = 3, SUDOKU_GROUP_ONLY = 4, SUDOKU_GROUP_RISING = 5, SUDOKU_GROUP_RUN = 6,
  SUDOKU_GROUP_PALINDROME = 7, SUDOKU_GROUP_APART = 8, SUDOKU_GROUP_DIFFERENCE = 9,
  SUDOKU_GROUP_RATIO = 10, SUDOKU_GROUP_TABLE = 11,
  SUDOKU_SYMMETRY_NONE = 0, SUDOKU_SYMMETRY_HALF_TURN = 1, SUDOKU_SYMMETRY_QUARTER_TURN = 2,
  SUDOKU_SYMMETRY_MIRROR = 3, SUDOKU_SYMMETRY_BOTH_MIRRORS = 4, SUDOKU_SYMMETRY_DIAGONAL = 5,
  SUDOKU_SYMMETRY_BOTH_DIAGONALS = 6, SUDOKU_SYMMETRY_ALL = 7,
  SUDOKU_BY_LAST_CELL = 1, SUDOKU_BY_HIDDEN_SINGLE = 2, SUDOKU_BY_NAKED_SINGLE = 3,
  SUDOKU_BY_POINTING = 4, SUDOKU_BY_CLAIMING = 5, SUDOKU_BY_NAKED_SET = 6, SUDOKU_BY_HIDDEN_SET = 7,
  SUDOKU_BY_FISH = 8, SUDOKU_BY_WING = 9, SUDOKU_BY_UNIQUENESS = 10, SUDOKU_BY_CHAIN = 11,
  SUDOKU_BY_SUM = 12, SUDOKU_BY_RELATION = 13, SUDOKU_BY_CONTRADICTION = 14, SUDOKU_BY_SEARCH = 15,
};

typedef struct { const int *cells; int count; int sum; int flags; int reserved; } sudoku_group;
typedef struct {
  int side; int box_width; int box_height; int flags;
  const sudoku_group *groups; int group_count; int reserved;
} sudoku_rules;
typedef struct {
  int row; int column; int digit; int other_row; int other_column; int rule; int index;
  int reserved; char message[128];
} sudoku_report;
typedef struct {
  unsigned int seed; unsigned int number; int symmetry; int min_clues; int max_clues;
  int min_rating; int max_rating; int max_tries; int reserved[4];
} sudoku_recipe;
typedef struct {
  int technique; int order; int rating; int row; int column; int digit; int rule; int index;
  int reserved[4]; char name[32]; char message[256];
} sudoku_deduction;
typedef struct { size_t offset; size_t line; size_t state[62]; } sudoku_reader;

int sudoku_is_valid(const char *cells81);
int sudoku_is_valid_rows(const char *const *rows9);
int sudoku_check_cells(const sudoku_rules *rules, const void *cells, size_t size, int format,
    sudoku_report *report);
int sudoku_check_move(const sudoku_rules *rules, const void *cells, size_t size, int format,
    int row, int column, int digit, sudoku_report *report);
int sudoku_check_solution(const sudoku_rules *rules, const void *cells, size_t size, int format,
    const void *puzzle, sudoku_report *report);
int sudoku_conflict_marks(const sudoku_rules *rules, const void *cells, size_t size, int format,
    unsigned char *marks);
int sudoku_candidate_masks(const sudoku_rules *rules, const void *cells, size_t size, int format,
    unsigned int *masks);
int sudoku_find_solutions(const sudoku_rules *rules, const void *cells, size_t size, int format,
    int limit, int max_guesses, void *solution, int *found);
int sudoku_check_batch(const sudoku_rules *rules, const void *cells, size_t size, int format,
    size_t stride, size_t boards, unsigned char *statuses);
int sudoku_check_solution_batch(const sudoku_rules *rules, const void *cells, size_t size,
    int format, const void *puzzles, size_t stride, size_t boards, unsigned char *statuses);
int sudoku_read_next(sudoku_reader *reader, const char *text, size_t size, int more,
    char *cells82, sudoku_report *report);
int sudoku_read_sized(sudoku_reader *reader, const char *text, size_t size, int more, int *side,
    char *cells962, sudoku_report *report);
int sudoku_next_hint(const sudoku_rules *rules, const void *cells, size_t size, int format,
    const void *puzzle, const unsigned int *masks, int max_guesses, sudoku_deduction *hint,
    unsigned int *reasons, unsigned int *strikes);
int sudoku_rate_puzzle(const sudoku_rules *rules, const void *cells, size_t size, int format,
    int max_guesses, sudoku_deduction *hardest);
int sudoku_make_puzzle(const sudoku_rules *rules, void *cells, size_t size, int format,
    const sudoku_recipe *recipe, void *solution, sudoku_deduction *hardest);
int sudoku_make_cages(const sudoku_rules *rules, void *cells, size_t size, int format,
    const sudoku_recipe *recipe, void *solution, sudoku_deduction *hardest, sudoku_group *cages,
    int *members, int *count);
int sudoku_make_regions(int side, unsigned int seed, unsigned int number, sudoku_group *regions,
    int *members);
const char *sudoku_status_text(int status);
int sudoku_version(void);
const char *sudoku_kernel(void);
int sudoku_use_kernel(const char *name);
]])

-- The name with a version is the one that an install always has. Windows and Android have none,
-- and LuaJIT turns "sudoku" into sudoku.dll, libsudoku.dylib or libsudoku.so.
local found, lib = pcall(ffi.load, ffi.os == "OSX" and "libsudoku.1.dylib" or "libsudoku.so.1")
return found and lib or ffi.load("sudoku")
