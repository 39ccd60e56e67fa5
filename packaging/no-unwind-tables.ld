/*
 * Nothing unwinds through the library, which never panics or calls back, and the tables are a
 * tenth of its size. `-C force-unwind-tables=no` does not remove them under LTO. For backtraces,
 * link libsudoku.a or use `cargo build`.
 */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;
