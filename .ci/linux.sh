# The conformance programs on Linux with other CPUs and with musl.
source .ci/platform.sh

# both_ways COMPILER KERNEL [EMULATOR...]: with the shared library, and with the archive.
both_ways() {
    build "$1" -L"$lib" -lsudoku -Wl,-rpath,"$lib"
    conform "${@:2}"
    build "$1" -static "$lib/libsudoku.a"
    conform "${@:2}"
}

install_for aarch64-unknown-linux-gnu CC=aarch64-linux-gnu-gcc
both_ways aarch64-linux-gnu-gcc neon qemu-aarch64 -L /usr/aarch64-linux-gnu

install_for s390x-unknown-linux-gnu CC=s390x-linux-gnu-gcc
both_ways s390x-linux-gnu-gcc portable qemu-s390x -L /usr/s390x-linux-gnu

install_for x86_64-unknown-linux-musl CC=musl-gcc
both_ways musl-gcc ""

install_for i686-unknown-linux-gnu CC="gcc -m32"
build gcc -m32 "$lib/libsudoku.a"
conform ""
conform portable qemu-i386 -cpu qemu32

echo "--- with the stack aligned to 4 bytes"
build gcc -m32 -mpreferred-stack-boundary=2 tests/abi/hosts/misalign.c -Wl,--wrap=main \
    -L"$lib" -lsudoku -Wl,-rpath,"$lib"
conform ""

echo "--- in a 32-bit and in a 64-bit CMake project"
project=(cmake -S tests/abi/hosts/cmake -DCMAKE_PREFIX_PATH="$prefix")
"${project[@]}" -B "$scratch/32" -DCMAKE_C_FLAGS=-m32 >/dev/null
refuse "(32-bit)" "${project[@]}" -B "$scratch/64"
