# Installing, and building a program outside the checkout.
source .ci/common.sh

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
    [[ $(nm "$build/static") != *sudoku_find_solutions* ]] || fail "the static program is not trimmed"
}

files() {
    (cd "$1" && find . ! -type d -printf '%m %P\n' | LC_ALL=C sort -k2)
}

make --question || fail "a second make has work to do"

echo "--- a staged install, without cargo"
places=(DESTDIR="$scratch/stage" PREFIX=/usr LIBDIR=/usr/lib/x86_64-linux-gnu)
(umask 077 && make -s install CARGO=false RUSTC=false "${places[@]}")
lib=usr/lib/x86_64-linux-gnu
pkg_config=(env PKG_CONFIG_LIBDIR="$scratch/stage/$lib/pkgconfig" pkg-config sudoku)
expect "$version" "${pkg_config[@]}" --modversion
expect "--gc-sections" "${pkg_config[@]}" --libs --static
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
refuse "(64-bit)" cmake -S tests/abi/hosts/cmake -B "$scratch/32" -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_C_FLAGS=-m32

echo "--- a prefix with a tilde"
make -s install HOME="$scratch/home" PREFIX='~'
use "$scratch/home" "$scratch/home/lib"
refuse "cannot expand the ~" make -s install PREFIX='~ann/games'

echo "--- the tarball"
make -s dist
name=libsudoku-$version-x86_64-unknown-linux-gnu
tar -xf "$CARGO_TARGET_DIR/dist/$name.tar.gz" -C "$scratch"
mv "$scratch/$name" "$scratch/moved"
use "$scratch/moved" "$scratch/moved/lib"

echo "--- the crate, with no network, the oldest Rust, and mold"
cargo package --quiet --no-verify --allow-dirty --target-dir "$scratch/packaged"
tar -xf "$scratch/packaged/package/libsudoku-$version.crate" -C "$scratch"
crate=$scratch/libsudoku-$version
unset CARGO_TARGET_DIR
(cd "$crate" && mkdir -p .cargo && cargo vendor >.cargo/config.toml 2>/dev/null)
offline=(oldest_rust env -C "$crate" CARGO_HOME="$scratch/empty" CARGO_NET_OFFLINE=true)
"${offline[@]}" make -s install PREFIX="$scratch/crate" LDFLAGS=-fuse-ld=mold
expect mold readelf -p .comment "$scratch/crate/lib/libsudoku.so"
use "$scratch/crate" "$scratch/crate/lib"
g++ -Iinclude tests/abi/hosts/unwind.cpp "$scratch/crate/lib/libsudoku.so" -o "$scratch/unwind"
LD_LIBRARY_PATH=$scratch/crate/lib "$scratch/unwind"
"${offline[@]}" cargo check --quiet

# installs_fresh [VARIABLE=VALUE...]: after a change to the source, both installed libraries have it.
installs_fresh() {
    local name=changed_$RANDOM
    echo "#[unsafe(no_mangle)] pub extern \"C\" fn $name() {}" >>src/lib.rs
    env "$@" make -s install PREFIX="$scratch/fresh"
    expect "$name" nm "$scratch/fresh/lib/libsudoku.a"
    expect "$name" nm -D "$scratch/fresh/lib/libsudoku.so"
}

echo "--- cargo's own settings"
stand_in "$scratch/source"
cd "$scratch/source"
installs_fresh
installs_fresh CARGO_BUILD_TARGET_DIR="$scratch/elsewhere"
installs_fresh CARGO_TARGET_DIR="$scratch/there"
refuse "has a space" make -s CARGO_TARGET_DIR="$scratch/two words"
mkdir .cargo
echo "build = { target-dir = 'other', target = 'x86_64-unknown-linux-gnu' }" >.cargo/config.toml
installs_fresh

echo "--- LDFLAGS, with gold"
installs_fresh LDFLAGS="-fuse-ld=gold -Wl,-rpath,/marker"
expect "gold-version" readelf --wide --sections "$scratch/fresh/lib/libsudoku.so"
expect "[/marker]" readelf --dynamic "$scratch/fresh/lib/libsudoku.so"
