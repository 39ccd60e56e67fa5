# Sourced by the jobs that build for other systems or run the conformance programs.
source .ci/common.sh

# Stands in for `rustup target add`, where conda-forge has no build of `core`.
add_target() {
    local source=$tools/conda/lib/rustlib/src/rust/library lib=$tools/conda/lib/rustlib/$1/lib
    local rustc=(oldest_rust env RUSTC_BOOTSTRAP=1 rustc --target "$1" -O -C panic=abort
        --cap-lints allow --crate-type rlib --out-dir "$lib")
    if compgen -G "$lib/libcompiler_builtins*" >/dev/null; then return; fi
    mkdir -p "$lib"
    "${rustc[@]}" --edition 2024 --crate-name core "$source/core/src/lib.rs"
    if [[ $1 == *windows* ]]; then
        "${rustc[@]}" --emit obj "$source/rtstartup/rsbegin.rs"
        "${rustc[@]}" --emit obj "$source/rtstartup/rsend.rs"
    fi
    "${rustc[@]}" --edition 2024 --crate-name compiler_builtins --cfg 'feature="compiler-builtins"' \
        "$source/compiler-builtins/compiler-builtins/src/lib.rs"
}

# install_for TARGET [VARIABLE=VALUE...]: unpacks that system's tarball, and sets `prefix` and `lib`.
install_for() {
    echo "--- $1"
    add_target "$1"
    oldest_rust make -s dist TARGET="$1" "${@:2}"
    tar -xf "$CARGO_TARGET_DIR/dist/libsudoku-$version-$1.tar.gz" -C "$scratch"
    prefix=$scratch/libsudoku-$version-$1
    lib=$prefix/lib
}

# build COMPILER ARGUMENT...: the conformance programs of 1.0 and 1.1.
programs=("$scratch/1.0.exe" "$scratch/1.1.exe")
build() {
    "$1" "${strict_c[@]}" -O2 tests/abi/*.c "${@:2}" -o "${programs[0]}"
    "$1" "${strict_c[@]}" -O2 tests/abi/1.1/*.c "${@:2}" -o "${programs[1]}"
}

# conform KERNEL [EMULATOR...]: runs both. KERNEL must be the default there, unless it is empty.
conform() {
    local program
    for program in "${programs[@]}"; do
        timeout 300 "${@:2}" "$program" ${1:+"$1"}
    done
}

# needs_only PATTERN ARCHIVE: its undefined symbols are string functions, or match the pattern.
needs_only() {
    local symbols strings='_?(mem(chr|cmp|cpy|move|set)|bcmp|strn?len)'
    symbols=$("$llvm/llvm-nm" --undefined-only --format=just-symbols "$2")
    if grep -vxE "$strings|$1|.*:|" <<<"$symbols"; then
        fail "$2 needs more than docs/platforms.md says"
    fi
}
