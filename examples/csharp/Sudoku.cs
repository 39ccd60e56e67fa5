// P/Invoke declarations for libsudoku. Copy this file; sudoku.h says what each call does.
using System;
using System.Runtime.InteropServices;

public static class Sudoku
{
    // The runtime makes this sudoku.dll, libsudoku.dylib or libsudoku.so.
    const string Library = "sudoku";
    const CallingConvention Cdecl = CallingConvention.Cdecl;

    public const int OK = 0, CONFLICT = 1, BAD_CELL = 2, WRONG_SUM = 3, GIVEN_CHANGED = 4,
        INCOMPLETE = 5, NO_SOLUTION = 6, NOT_UNIQUE = 7, GAVE_UP = 8, BAD_TEXT = 9, NEED_MORE = 10,
        END = 11, BROKEN_RULE = 12, MISTAKE = 13;
    public const int ERROR_NULL = -1, ERROR_RULES = -2, ERROR_FORMAT = -3, ERROR_SIZE = -4,
        ERROR_ARGUMENT = -5;
    public const int TEXT = 0, INT8 = 1, INT16 = 2, INT32 = 4, INT64 = 8;
    public const int RULE_ROW = 1, RULE_COLUMN = 2, RULE_BOX = 4, RULE_GROUP = 8, RULE_SUM = 16,
        RULE_SYMBOL = 32, RULE_RELATION = 64;
    public const int NO_BOXES = 1;
    public const int GROUP_DISTINCT = 0, GROUP_TOTAL = 1, GROUP_ARROW = 2, GROUP_WEIGHTED = 3,
        GROUP_ONLY = 4, GROUP_RISING = 5, GROUP_RUN = 6, GROUP_PALINDROME = 7, GROUP_APART = 8,
        GROUP_DIFFERENCE = 9, GROUP_RATIO = 10, GROUP_TABLE = 11;
    public const int SYMMETRY_NONE = 0, SYMMETRY_HALF_TURN = 1, SYMMETRY_QUARTER_TURN = 2,
        SYMMETRY_MIRROR = 3, SYMMETRY_BOTH_MIRRORS = 4, SYMMETRY_DIAGONAL = 5,
        SYMMETRY_BOTH_DIAGONALS = 6, SYMMETRY_ALL = 7;
    public const int BY_LAST_CELL = 1, BY_HIDDEN_SINGLE = 2, BY_NAKED_SINGLE = 3, BY_POINTING = 4,
        BY_CLAIMING = 5, BY_NAKED_SET = 6, BY_HIDDEN_SET = 7, BY_FISH = 8, BY_WING = 9,
        BY_UNIQUENESS = 10, BY_CHAIN = 11, BY_SUM = 12, BY_RELATION = 13, BY_CONTRADICTION = 14,
        BY_SEARCH = 15;

    [StructLayout(LayoutKind.Sequential)]
    public struct Group
    {
        public IntPtr cells; // a pinned int[]
        public int count, sum, flags, reserved;
    }

    // Classes, so that null is NULL.
    [StructLayout(LayoutKind.Sequential)]
    public class Rules
    {
        public int side, box_width, box_height, flags;
        public IntPtr groups; // a pinned Group[]
        public int group_count, reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public class Report
    {
        public int row, column, digit, other_row, other_column, rule, index, reserved;
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 128)]
        public string message;
    }

    [StructLayout(LayoutKind.Sequential)]
    public class Recipe
    {
        public uint seed, number;
        public int symmetry, min_clues, max_clues, min_rating, max_rating, max_tries;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)]
        public int[] reserved = new int[4];
    }

    [StructLayout(LayoutKind.Sequential)]
    public class Deduction
    {
        public int technique, order, rating, row, column, digit, rule, index;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)]
        public int[] reserved = new int[4];
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 32)]
        public string name;
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 256)]
        public string message;
    }

    [StructLayout(LayoutKind.Sequential)]
    public class Reader
    {
        public UIntPtr offset, line;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 62)]
        public UIntPtr[] state = new UIntPtr[62];
    }

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_is_valid(string cells81);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_is_valid_rows(string[] rows9);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_check_cells(Rules rules, int[] cells, UIntPtr size, int format,
        [Out] Report report);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_check_move(Rules rules, int[] cells, UIntPtr size, int format,
        int row, int column, int digit, [Out] Report report);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_check_solution(Rules rules, int[] cells, UIntPtr size,
        int format, int[] puzzle, [Out] Report report);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_conflict_marks(Rules rules, int[] cells, UIntPtr size,
        int format, [Out] byte[] marks);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_candidate_masks(Rules rules, int[] cells, UIntPtr size,
        int format, [Out] uint[] masks);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_find_solutions(Rules rules, int[] cells, UIntPtr size,
        int format, int limit, int max_guesses, [Out] int[] solution, out int found);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_check_batch(Rules rules, int[] cells, UIntPtr size, int format,
        UIntPtr stride, UIntPtr boards, [Out] byte[] statuses);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_check_solution_batch(Rules rules, int[] cells, UIntPtr size,
        int format, int[] puzzles, UIntPtr stride, UIntPtr boards, [Out] byte[] statuses);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_read_next([In, Out] Reader reader, byte[] text, UIntPtr size,
        int more, [Out] byte[] cells82, [Out] Report report);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_read_sized([In, Out] Reader reader, byte[] text, UIntPtr size,
        int more, ref int side, [Out] byte[] cells962, [Out] Report report);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_next_hint(Rules rules, int[] cells, UIntPtr size, int format,
        int[] puzzle, uint[] masks, int max_guesses, [Out] Deduction hint, [Out] uint[] reasons,
        [Out] uint[] strikes);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_rate_puzzle(Rules rules, int[] cells, UIntPtr size, int format,
        int max_guesses, [Out] Deduction hardest);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_make_puzzle(Rules rules, [Out] int[] cells, UIntPtr size,
        int format, Recipe recipe, [Out] int[] solution, [Out] Deduction hardest);

    // In these two the groups point into members, which is therefore a pinned int[].
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_make_cages(Rules rules, [Out] int[] cells, UIntPtr size,
        int format, Recipe recipe, [Out] int[] solution, [Out] Deduction hardest,
        [Out] Group[] cages, IntPtr members, out int count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_make_regions(int side, uint seed, uint number,
        [Out] Group[] regions, IntPtr members);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr sudoku_status_text(int status);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_version();

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr sudoku_kernel();

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int sudoku_use_kernel(string name);
}
