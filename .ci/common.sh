# Sourced by every job, from the top of the checkout.
# shellcheck disable=SC2034
set -euo pipefail

# One target directory for every manifest, so that cbindgen is compiled once a profile.
export CARGO_TARGET_DIR=$PWD/target
ship=$CARGO_TARGET_DIR/ship
tools=$CARGO_TARGET_DIR/tools
PATH=$tools/python/bin:$tools/cargo/bin:$PATH
glibc_2_12=$tools/conda/x86_64-conda-linux-gnu/sysroot

strict_c=(-std=c89 -pedantic -Wall -Wextra -Werror)
strict_cxx=(-std=c++98 -pedantic -Wall -Wextra -Werror)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "error: $*" >&2
    exit 1
}

# expect TEXT COMMAND...: the command succeeds and prints the text.
expect() {
    local output
    output=$("${@:2}") || fail "${*:2} failed: $output"
    [[ $output == *"$1"* ]] || fail "${*:2} printed '$output', without '$1'"
}

# make_for TARGET CC [GOAL...]
make_for() {
    RUSTFLAGS="--sysroot $tools/sysroot" make -s TARGET="$1" CC="$2" "${@:3}"
}

# What examples/hello.c and its like print.
conflict="8 appears twice in box 1: r1c1 and r3c3"
