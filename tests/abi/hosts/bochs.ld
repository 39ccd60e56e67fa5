/* The BIOS loads the boot sector from a floppy, and the emulator puts the image above the BIOS. */
ENTRY(boot)
SECTIONS {
    .boot 0x7c00 : { KEEP(*(.boot)) }
    .image 0x100000 : { *(.text* .rodata* .data* .got*) }
    .bss : { *(.bss* COMMON) }
    /DISCARD/ : { *(.eh_frame .comment .note*) }
}
