-- Tests a player's moves, as a LÖVE game would.
local ffi = require("ffi")
local lib = require("sudoku_ffi")

local board = ffi.new("int[9][9]") -- indexed from 0, and blank
local report = ffi.new("sudoku_report")

local function play(row, column, digit)
  local status = lib.sudoku_check_move(nil, board, ffi.sizeof(board), lib.SUDOKU_INT32,
    row, column, digit, report)
  if status == lib.SUDOKU_OK then
    board[row][column] = digit
  else
    print(ffi.string(report.message))
  end
end

play(0, 0, 8)
play(2, 2, 8) -- refused: the box has an 8
play(2, 2, 7)

-- 0 is true in Lua, so compare.
print(lib.sudoku_is_valid(string.rep("1", 81)) == 1 and "valid" or "not valid")
