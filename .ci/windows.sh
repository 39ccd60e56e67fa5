# The DLLs and archives of MinGW, 64-bit and 32-bit, and of the MSVC target, under wine.
source .ci/platform.sh

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" WINEPATH
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent

# use COMPILER IMPORT_LIBRARY ARCHIVE
use() {
    WINEPATH=$lib
    build "$1" -DSUDOKU_DLLIMPORT "$2"
    conform "" wine
    build "$1" "${@:3}"
    conform "" wine
    "$1" "${strict_c[@]}" -Iinclude examples/dlopen.c -o "$scratch/dlopen.exe"
    expect "$conflict" wine "$scratch/dlopen.exe"
}

for cpu in x86_64 i686; do
    cc=$cpu-w64-mingw32-gcc
    install_for "$cpu-pc-windows-gnu" CC="$cc"
    needs_only '___chkstk_ms|__alloca|___u?(div|mod)di3' "$lib/libsudoku.a"
    use "$cc" "$lib/libsudoku.dll.a" "$lib/libsudoku.a"

    for_windows=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER="$cc")
    cmake -S tests/abi/hosts/cmake -B "$scratch/$cpu" "${for_windows[@]}" \
        -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
    cmake --build "$scratch/$cpu" >/dev/null
    expect "$conflict" wine "$scratch/$cpu/shared.exe"
done

echo "--- a CMake project that cross-compiles the library"
stand_in "$scratch/source"
project=(oldest_rust cmake -S tests/abi/hosts/fetch -B "$scratch/game" -DFROM="$scratch/source")
refuse "SUDOKU_RUST_TARGET" "${project[@]}" "${for_windows[@]}"
"${project[@]}" -DSUDOKU_RUST_TARGET=i686-pc-windows-gnu >/dev/null
oldest_rust cmake --build "$scratch/game" >/dev/null
WINEPATH=$scratch/game/libsudoku expect "A game with libsudoku" wine "$scratch/game/sudoku.exe"

# With -mrtd the default is stdcall, under which this assignment would not compile.
i686-w64-mingw32-gcc "${strict_c[@]}" -mrtd -fsyntax-only -include include/sudoku.h -xc - \
    <<<'int (__cdecl *function)(const char *) = sudoku_is_valid;'

# Microsoft's libraries cannot be had here. Windows' own ntdll.dll has all that the DLL needs.
echo "LIBRARY ntdll.dll EXPORTS memchr memcmp memcpy memmove memset strlen strnlen __chkstk" \
    >"$scratch/ntdll.def"
ntdll=$scratch/ntdll.lib
"$llvm/rust-lld" -flavor link -machine:x64 -def:"$scratch/ntdll.def" -out:"$ntdll"
"$llvm/llvm-ar" crs "$scratch/legacy_stdio_definitions.lib" # named by the libc crate, and unused
install_for x86_64-pc-windows-msvc CC="$llvm/rust-lld" AR="$llvm/llvm-ar" \
    LDFLAGS="-noentry -nodefaultlib -libpath:$scratch $ntdll"
needs_only __chkstk "$lib/sudoku_static.lib"
use x86_64-w64-mingw32-gcc "$lib/sudoku.lib" "$lib/sudoku_static.lib" "$ntdll"
