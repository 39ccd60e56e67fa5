#!/bin/sh
# with-target.sh TARGET COMMAND...: runs the command with a Rust that can build for the target.
# That is the usual one or, where rustup lacks the target, the one that .ci/conda.sh installs.
set -eu
target=$1
shift

has_target() {
    [ -d "$("${RUSTC:-rustc}" --print target-libdir --target "$target")" ]
}

has_target || PATH=$PWD/target/tools/conda/bin:$PATH
if ! has_target && command -v micromamba >/dev/null; then
    echo "Rust lacks $target, so one that has it goes from conda-forge into target/tools." >&2
    bash .ci/conda.sh
    hash -r
fi
if ! has_target; then
    echo "Rust cannot build for $target yet. Run: rustup target add $target" >&2
    exit 1
fi
exec "$@"
