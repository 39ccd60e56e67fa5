# WebAssembly: the conformance programs, the npm package outside the checkout, and the page.
source .ci/platform.sh

install_for wasm32-unknown-unknown AR="$llvm/llvm-ar"
needs_only '__(stack_pointer|indirect_function_table|(mul|ashl|lshr)ti3)' "$lib/libsudoku.a"
ln -s "$llvm/rust-lld" "$scratch/wasm-ld"
build clang --target=wasm32 -ffreestanding -nostdlib -B"$scratch" \
    -isystem /usr/include/newlib -D__IEEE_LITTLE_ENDIAN \
    -Wl,--no-entry,--export=main,--import-undefined,-z,stack-size=1048576 \
    tests/abi/hosts/strings.c "$lib/libsudoku.a" \
    "$tools"/conda/lib/rustlib/wasm32-unknown-unknown/lib/libcompiler_builtins*.rlib
conform "" node tests/abi/hosts/wasm.mjs

echo "--- the package"
oldest_rust make -s site
make -s "$ship/generate"
modules=$PWD/packaging/npm/node_modules
PATH=$modules/.bin:$PATH
git ls-files -z '*.js' '*.mjs' '*.ts' '*.css' '*.html' 'packaging/*.json' ':!tests/fixtures' |
    xargs -0 prettier --log-level warn --config packaging/npm/package.json --check

# The test tools lie one folder up, so that the project itself has nothing but the tarball.
ln -s "$modules" "$scratch/node_modules"
cp -r packaging/npm/test "$scratch/project"
cp -r packaging/npm/generate.js "$CARGO_TARGET_DIR/web" "$scratch/project"
cd "$scratch/project"
echo '{ "type": "module" }' >package.json
npm install --offline --no-audit --no-fund "$CARGO_TARGET_DIR/dist/libsudoku-$version.tgz"
expect "\"version\": \"$version\"" cat node_modules/libsudoku/package.json

tsc
SUDOKU_GENERATE=$ship/generate SUDOKU_SITE=web node --test --test-reporter=spec ./*.test.js
# For its check that the plain loop and the library agree. The times are not judged.
node race.js
