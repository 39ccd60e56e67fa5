-- LuaJIT declarations for libsudoku. Copy this file; sudoku.h says what each call does.
local ffi = require("ffi")

ffi.cdef([[
enum {
  SUDOKU_OK = 0, SUDOKU_CONFLICT = 1, SUDOKU_BAD_CELL = 2, SUDOKU_WRONG_SUM = 3,
  SUDOKU_GIVEN_CHANGED = 4, SUDOKU_INCOMPLETE = 5, SUDOKU_NO_SOLUTION = 6, SUDOKU_NOT_UNIQUE = 7,
  SUDOKU_GAVE_UP = 8, SUDOKU_BAD_TEXT = 9, SUDOKU_NEED_MORE = 10, SUDOKU_END = 11,
  SUDOKU_ERROR_NULL = -1, SUDOKU_ERROR_RULES = -2, SUDOKU_ERROR_FORMAT = -3,
  SUDOKU_ERROR_SIZE = -4, SUDOKU_ERROR_ARGUMENT = -5,
  SUDOKU_TEXT = 0, SUDOKU_INT8 = 1, SUDOKU_INT16 = 2, SUDOKU_INT32 = 4, SUDOKU_INT64 = 8,
  SUDOKU_RULE_ROW = 1, SUDOKU_RULE_COLUMN = 2, SUDOKU_RULE_BOX = 4, SUDOKU_RULE_GROUP = 8,
  SUDOKU_RULE_SUM = 16, SUDOKU_RULE_SYMBOL = 32,
  SUDOKU_NO_BOXES = 1,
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
const char *sudoku_status_text(int status);
int sudoku_version(void);
const char *sudoku_kernel(void);
int sudoku_use_kernel(const char *name);
]])

return ffi.load(ffi.os == "Windows" and "sudoku" or "libsudoku.so.1")
