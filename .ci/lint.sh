# Formatters, linters and compilers, with warnings as errors.
source .ci/common.sh

# `cargo fmt` misses the modules inside `cfg_select!`.
git ls-files -z '*.rs' | xargs -0 rustfmt --edition 2024 --check
for manifest in $(git ls-files '*Cargo.toml'); do
    cargo clippy --quiet --locked --manifest-path "$manifest" --all-targets -- -D warnings
done
# The code that only the shipped build has, and only other CPUs.
for target in {x86_64,i686,aarch64}-unknown-linux-gnu; do
    rustflags="--cfg sudoku_ship"
    [[ $target == x86_64* ]] || rustflags+=" --sysroot $tools/sysroot"
    RUSTFLAGS=$rustflags cargo clippy --quiet --profile ship --target "$target" -- -D warnings
done

for file in $(git ls-files '*.c' '*.cpp'); do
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
mypy --strict --cache-dir "$tools/mypy" "${python[@]}"

git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --severity=warning
