# The examples for other languages, against an installed library.
source .ci/common.sh

make -s install PREFIX="$scratch"
export LD_LIBRARY_PATH=$scratch/lib PYTHONPATH=examples/python LUA_PATH='examples/lua/?.lua'

python3 .ci/declarations.py

gcc "${strict_c[@]}" -Iinclude examples/dlopen.c -ldl -o "$scratch/dlopen"
expect "load 1: $conflict
load 2: $conflict" valgrind --quiet --error-exitcode=1 "$scratch/dlopen"
unloads=$(LD_DEBUG=files "$scratch/dlopen" 2>&1 | grep -c 'libsudoku.*destroying link map')
((unloads == 2)) || fail "dlclose unloaded the library $unloads times of 2"

expect " 989000 ok
  10000 a digit repeats
   1000 a cell is still blank" python3 examples/python/grade.py
# For its check that numpy and the library agree. The times are not judged.
python3 benches/numpy_race.py

expect "box 1: r1c1 and r3c3
not valid" luajit examples/lua/moves.lua

mcs -warn:4 -warnaserror -out:"$scratch/conflicts.exe" examples/csharp/*.cs
expect "a digit repeats
paint cell 0 red
paint cell 20 red
$conflict" mono "$scratch/conflicts.exe"
