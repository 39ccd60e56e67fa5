# Sourced by every job, from the top of the checkout.
# shellcheck disable=SC2034
set -euo pipefail

# One target directory for every manifest, so that cbindgen is compiled once a profile.
export CARGO_TARGET_DIR=$PWD/target
# Both only pay off at a desk.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
ship=$CARGO_TARGET_DIR/ship
tools=$CARGO_TARGET_DIR/tools
PATH=$tools/python/bin:$tools/cargo/bin:$PATH
glibc_2_12=$tools/glibc/x86_64-conda-linux-gnu/sysroot
llvm=$tools/conda/lib/rustlib/x86_64-unknown-linux-gnu/bin

version=$(sed -n '/^version = /{s/.*"\(.*\)"/\1/p;q;}' Cargo.toml)
strict_c=(-std=c89 -pedantic -Wall -Wextra -Werror)
strict_cxx=(-std=c++98 -pedantic -Wall -Wextra -Werror)

# What examples/hello.c and its like print.
conflict="8 appears twice in box 1: r1c1 and r3c3"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "error: $*" >&2
    exit 1
}

retry() {
    "$@" || { sleep 10 && "$@"; } || { sleep 30 && "$@"; }
}

# expect TEXT COMMAND...: the command succeeds and prints the text.
expect() {
    local output
    output=$("${@:2}") || fail "${*:2} failed: $output"
    [[ $output == *"$1"* ]] || fail "${*:2} printed '$output', without '$1'"
}

# refuse TEXT COMMAND...: the command fails and prints the text.
refuse() {
    local output
    if output=$("${@:2}" 2>&1); then fail "${*:2} succeeded: $output"; fi
    [[ $output == *"$1"* ]] || fail "${*:2} printed '$output', without '$1'"
}

# Runs a command with the oldest Rust that Cargo.toml allows.
oldest_rust() {
    PATH=$tools/conda/bin:$PATH "$@"
}

# stand_in FOLDER: a copy of the project whose library compiles in a moment.
stand_in() {
    mkdir -p "$1/src"
    git ls-files -z Cargo.* build.rs Makefile CMakeLists.txt include packaging benches |
        xargs -0 cp --parents -t "$1"
    cp tests/abi/hosts/stand-in.rs "$1/src/lib.rs"
}

# The functions that the header declares.
declared() {
    sed -n 's/^SUDOKU_API .*SUDOKU_CALL \(sudoku_[a-z_]*\)(.*/\1/p' include/sudoku.h | sort
}
