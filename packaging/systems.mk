# What each system calls the library's files, and what its linker must be told.
#
#   SHARED        the shared library as cargo names it; empty where the system has none
#   REAL          its installed name
#   SONAME        the name that programs load it by
#   LINKED        the file that `-lsudoku` finds
#   IMPORTS       cargo's name for a DLL's import library
#   ARCHIVE       the static library
#   DROP_UNUSED   the flag with which a program keeps only the functions that it calls

SYSTEM := $(subst -, ,$(or $(TARGET),$(shell uname -s)))

REAL = $(SHARED)
SONAME = $(SHARED)
LINKED = $(SHARED)
IMPORTS :=
ARCHIVE := libsudoku.a
DROP_UNUSED := -Wl,--gc-sections
RUSTC_FLAGS :=
LINK_FLAGS :=
ORIGIN := $$ORIGIN

ifneq ($(filter none,$(SYSTEM)),)
SHARED :=
# On Arm the tables would pull libgcc's unwinder into the firmware.
RUSTC_FLAGS := -Cforce-unwind-tables=no
else ifneq ($(filter emscripten,$(SYSTEM)),)
SHARED :=
else ifneq ($(filter wasm32,$(SYSTEM)),)
SHARED := sudoku.wasm
RUSTC_FLAGS := -Ctarget-feature=+simd128
else ifneq ($(filter msvc,$(SYSTEM)),)
SHARED := sudoku.dll
IMPORTS := sudoku.dll.lib
LINKED := sudoku.lib
ARCHIVE := sudoku_static.lib
DROP_UNUSED := -OPT:REF
else ifneq ($(filter windows MINGW% MSYS%,$(SYSTEM)),)
SHARED := sudoku.dll
IMPORTS := libsudoku.dll.a
LINKED := $(IMPORTS)
else ifneq ($(filter apple Darwin,$(SYSTEM)),)
SHARED := libsudoku.dylib
REAL := libsudoku.$(VERSION).dylib
SONAME := libsudoku.$(MAJOR).dylib
LINK_FLAGS := -Wl,-install_name,@rpath/$(SONAME) -Wl,-current_version,$(VERSION) \
    -Wl,-compatibility_version,$(MAJOR)
DROP_UNUSED := -Wl,-dead_strip
ORIGIN := @loader_path
else
SHARED := libsudoku.so
# Android packs only files whose names end in .so.
ifeq ($(filter android%,$(SYSTEM)),)
REAL := $(SHARED).$(VERSION)
SONAME := $(SHARED).$(MAJOR)
endif
# `-z defs` fails the link if a panic is reachable: see src/lib.rs.
LINK_FLAGS = -Wl,-soname,$(SONAME) -Wl,-z,defs -lc
endif
