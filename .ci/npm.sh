# The npm package, installed and tested outside the checkout, and the page that uses it.
source .ci/common.sh

oldest_rust make -s site
make -s "$ship/generate"
modules=$PWD/packaging/npm/node_modules
PATH=$modules/.bin:$PATH
git ls-files -z '*.js' '*.ts' '*.css' '*.html' 'packaging/*.json' |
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
