# The README's commands.
source .ci/common.sh

if [ -d ../shared/data ]; then
    SUDOKU_DATA=$(realpath ../shared/data)
    export SUDOKU_DATA
fi
cargo test -- --include-ignored

make run
printf '%081d\n' 11 >"$scratch/it's broken.txt"
if make -s run FILE="$scratch/it's broken.txt" >"$scratch/output" 2>&1; then
    fail "make run accepted a broken board"
fi
expect "1 appears twice in row 9" cat "$scratch/output"
