-- Makes a killer, and solves it by following the hints.
local ffi = require("ffi")
local lib = require("sudoku_ffi")

local board = ffi.new("int[9][9]")
local size, format = ffi.sizeof(board), lib.SUDOKU_INT32
local step = ffi.new("sudoku_deduction")

-- The rules point to the cages, and they to the members: a table keeps all three alive.
local killer = { cages = ffi.new("sudoku_group[81]"), members = ffi.new("int[81]") }
local recipe = ffi.new("sudoku_recipe", { seed = 2026, max_rating = 49 })
local count = ffi.new("int[1]")
local status = lib.sudoku_make_cages(nil, board, size, format, recipe, nil, step,
  killer.cages, killer.members, count)
assert(status == lib.SUDOKU_OK, ffi.string(lib.sudoku_status_text(status)))
killer.rules = ffi.new("sudoku_rules", { side = 9, groups = killer.cages, group_count = count[0] })
print(count[0] .. " cages, rated " .. step.rating)

repeat
  status = lib.sudoku_next_hint(killer.rules, board, size, format, nil, nil, 0, step, nil, nil)
  if status == lib.SUDOKU_OK then
    print(ffi.string(step.name) .. ": " .. ffi.string(step.message))
    board[step.row][step.column] = step.digit
  end
until status ~= lib.SUDOKU_OK
print(status == lib.SUDOKU_END and "Solved" or ffi.string(step.message))
