/* A boot sector that goes straight from real mode to long mode, enables the registers in the macro
 * XCR0, reads the rest of the program from the sectors after it, and calls start.
 */
        .set PML4, 0x1000
        .set PDPT, 0x2000
        .set DIRECTORY, 0x3000
        .set WRITABLE, 0x3
        .set HUGE, 0x80
        .set ATA, 0x1f0

        .macro ata register, value
        mov $ATA + \register, %dx
        mov \value, %al
        out %al, %dx
        .endm

        .section .boot, "ax"
        .code16
        .globl boot
boot:   cli
        cld
        xor %ax, %ax
        mov %ax, %ds
        mov %ax, %es
        in $0x92, %al                   /* the A20 gate */
        or $2, %al
        out %al, $0x92

        mov $PML4, %di                  /* map the first 4 MiB to themselves */
        mov $3 * 4096, %cx
        xor %al, %al
        rep stosb
        movl $PDPT | WRITABLE, PML4
        movl $DIRECTORY | WRITABLE, PDPT
        movl $WRITABLE | HUGE, DIRECTORY
        movl $0x200000 | WRITABLE | HUGE, DIRECTORY + 8
        mov $PML4, %eax
        mov %eax, %cr3

        mov $1 << 5 | 1 << 9 | 1 << 18, %eax    /* PAE, OSFXSR, OSXSAVE */
        mov %eax, %cr4
        mov $0xc0000080, %ecx           /* EFER: long mode */
        rdmsr
        or $1 << 8, %eax
        wrmsr
        lgdt descriptors
        mov $1 << 31 | 1 << 1 | 1, %eax /* paging, coprocessor, protection */
        mov %eax, %cr0
        ljmp $8, $long_mode

        .code64
long_mode:
        xor %ecx, %ecx
        xor %edx, %edx
        mov $XCR0, %eax
        xsetbv

        mov $image_start, %edi
        xor %ebx, %ebx
sector: inc %ebx
        ata 2, $1                       /* one sector, */
        ata 3, %bl                      /* at this address, */
        ata 4, %bh
        ata 5, $0
        ata 6, $0xe0                    /* of the first disk, */
        ata 7, $0x20                    /* is to be read */
busy:   in %dx, %al
        and $0x88, %al
        cmp $0x08, %al
        jne busy
        mov $ATA, %dx
        mov $256, %ecx
        rep insw
        cmp $image_end, %edi
        jb sector

        mov $0x400000, %esp
        call start

table:  .quad 0, 0x00209a0000000000     /* one 64-bit code segment */
descriptors:
        .word descriptors - table - 1
        .long table

        .org 510
        .word 0xaa55

        .section .note.GNU-stack, "", @progbits
