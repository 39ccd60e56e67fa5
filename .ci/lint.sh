# Formatters and linters, with warnings as errors.
source .ci/common.sh

# `cargo fmt` misses the modules inside `cfg_select!`.
git ls-files -z '*.rs' | xargs -0 rustfmt --edition 2024 --check
for manifest in $(git ls-files '*Cargo.toml'); do
    cargo clippy --quiet --manifest-path "$manifest" --all-targets -- -D warnings
done
git diff --exit-code include || fail "include/sudoku.h is stale: run cargo build and commit it"
