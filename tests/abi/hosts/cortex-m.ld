/* The board has 4 MiB of memory at address 0, which QEMU loads the whole program into. */
ENTRY(start)
SECTIONS {
    .text 0 : { LONG(0x400000) KEEP(*(.vectors)) *(.text* .rodata*) }
    .data : { *(.data*) }
    .bss : { *(.bss* COMMON) }
}
