# Sourced by every job, from the top of the checkout.
set -euo pipefail

# One target directory for every manifest, so that cbindgen is compiled once a profile.
export CARGO_TARGET_DIR=$PWD/target
tools=$CARGO_TARGET_DIR/tools
PATH=$tools/python/bin:$PATH

fail() {
    echo "error: $*" >&2
    exit 1
}
