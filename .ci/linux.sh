# The conformance program on other CPUs, compilers and C libraries.
source .ci/common.sh

program=$scratch/conformance

# build CC FOLDER [FLAG...]: against the shared library in the folder.
build() {
    "$1" "${strict_c[@]}" -O2 tests/abi/*.c "${@:3}" -L"$2" -lsudoku -Wl,-rpath,"$2" -o "$program"
}

# build_static CC FOLDER [FLAG...]
build_static() {
    "$1" "${strict_c[@]}" -O2 tests/abi/*.c "${@:3}" "$2/libsudoku.a" -o "$program"
}

make -s
for compiler in gcc clang tcc; do
    echo "--- $compiler, with the shared library and the archive"
    build "$compiler" "$ship"
    "$program"
    build_static "$compiler" "$ship"
    "$program"
done

echo "--- glibc 2.12"
build gcc "$ship" -no-pie --sysroot="$glibc_2_12" -B"$glibc_2_12/usr/lib64" -L"$glibc_2_12/usr/lib64"
expect "$glibc_2_12/lib64/libc.so.6" \
    "$glibc_2_12/lib64/ld-2.12.so" --library-path "$glibc_2_12/lib64" --list "$program"
"$glibc_2_12/lib64/ld-2.12.so" --library-path "$glibc_2_12/lib64" "$program"

build gcc "$ship"
for cpu in qemu64:portable core2duo:ssse3 SandyBridge:ssse3 Haswell,-xsave:ssse3 Haswell:avx2; do
    echo "--- x86-64 as ${cpu%:*}"
    qemu-x86_64 -cpu "${cpu%:*},check=off" "$program" "${cpu#*:}"
done

echo "--- aarch64"
make_for aarch64-unknown-linux-gnu aarch64-linux-gnu-gcc
for link in build build_static; do
    $link aarch64-linux-gnu-gcc "$CARGO_TARGET_DIR/aarch64-unknown-linux-gnu/ship"
    qemu-aarch64 -L /usr/aarch64-linux-gnu "$program" neon
done

echo "--- 32-bit x86"
make_for i686-unknown-linux-gnu gcc
i686=$CARGO_TARGET_DIR/i686-unknown-linux-gnu/ship
build_static gcc "$i686" -m32
"$program"
qemu-i386 -cpu qemu32 "$program" portable

echo "--- 32-bit x86, with the stack aligned to 4 bytes"
build gcc "$i686" -m32 -mpreferred-stack-boundary=2 tests/abi/hosts/misalign.c -Wl,--wrap=main
"$program"
