# Installing, and building a program outside the checkout.
source .ci/common.sh

checkout=$PWD

# use PREFIX LIBDIR: builds and runs a program through pkg-config and through CMake.
use() {
    local build flags
    build=$(mktemp -d -p "$scratch")
    cp examples/hello.c "$build"
    # pkg-config quotes its output for a shell.
    flags=$(PKG_CONFIG_LIBDIR=$2/pkgconfig pkg-config --cflags --libs 'sudoku >= 1')
    (cd "$build" && eval "gcc hello.c $flags -o hello")
    expect "$conflict" env LD_LIBRARY_PATH="$2" "$build/hello"

    cmake -S tests/abi/hosts/cmake -B "$build" -DCMAKE_PREFIX_PATH="$1" >/dev/null
    cmake --build "$build" >/dev/null
    expect "$conflict" "$build/shared"
    expect "$conflict" "$build/static"
    [[ $(ldd "$build/static") != *libsudoku* ]] || fail "the static program needs the library"
}

files() {
    (cd "$1" && find . ! -type d -printf '%m %P\n' | LC_ALL=C sort -k2)
}

make -s
before=$(ls -l --full-time "$ship")
make -s
[ "$before" = "$(ls -l --full-time "$ship")" ] || fail "a second make rewrote files"

echo "--- a staged install, without cargo"
places=(DESTDIR="$scratch/stage" PREFIX=/usr LIBDIR=/usr/lib/x86_64-linux-gnu)
(umask 077 && make -s install CARGO=false "${places[@]}")
lib=usr/lib/x86_64-linux-gnu
version=$(PKG_CONFIG_LIBDIR=$scratch/stage/$lib/pkgconfig pkg-config --modversion sudoku)
diff <(files "$scratch/stage") - <<END || fail "the installed files"
644 usr/include/libsudoku/sudoku.h
644 usr/include/sudoku.h
644 $lib/cmake/sudoku/sudoku-config-version.cmake
644 $lib/cmake/sudoku/sudoku-config.cmake
644 $lib/libsudoku.a
777 $lib/libsudoku.so
777 $lib/libsudoku.so.1
755 $lib/libsudoku.so.$version
644 $lib/pkgconfig/sudoku.pc
END
if grep -rl "$scratch" "$scratch/stage"; then fail "an installed file names DESTDIR"; fi
PKG_CONFIG_SYSROOT_DIR=$scratch/stage use "$scratch/stage/usr" "$scratch/stage/$lib"
make -s uninstall CARGO=false "${places[@]}"
[ -z "$(files "$scratch/stage")" ] || fail "uninstall left $(files "$scratch/stage")"

echo "--- an awkward prefix"
prefix="$scratch/Ann's games & toys"
make -s install PREFIX="$prefix"
use "$prefix" "$prefix/lib"

echo "--- the tarball"
make -s dist
name=libsudoku-$version-x86_64-unknown-linux-gnu
tar -xf "$CARGO_TARGET_DIR/dist/$name.tar.gz" -C "$scratch"
mv "$scratch/$name" "$scratch/moved"
use "$scratch/moved" "$scratch/moved/lib"

# from SOURCE: installs from another copy of the source. Only the dependencies' builds are reused.
from() {
    mkdir -p "$1/target/ship"
    cp -a "$ship"/{.fingerprint,build,deps} "$1/target/ship"
    rm -r "$1"/target/ship/{.fingerprint,build}/libsudoku-*
    env -u CARGO_TARGET_DIR make -s -C "$1" install PREFIX="$1-prefix"
    use "$1-prefix" "$1-prefix/lib"
}

echo "--- a clone"
git clone --quiet "file://$checkout" "$scratch/clone"
from "$scratch/clone"

echo "--- the crate"
cargo package --quiet --no-verify --allow-dirty --target-dir "$scratch/packaged"
tar -xf "$scratch/packaged/package/libsudoku-$version.crate" -C "$scratch"
from "$scratch/libsudoku-$version"
