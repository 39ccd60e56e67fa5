// Makes a killer, and solves it by following the hints.
using System;
using System.Runtime.InteropServices;
using static Sudoku;

static class Killer
{
    static void Main()
    {
        // The rules point to the cages, and they to the members, so neither may move.
        var cages = new Group[81];
        var pinnedCages = GCHandle.Alloc(cages, GCHandleType.Pinned);
        var members = GCHandle.Alloc(new int[81], GCHandleType.Pinned);

        var board = new int[81];
        var size = (UIntPtr)Buffer.ByteLength(board);
        var recipe = new Recipe { seed = 2026, max_rating = 49 };
        var step = new Deduction();
        int status = sudoku_make_cages(null, board, size, INT32, recipe, null, step, cages,
            members.AddrOfPinnedObject(), out int count);
        if (status != OK)
            throw new Exception(Marshal.PtrToStringAnsi(sudoku_status_text(status)));
        var groups = pinnedCages.AddrOfPinnedObject();
        var rules = new Rules { side = 9, groups = groups, group_count = count };
        Console.WriteLine($"{count} cages, rated {step.rating}");

        while ((status = sudoku_next_hint(rules, board, size, INT32, null, null, 0, step, null,
            null)) == OK)
        {
            Console.WriteLine($"{step.name}: {step.message}");
            board[step.row * 9 + step.column] = step.digit;
        }
        Console.WriteLine(status == END ? "Solved" : step.message);

        pinnedCages.Free();
        members.Free();
    }
}
