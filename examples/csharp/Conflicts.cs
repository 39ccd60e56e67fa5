// Finds the cells to paint red, as a Unity game would.
using System;
using System.Runtime.InteropServices;

static class Conflicts
{
    static void Main()
    {
        var board = new int[81];
        var size = (UIntPtr)Buffer.ByteLength(board);
        board[0] = board[2 * 9 + 2] = 8;

        var marks = new byte[81];
        int status = Sudoku.sudoku_conflict_marks(null, board, size, Sudoku.INT32, marks);
        Console.WriteLine(Marshal.PtrToStringAnsi(Sudoku.sudoku_status_text(status)));
        for (int cell = 0; cell < 81; cell++)
            if (marks[cell] != 0)
                Console.WriteLine($"paint cell {cell} red");

        var report = new Sudoku.Report();
        if (Sudoku.sudoku_check_cells(null, board, size, Sudoku.INT32, report) != Sudoku.OK)
            Console.WriteLine(report.message);
    }
}
