# What each part of the library adds to a program, held to a limit.
# `bash .ci/sizes.sh write` also puts the table in docs/using.md.
source .ci/common.sh

make -s

# The code and data of a program that keeps these functions.
bytes() {
    gcc -xc - -xnone "${@/#/-Wl,--require-defined=sudoku_}" "$ship/libsudoku.a" -Wl,--gc-sections \
        -o "$scratch/program" <<<'int main(void) { return 0; }'
    size "$scratch/program" | awk 'NR == 2 { print $4 }'
}

# row LABEL BYTES AIM LIMIT
row() {
    local kib=$((($2 + 1023) / 1024))
    echo "| $1 | $kib | $3 | $4 |"
    ((kib <= ${4:-kib})) || echo "$1" >>"$scratch/over"
}

# part LABEL AIM LIMIT FUNCTION...
part() {
    local with
    with=$(bytes "${@:4}")
    row "$1" $((with - without)) "$2" "$3"
}

without=$(bytes)
mapfile -t everything < <(declared)
{
    echo "| A program that calls | Grows by, KiB | Aim | Limit in CI |"
    echo "|---|--:|--:|--:|"
    part "\`sudoku_is_valid\`" 16 16 is_valid
    part "The six checks of one board" 64 88 is_valid check_{cells,move,solution} conflict_marks \
        candidate_masks
    part "The batches" "" "" check_batch check_solution_batch
    part "The solver" 96 224 find_solutions
    part "The readers" "" "" read_next read_sized
    part "Hints and ratings" "" "" next_hint rate_puzzle
    part "Making puzzles, killers and jigsaws" "" "" make_{puzzle,cages,regions}
    part "Everything" "" "" "${everything[@]#sudoku_}"
    row "(The file \`libsudoku.so\`)" "$(stat -c %s "$ship/libsudoku.so")" 384 832
} >"$scratch/table"
cat "$scratch/table"

if [ "${1:-}" = write ]; then
    sed -i -e "/^| A program that calls/,/^| (The file/{/^| (The file/r $scratch/table" -e 'd}' \
        docs/using.md
fi
[ ! -e "$scratch/over" ] || fail "over the limit: $(cat "$scratch/over")"
