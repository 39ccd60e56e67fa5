# Formatters, linters and compilers, with warnings as errors.
source .ci/common.sh

git ls-files -z '*.rs' | xargs -0 rustfmt --edition 2024 --check
for manifest in $(git ls-files '*Cargo.toml'); do
    cargo clippy --quiet --locked --manifest-path "$manifest" --all-targets -- -D warnings
done
[ -z "$(git status --porcelain include)" ] || fail "the header was stale: commit the new one"

# The code that only the shipped build has, and only other CPUs.
shipped=(clippy --quiet --profile ship --no-default-features)
flags=(-- --cfg sudoku_ship -D warnings)
cargo "${shipped[@]}" "${flags[@]}"
shipped+=(--target-dir "$CARGO_TARGET_DIR/oldest" --target)
oldest_rust cargo "${shipped[@]}" aarch64-unknown-linux-gnu "${flags[@]}"
RUSTFLAGS=-Ctarget-feature=+simd128 \
    oldest_rust cargo "${shipped[@]}" wasm32-unknown-unknown "${flags[@]}"

for file in $(git ls-files '*.c' '*.cpp' ':!tests/fixtures'); do
    case $file in
    *.cpp) compilers=(g++ clang++) flags=(-Wall -Wextra -Werror -pedantic -std=c++11) ;;
    tests/abi/hosts/*) continue ;; # compiled as strictly where they are used
    *) compilers=(gcc clang) flags=("${strict_c[@]}") ;;
    esac
    for compiler in "${compilers[@]}"; do
        "$compiler" "${flags[@]}" -O2 -Iinclude -c "$file" -o "$scratch/object.o"
    done
done

mapfile -t python < <(git ls-files '*.py')
ruff check --no-cache "${python[@]}"
ruff format --no-cache --check "${python[@]}"
MYPYPATH=packaging/python mypy --strict --cache-dir "$tools/mypy" "${python[@]}"

git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --severity=warning
