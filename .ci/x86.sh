# The conformance programs on x86-64 Linux: other compilers, an old glibc, and older CPUs.
source .ci/platform.sh

shared=(-L"$ship" -lsudoku "-Wl,-rpath,$ship")

for compiler in gcc clang tcc; do
    echo "--- $compiler, with the shared library and the archive"
    build "$compiler" "${shared[@]}"
    conform ""
    build "$compiler" "$ship/libsudoku.a"
    conform ""
done

echo "--- glibc 2.12"
build gcc -no-pie --sysroot="$glibc_2_12" -{B,L}"$glibc_2_12/usr/lib64" "${shared[@]}"
loader=("$glibc_2_12/lib64/ld-2.12.so" --library-path "$glibc_2_12/lib64")
expect "$glibc_2_12/lib64/libc.so.6" "${loader[@]}" --list "${programs[0]}"
conform "" "${loader[@]}"

build gcc "${shared[@]}"
for cpu in qemu64:portable core2duo:ssse3 SandyBridge:ssse3 Haswell,-xsave:ssse3 Haswell:avx2; do
    echo "--- x86-64 as ${cpu%:*}"
    conform "${cpu#*:}" qemu-x86_64 -cpu "${cpu%:*},check=off"
done
