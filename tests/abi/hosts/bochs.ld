/* The BIOS loads the boot sector from a disk, and that puts the image above the BIOS. */
ENTRY(boot)
SECTIONS {
    .boot 0x7c00 : { KEEP(*(.boot)) }
    .image 0x100000 : { image_start = .; *(.text* .rodata* .data* .got*) image_end = .; }
    .bss : { *(.bss* COMMON) }
    /DISCARD/ : { *(.eh_frame .comment .note*) }
}
