# Installs from conda-forge, under target/tools: the oldest Rust that Cargo.toml allows, with its
# targets, and an old glibc.
source .ci/common.sh

prebuilt=(
    x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu aarch64-linux-android
    x86_64-apple-darwin x86_64-pc-windows-msvc wasm32-unknown-unknown
)

# install_conda FOLDER PACKAGE...
install_conda() {
    local folder=$tools/$1
    if [ "$(cat "$folder/wanted" 2>/dev/null)" = "$*" ]; then return; fi
    rm -rf "$folder"
    retry micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge \
        --no-deps "${@:2}" >/dev/null
    echo "$*" >"$folder/wanted"
}

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
packages=(rust rust-src "${prebuilt[@]/#/rust-std-}")
install_conda conda "${packages[@]/%/=$oldest}"
install_conda glibc sysroot_linux-64=2.12
