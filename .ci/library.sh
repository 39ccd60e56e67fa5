# The header, and what the shipped library and archive export and import.
source .ci/common.sh

user='#include <sudoku.h>
#include <libsudoku/sudoku.h>
int main(void) { return sudoku_version() != SUDOKU_VERSION; }'
for compiler in gcc clang; do
    "$compiler" "${strict_c[@]}" -Wstrict-prototypes -Wundef -Iinclude -fsyntax-only -xc - <<<"$user"
done
for compiler in g++ clang++; do
    "$compiler" "${strict_cxx[@]}" -Iinclude -xc++ - -L"$ship" -lsudoku -o "$scratch/user" <<<"$user"
    LD_LIBRARY_PATH=$ship "$scratch/user"
done

shared=$ship/libsudoku.so
archive=$ship/libsudoku.a
symbols() {
    nm --format=just-symbols "$@" | sort
}
symbols -D --defined-only "$shared" | diff <(declared) - || fail "the library's exports"
symbols -g --defined-only "$archive" | diff <(declared) - || fail "the archive's exports"

# String functions alone: no allocator, no I/O, no libm, and nothing newer than the first glibc.
strings='(mem(chr|cmp|move|set)|bcmp|strn?len)'
startup='_ITM_.*|__gmon_start__|__cxa_finalize@GLIBC_2.2.5'
if symbols -Du "$shared" | grep -vxE "$strings@GLIBC_2.2.5|$startup"; then
    fail "the library imports more than string functions"
fi
if symbols -u "$archive" | grep -vxE "$strings|_GLOBAL_OFFSET_TABLE_"; then
    fail "the archive imports more than string functions"
fi

dynamic=$(objdump -p "$shared" | awk '/NEEDED|SONAME|R(UN)?PATH/ { print $1, $2 }' | sort | xargs)
[ "$dynamic" = "NEEDED libc.so.6 SONAME libsudoku.so.1" ] || fail "the library has $dynamic"

echo "--- unwinding through the library, with each linker"
for linker in bfd gold lld mold; do
    for library in "$shared" "$archive"; do
        g++ -std=c++11 -Wall -Wextra -Werror -O2 -Iinclude -fuse-ld=$linker \
            tests/abi/hosts/unwind.cpp "$library" -o "$scratch/unwind"
        LD_LIBRARY_PATH=$ship "$scratch/unwind"
    done
done

echo "--- the archive beside libm and another Rust archive"
rustc --crate-name other --crate-type staticlib --out-dir "$scratch" - \
    <<<'#[no_mangle] pub extern "C" fn other() -> i32 { vec![7].pop().unwrap() }'
gcc -fno-builtin -Iinclude -xc - -xnone "$archive" -lm "$scratch/libother.a" -o "$scratch/host" <<'END'
#include <math.h>
#include <sudoku.h>
int other(void);
int main(void) { return sudoku_is_valid("") || other() != 7 || floorf(fmodf(sqrtf(50), 4)) != 3; }
END
"$scratch/host"
expect "U fmodf@" nm -D "$scratch/host"
gcc -static -Iinclude examples/hello.c "$archive" -o "$scratch/static"
expect "$conflict" "$scratch/static"
