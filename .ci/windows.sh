# The 64-bit and 32-bit DLLs and archives, under wine.
source .ci/common.sh

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT

run() {
    timeout 300 wine "$@"
}

for cpu in x86_64 i686; do
    echo "--- $cpu Windows"
    cc=$cpu-w64-mingw32-gcc
    make_for "$cpu-pc-windows-gnu" "$cc" dist
    mkdir "$scratch/$cpu"
    tar -xf "$CARGO_TARGET_DIR"/dist/*-"$cpu"-pc-windows-gnu.tar.gz -C "$scratch/$cpu" \
        --strip-components=1
    lib=$scratch/$cpu/lib

    "$cc" "${strict_c[@]}" -O2 -DSUDOKU_DLLIMPORT tests/abi/*.c -L"$lib" -lsudoku -o "$lib/dll.exe"
    run "$lib/dll.exe"
    "$cc" "${strict_c[@]}" -O2 tests/abi/*.c "$lib/libsudoku.a" -o "$lib/static.exe"
    run "$lib/static.exe"
    "$cc" "${strict_c[@]}" -Iinclude examples/dlopen.c -o "$lib/dlopen.exe"
    expect "$conflict" run "$lib/dlopen.exe"

    cmake -S tests/abi/hosts/cmake -B "$scratch/$cpu/build" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER="$cc" -DCMAKE_PREFIX_PATH="$scratch/$cpu" >/dev/null
    cmake --build "$scratch/$cpu/build" >/dev/null
    cp "$scratch/$cpu/build/shared.exe" "$lib"
    expect "$conflict" run "$lib/shared.exe"
done

# With -mrtd the default is stdcall, under which this assignment would not compile.
i686-w64-mingw32-gcc "${strict_c[@]}" -mrtd -fsyntax-only -include include/sudoku.h -xc - \
    <<<'int (__cdecl *function)(const char *) = sudoku_is_valid;'
