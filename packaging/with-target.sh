#!/bin/sh
# with-target.sh TARGET COMMAND...: runs the command with a Rust that can build for the target.
# That is the usual one, or else the one that .ci/conda.sh installs.
set -eu

for path in "$PATH" "$PWD/target/tools/conda/bin:$PATH"; do
    if [ -d "$(PATH=$path "${RUSTC:-rustc}" --print target-libdir --target "$1")" ]; then
        shift
        PATH=$path exec "$@"
    fi
done
echo "Rust cannot build for $1 yet. Run: rustup target add $1" >&2
echo "Without rustup, \`bash .ci/conda.sh\` takes one from conda-forge." >&2
exit 1
