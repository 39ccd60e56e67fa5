# The conformance programs with no operating system and no C library: on a Cortex-M under QEMU, and
# on AVX-512, which few CI machines have and QEMU cannot emulate, under Bochs.
source .ci/platform.sh

hosts=tests/abi/hosts
freestanding=(-ffreestanding -fno-tree-loop-distribute-patterns -static -nostdlib
    "-Wl,--gc-sections,--no-warn-rwx-segments" "$hosts/strings.c")

install_for thumbv7em-none-eabi AR=arm-none-eabi-ar
needs_only '__aeabi_(mem|u?[il]div|l(mul|lsl|lsr|asr)).*' "$lib/libsudoku.a"
build arm-none-eabi-gcc -mcpu=cortex-m4 -std=c99 "${freestanding[@]}" -T $hosts/cortex-m.{ld,c} \
    "$lib/libsudoku.a" -lgcc
conform "" qemu-system-arm -machine mps2-an386 -display none -semihosting -kernel

# boot CPU PROGRAM
boot() (
    cd "$(mktemp -d -p "$scratch")"
    objcopy -O binary -j .image "$2" image
    objcopy -O binary -j .boot "$2" disk
    cat image >>disk
    truncate -s $((4 * 16 * 63 * 512)) disk
    cat >bochsrc <<END
cpu: model=$1, reset_on_triple_fault=0, ips=100000000
megs: 8
romimage: file=/usr/share/bochs/BIOS-bochs-legacy
vgaromimage: file=/usr/share/bochs/VGABIOS-lgpl-latest
ata0-master: type=disk, path=disk, cylinders=4, heads=16, spt=63
boot: disk
display_library: term
sound: driver=dummy
speaker: enabled=0
port_e9_hack: enabled=1
panic: action=fatal
log: log
END
    # Debian's Bochs starts in its debugger, and fails even on a clean shutdown.
    echo continue >commands
    TERM=dumb timeout 300 bochs -q -f bochsrc -rc commands </dev/null >output 2>&1 || true
    if ! grep -aq '^0 of .* checks failed' output; then
        tail -n 40 log output
        fail "$2 under Bochs"
    fi
    grep -aE '^kernels|checks failed' output
)

# prepare XCR0 KERNEL full|quick
prepare() {
    echo "--- Bochs, with XCR0 $1 and the kernel $2"
    build gcc "${freestanding[@]}" -fno-pie -fno-stack-protector -U_FORTIFY_SOURCE -D__NO_INLINE__ \
        -DXCR0="$1" -DKERNEL="\"$2\"" -DLENGTH="\"$3\"" -Wl,--build-id=none \
        -T $hosts/bochs.{ld,S,c} "$ship/libsudoku.a"
}

# Where this machine has that kernel, the job `x86` runs all of it, and far sooner.
prepare 0xe7 avx512 "$(grep -qw avx512vbmi /proc/cpuinfo && echo quick || echo full)"
boot corei7_icelake_u "${programs[0]}"
boot corei7_icelake_u "${programs[1]}"
prepare 0x07 avx2 quick # a system that does not save the wide registers
boot corei7_icelake_u "${programs[0]}"
prepare 0xe7 avx2 quick # AVX-512 without VBMI
boot corei7_skylake_x "${programs[0]}"
