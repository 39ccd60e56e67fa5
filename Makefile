# make                  the shared library and the archive, in target/ship
# make run [FILE=...]   checks a file of boards
# make bench            the speed tables; `make bench-peers` races other crates
# make install          and `uninstall`, with PREFIX, LIBDIR and DESTDIR
# make dist             a tarball of the installed files, in target/dist
#
# To build for another system, set TARGET to its Rust name and CC to its C compiler.

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
CFLAGS ?= -O2
CXXFLAGS ?= -O2
FILE = examples/boards.txt
TARGET =

VERSION := $(shell sed -n '/^version = /{s/.*"\(.*\)"/\1/p;q;}' Cargo.toml)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
OUT := $(CARGO_TARGET_DIR)/$(if $(TARGET),$(TARGET)/)ship
SOURCES := $(shell find src) include/sudoku.h build.rs Cargo.toml Cargo.lock Makefile \
    packaging/no-unwind-tables.ld

ifneq ($(findstring windows,$(TARGET)),)
SHARED := sudoku.dll
SONAME := $(SHARED)
else
SHARED := libsudoku.so
SONAME := $(SHARED).$(MAJOR)
# `-z defs` fails the link if a panic is reachable: see src/lib.rs. A DLL's link does so anyway.
SHIP_FLAGS := -C link-arg=-Wl,-soname,$(SONAME) -C link-arg=-Wl,-z,defs \
    -C link-arg=-Wl,-T,packaging/no-unwind-tables.ld
endif
ifneq ($(TARGET),)
SHIP_FLAGS += -C linker=$(firstword $(CC))
endif

# A user's path as one word of the shell. Not every shell expands the ~ in FILE=~/boards.txt.
quote = '$(subst ','\'',$(if $(filter ~/%,$(firstword $1)),$(HOME)$(subst ^~,,^$1),$1))'

.PHONY: all shared static run bench bench-peers install uninstall dist clean
.DELETE_ON_ERROR:

all: shared static
shared: $(OUT)/$(SHARED)
static: $(OUT)/libsudoku.a

# `cargo rustc`, because `cargo build` skips LTO for a crate that is also an rlib. Cargo runs only
# when a source is newer, so `sudo make install` after `make` does without it.
$(OUT)/$(SHARED): $(SOURCES)
	$(CARGO) rustc --profile ship --lib --crate-type cdylib $(if $(TARGET),--target $(TARGET)) -- \
	    --cfg sudoku_ship -C strip=symbols --emit obj=$(OUT)/sudoku.o $(SHIP_FLAGS)
	@test -e $(OUT)/$(SONAME) || ln -sf $(SHARED) $(OUT)/$(SONAME)
	@touch $@

# Cargo writes the header again if it is missing.
include/sudoku.h:

# The very object that the shared library is linked from. Cargo's own archives also hold Rust's
# runtime, which replaces parts of the host's libm and collides with other Rust archives.
$(OUT)/libsudoku.a: $(OUT)/$(SHARED)
	$(AR) crs $@ $(OUT)/sudoku.o

EXAMPLE_LIBS = -L$(OUT) -lsudoku
EXAMPLE_FLAGS = -Iinclude $(EXAMPLE_LIBS) -Wl,-rpath,'$$ORIGIN' $(LDFLAGS)
$(OUT)/dlopen: EXAMPLE_LIBS = -ldl

# An example appears in one step, because tests run it while others are still making it.
$(OUT)/%: examples/%.c $(OUT)/$(SHARED)
	$(CC) $(CFLAGS) $< $(EXAMPLE_FLAGS) -o $@.$$$$ && mv -f $@.$$$$ $@

$(OUT)/%: examples/%.cpp $(OUT)/$(SHARED)
	$(CXX) $(CXXFLAGS) $< $(EXAMPLE_FLAGS) -o $@.$$$$ && mv -f $@.$$$$ $@

run: $(OUT)/validate
	@$< $(call quote,$(value FILE))

SUDOKU_DATA ?= $(wildcard $(CURDIR)/../shared/data)
BENCH_ENV = $(if $(SUDOKU_DATA),SUDOKU_DATA=$(call quote,$(SUDOKU_DATA)))

bench: shared
	$(BENCH_ENV) $(CARGO) bench --bench speed

# The peers are tuned for this CPU. The library, built first, is not.
bench-peers: shared
	$(BENCH_ENV) RUSTFLAGS="-C target-cpu=native" \
	    $(CARGO) run --release --manifest-path benches/peers/Cargo.toml

PREFIX ?= /usr/local
LIBDIR ?= lib
INSTALLER = OUT=$(OUT) VERSION=$(VERSION) SONAME=$(SONAME) sh packaging/install.sh
PLACES = $(call quote,$(DESTDIR)) $(call quote,$(PREFIX)) $(call quote,$(LIBDIR))

install: all
	$(INSTALLER) install $(PLACES)

uninstall:
	$(INSTALLER) uninstall $(PLACES)

DIST = libsudoku-$(VERSION)-$(or $(TARGET),$(shell $(CARGO) -vV | sed -n 's/^host: //p'))

dist: all
	$(INSTALLER) dist $(CARGO_TARGET_DIR)/dist/$(DIST)

clean:
	$(CARGO) clean
