# Libraries that can be linked here but not run: macOS and Android.
source .ci/platform.sh

# exports FILE [OPTION]: the library defines the header's functions and no others.
exports() {
    "$llvm/llvm-nm" --extern-only --defined-only --format=just-symbols "$@" | sed 's/^_//' | sort |
        diff <(declared) - || fail "the exports of $1"
}

# Zig carries macOS's headers, and the list of what its C library defines.
zig=$(python -c 'import ziglang; print(*ziglang.__path__)')/lib/libc
for name in System c m iconv; do
    ln -s "$zig/darwin/libSystem.tbd" "$scratch/lib$name.tbd"
done
macos="clang --target=x86_64-apple-macos11 -fuse-ld=lld -mlinker-version=700 -L$scratch"
install_for x86_64-apple-darwin CC="$macos" AR="$llvm/llvm-ar"
exports "$lib/libsudoku.1.dylib"
hello=(-nostdlibinc -Iinclude -isystem "$zig/include/any-macos-any" examples/hello.c)
$macos "${hello[@]}" -L"$lib" -lsudoku -o "$scratch/shared"
expect "@rpath/libsudoku.1.dylib (compatibility version 1.0.0, current version $version)" \
    "$llvm/llvm-objdump" --macho --dylibs-used "$scratch/shared"
$macos "${hello[@]}" "$lib/libsudoku.a" -Wl,-dead_strip -o "$scratch/static"

# The NDK cannot be had here, so a few string functions stand in for its C library.
android="clang --target=aarch64-linux-android21 -fuse-ld=lld -nostdlib"
$android -shared -fPIC -ffreestanding tests/abi/hosts/strings.c -o "$scratch/libc.so"
ln -s libc.so "$scratch/libm.so"
install_for aarch64-linux-android CC="$android" AR="$llvm/llvm-ar" LDFLAGS="-L$scratch"
exports "$lib/libsudoku.so" --dynamic
expect "[libsudoku.so]" readelf --dynamic "$lib/libsudoku.so"
[ "$(cd "$lib" && echo libsudoku.so*)" = libsudoku.so ] || fail "Android's library has a version"
