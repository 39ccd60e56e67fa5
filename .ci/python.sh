# The Python package, installed and tested outside the checkout.
source .ci/common.sh

make -s wheel "$ship/generate" >/dev/null
export SUDOKU_GENERATE=$ship/generate PYTHONDONTWRITEBYTECODE=1
wheel=("$CARGO_TARGET_DIR/dist/libsudoku-$version"-*.whl)
checkout=$PWD
cp -r packaging/python/{tests,README.md} examples/python/grade.py benches/numpy_race.py "$scratch"
cd "$scratch"

# fresh FOLDER PACKAGE: a new environment with that package and what it asks for.
fresh() {
    python -m venv --without-pip "$1"
    pip --python "$1/bin/python" install --quiet --disable-pip-version-check --no-compile "$2"
}

echo "--- the wheel, without numpy"
fresh wheel "${wheel[0]}"
cmp wheel/lib/*/site-packages/libsudoku/native.so "$ship/libsudoku.so"
expect "$version True" wheel/bin/python -c \
    'import libsudoku as s; print(s.__version__, s.is_valid(s.generate().solution))'
refuse "pip install numpy" wheel/bin/python -c 'from libsudoku import score'

echo "--- with numpy"
PYTHONPATH=$(echo "$scratch"/wheel/lib/*/site-packages)
export PYTHONPATH
python -m pytest -q -p no:cacheprovider --doctest-glob=README.md tests README.md
expect "1.00 OK
0.90 INCOMPLETE
0.00 INCOMPLETE
0.00 GIVEN_CHANGED" python grade.py
# For its check that numpy and the library agree. The times are not judged.
python numpy_race.py
unset PYTHONPATH

echo "--- from a git URL"
fresh git "git+file://$checkout#subdirectory=packaging/python"
expect "$("$SUDOKU_GENERATE" 1 hard 7)" git/bin/python -c \
    'import libsudoku; print(libsudoku.generate(7, level="hard").puzzle)'
