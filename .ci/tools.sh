# Installs what the other jobs need: Debian's packages on the system, the rest under target/tools.
source .ci/common.sh

debian=(
    gcc g++ make clang tcc cmake pkg-config valgrind shellcheck
    luajit mono-mcs mono-runtime
    gcc-12-multilib gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    gcc-mingw-w64-x86-64-win32 gcc-mingw-w64-i686-win32 wine wine64 wine32:i386
    bochs bochs-term bochsbios vgabios
)

retry() {
    "$@" || { sleep 10 && "$@"; } || { sleep 30 && "$@"; }
}

install_debian() {
    local states
    if states=$(dpkg-query -Wf '${db:Status-Status}\n' "${debian[@]}" 2>/dev/null) &&
        [ "$(sort -u <<<"$states")" = installed ]; then
        return
    fi
    dpkg --add-architecture i386
    retry apt-get update -qq
    DEBIAN_FRONTEND=noninteractive retry apt-get install -y -qq --no-install-recommends \
        -o Dpkg::Use-Pty=0 "${debian[@]}" >/dev/null
}

install_debian

command -v cargo-fuzz ||
    retry cargo install --quiet --locked --debug --root "$tools/cargo" cargo-fuzz@0.13.2

python3 -m venv "$tools/python"
retry pip install --quiet ruff==0.14.0 mypy==1.18.2 numpy==2.3.3

rust=$(rustc --version | cut -d ' ' -f 2)
retry micromamba create --quiet --yes --prefix "$tools/conda" --override-channels \
    --channel conda-forge --no-deps "rust-src=$rust" sysroot_linux-64=2.12
