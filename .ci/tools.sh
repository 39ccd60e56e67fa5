# Installs what the other jobs need: Debian's packages on the system, the rest under target/tools.
source .ci/common.sh

debian=(
    gcc g++ make clang lld mold tcc cmake pkg-config valgrind shellcheck
    luajit mono-mcs mono-runtime chromium fonts-dejavu-core
    gcc-12-multilib musl-tools qemu-user
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross
    gcc-mingw-w64-x86-64-win32 gcc-mingw-w64-i686-win32 wine wine64 wine32:i386
    gcc-arm-none-eabi libnewlib-dev qemu-system-arm bochs bochs-term bochsbios vgabios
)
python=(
    ruff==0.14.0 mypy==1.18.2 numpy==2.3.3 pytest==8.4.2 hatchling==1.27.0 types-cffi==1.17.0.20250915
    ziglang==0.14.1
)

install_debian() {
    local states
    if states=$(dpkg-query -Wf '${db:Status-Status}\n' "${debian[@]}" 2>/dev/null) &&
        [ "$(sort -u <<<"$states")" = installed ]; then
        return
    fi
    dpkg --add-architecture i386
    retry apt-get update -qq
    DEBIAN_FRONTEND=noninteractive retry apt-get install -y -qq --no-install-recommends \
        -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io "${debian[@]}" >/dev/null
}

install_others() {
    bash .ci/conda.sh

    python3 -m venv "$tools/python"
    retry pip install --quiet --disable-pip-version-check "${python[@]}"

    command -v cargo-fuzz ||
        retry cargo install --quiet --locked --debug --root "$tools/cargo" cargo-fuzz@0.13.2
}

install_others &
install_debian
wait $!
