# The examples for other languages, against an installed library.
source .ci/common.sh

make -s install PREFIX="$scratch"
export LD_LIBRARY_PATH=$scratch/lib LUA_PATH='examples/lua/?.lua'

python3 .ci/declarations.py

gcc "${strict_c[@]}" -Iinclude examples/dlopen.c -ldl -o "$scratch/dlopen"
expect "load 1: $conflict
load 2: $conflict" valgrind --quiet --error-exitcode=1 "$scratch/dlopen"
unloads=$(LD_DEBUG=files "$scratch/dlopen" 2>&1 | grep -c 'libsudoku.*destroying link map')
((unloads == 2)) || fail "dlclose unloaded the library $unloads times of 2"

# Both make the same killer, and follow its hints to the end.
killer=$(luajit examples/lua/killer.lua)
[[ $killer == *"r"?"c"?*"Solved" ]] || fail "killer.lua printed $killer"
for example in Conflicts Killer; do
    mcs -warn:4 -warnaserror -out:"$scratch/$example.exe" examples/csharp/{Sudoku,$example}.cs
done
expect "$killer" mono "$scratch/Killer.exe"
expect "a digit repeats
paint cell 0 red
paint cell 20 red
$conflict" mono "$scratch/Conflicts.exe"

moves="box 1: r1c1 and r3c3
not valid"
expect "$moves" luajit examples/lua/moves.lua
echo "--- with only the name that has a version, and only the one that has none"
for name in libsudoku.so.1 libsudoku.so; do
    LD_LIBRARY_PATH=$(mktemp -d -p "$scratch")
    cp "$ship/libsudoku.so" "$LD_LIBRARY_PATH/$name"
    expect "$moves" luajit examples/lua/moves.lua
done
