# A CMake project outside the checkout that builds the library itself.
source .ci/common.sh

cp -r tests/abi/hosts/fetch "$scratch/game"

# play BUILD OPTION...
play() {
    cmake -S "$scratch/game" -B "$1" "${@:2}" >/dev/null
    cmake --build "$1" --parallel 2 >/dev/null
    expect "A game with libsudoku" "$1/sudoku"
    expect "A game with libsudoku" "$1/sudoku_static"
}

echo "--- FetchContent"
play "$scratch/fetched" -DFROM="file://$PWD" -DTAG="$(git rev-parse HEAD)"
library=$scratch/fetched/_deps/libsudoku-build/libsudoku.so.1
expect "[libsudoku.so.1]" readelf --dynamic "$scratch/fetched/sudoku"
nm -D --defined-only --format=just-symbols "$library" | sort | diff <(declared) - || fail "exports"
if nm "$scratch/fetched/sudoku_static" | grep sudoku_find_solutions; then
    fail "the static program keeps what it does not call"
fi
gcc -Iinclude examples/hello.c "$library" -o "$scratch/hello"
LD_LIBRARY_PATH=${library%/*} expect "$conflict" "$scratch/hello"

echo "--- add_subdirectory, among spaces, with cargo's own folder set elsewhere"
source="$scratch/third party"
stand_in "$source"
CARGO_BUILD_TARGET_DIR=$scratch/elsewhere play "$scratch/the build" -DFROM="$source"
[ ! -e "$source/target" ] || fail "the build wrote among the sources"

echo "--- a change to the source"
sed -i 's/Ok(version) => version/Ok(_) => 77/' "$source/src/lib.rs"
cmake --build "$scratch/the build" >/dev/null
refuse "libsudoku 77" "$scratch/the build/sudoku"
refuse "libsudoku 77" "$scratch/the build/sudoku_static"

echo "--- a 32-bit project that does not name Rust's target"
refuse SUDOKU_RUST_TARGET cmake -S "$scratch/game" -B "$scratch/32" -DFROM="$source" \
    -DCMAKE_C_FLAGS=-m32
