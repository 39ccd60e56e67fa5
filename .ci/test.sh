# The README's commands.
source .ci/common.sh

if [ -d ../shared/data ]; then
    SUDOKU_DATA=$(realpath ../shared/data)
    export SUDOKU_DATA
fi
cargo test -- --include-ignored
