/* Loads libsudoku at run time, as an engine loads a plugin, then unloads it and does so again. */
#include <stdio.h>
#include <string.h>
#include <sudoku.h> /* for the types and constants: nothing is linked */

#ifdef _WIN32
#include <windows.h>
typedef HMODULE library;
typedef FARPROC symbol;
#define LOAD() LoadLibraryA("sudoku.dll")
#define FIND(handle, name) GetProcAddress(handle, name)
#define UNLOAD(handle) FreeLibrary(handle)
#define WHY() "cannot load sudoku.dll"
#else
#include <dlfcn.h>
#if defined(__APPLE__)
#define NAME "libsudoku.1.dylib"
#elif defined(__ANDROID__)
#define NAME "libsudoku.so"
#else
#define NAME "libsudoku.so.1"
#endif
typedef void *library;
typedef void *symbol;
#define LOAD() dlopen(NAME, RTLD_NOW | RTLD_LOCAL)
#define FIND(handle, name) dlsym(handle, name)
#define UNLOAD(handle) dlclose(handle)
#define WHY() dlerror()
#endif

typedef int(SUDOKU_CALL *check_cells_function)(const sudoku_rules *rules, const void *cells,
                                               size_t size, int format, sudoku_report *report);

int main(void)
{
    int board[9][9] = {{8}, {0}, {0, 0, 8}};
    int round;

    for (round = 1; round <= 2; round++) {
        library sudoku = LOAD();
        symbol address = sudoku ? FIND(sudoku, "sudoku_check_cells") : NULL;
        check_cells_function check_cells;
        sudoku_report report;

        if (!address) {
            fprintf(stderr, "%s\n", WHY());
            return 1;
        }
        memcpy(&check_cells, &address, sizeof check_cells); /* ISO C has no cast for this */
        if (check_cells(NULL, board, sizeof board, sizeof(int), &report) != SUDOKU_OK)
            printf("load %d: %s\n", round, report.message);
        UNLOAD(sudoku);
    }
    return 0;
}
