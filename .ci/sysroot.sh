# Builds Rust's `core` for the other targets. It stands in for `rustup target add`, which needs a
# download that CI cannot make.
source .ci/common.sh

library=$tools/conda/lib/rustlib/src/rust/library

build() {
    local lib=$tools/sysroot/lib/rustlib/$1/lib
    local rustc=(env RUSTC_BOOTSTRAP=1 rustc --target "$1" --sysroot "$tools/sysroot" -O
        -C panic=abort --cap-lints allow --crate-type rlib --out-dir "$lib")
    mkdir -p "$lib"
    "${rustc[@]}" --edition 2024 --crate-name core "$library/core/src/lib.rs"
    "${rustc[@]}" --edition 2024 --crate-name compiler_builtins \
        --cfg 'feature="compiler-builtins"' "$library/compiler-builtins/compiler-builtins/src/lib.rs"
    if [[ $1 == *windows* ]]; then
        "${rustc[@]}" --emit obj "$library/rtstartup/rsbegin.rs"
        "${rustc[@]}" --emit obj "$library/rtstartup/rsend.rs"
    fi
}

build_two() {
    build "$1" &
    build "$2"
    wait $!
}

build_two {aarch64,i686}-unknown-linux-gnu
build_two {x86_64,i686}-pc-windows-gnu
