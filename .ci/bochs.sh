# AVX-512, which few CI machines have and QEMU cannot emulate: the conformance program under Bochs.
source .ci/common.sh

make -s

# boot CPU XCR0 KERNEL full|quick
boot() {
    local folder=$scratch/$1-$2
    mkdir "$folder"
    gcc "${strict_c[@]}" -O2 -ffreestanding -fno-pie -fno-stack-protector -U_FORTIFY_SOURCE \
        -fno-tree-loop-distribute-patterns -D__NO_INLINE__ \
        -DXCR0="$2" -DKERNEL="\"$3\"" -DLENGTH="\"$4\"" \
        -static -nostdlib -Wl,--build-id=none,--no-warn-rwx-segments -T tests/abi/hosts/bare.ld \
        tests/abi/hosts/bare.{S,c} tests/abi/*.c "$ship/libsudoku.a" \
        -o "$folder/program"
    (
        cd "$folder"
        objcopy -O binary -j .image program image
        objcopy -O binary -j .boot program floppy
        truncate -s 1440K floppy
        cat >bochsrc <<END
cpu: model=$1, reset_on_triple_fault=0, ips=100000000
megs: 8
romimage: file=/usr/share/bochs/BIOS-bochs-legacy
vgaromimage: file=/usr/share/bochs/VGABIOS-lgpl-latest
optramimage1: file=image, address=0x100000
floppya: 1_44=floppy, status=inserted
boot: floppy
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
            fail "the conformance program under Bochs, as $1 with XCR0 $2"
        fi
        echo "Bochs, $1 with XCR0 $2: $(grep -aE '^kernels|checks failed' output | xargs)"
    )
}

boot corei7_icelake_u 0xe7 avx512 full
boot corei7_icelake_u 0x07 avx2 quick # a system that does not save the wide registers
boot corei7_skylake_x 0xe7 avx2 quick # AVX-512 without VBMI
