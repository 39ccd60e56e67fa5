#!/usr/bin/env bash
# Fuzzes under AddressSanitizer: `tests/fuzz/run.sh [SECONDS [TARGET...]]`, by default every target
# for 20 seconds each. Needs `cargo install cargo-fuzz` and a C++ compiler. The inputs found are
# kept in target/fuzz for the next run, and so is any that fails.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Lets stable Rust take the sanitizer's flags.
export RUSTC_BOOTSTRAP=1
seconds=${1:-20}
targets=${*:2}
out=${CARGO_TARGET_DIR:-$PWD/target}/fuzz

# From nothing, the fuzzer hardly ever finds a board.
mkdir -p "$out/corpus/reader"
awk -v to="$out/corpus/reader/case" '
    /^=== / { close(file); file = to NR; printf "" > file; next }
    !/^=> / { print > file }
' tests/fixtures/{read,refused,silent}.txt

for target in ${targets:-$(cargo fuzz list --fuzz-dir tests/fuzz)}; do
    mkdir -p "$out/corpus/$target"
    cargo fuzz run --fuzz-dir tests/fuzz --target-dir "$out" --codegen-units 16 \
        --no-trace-compares "$target" "$out/corpus/$target" -- \
        -max_total_time="$seconds" -timeout=20 -artifact_prefix="$out/$target-" \
        -verbosity=0 -print_funcs=0 -print_final_stats=1
done
