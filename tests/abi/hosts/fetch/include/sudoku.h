/* The game's own header, which hides the library's <sudoku.h>. */
#define TITLE "A game"
