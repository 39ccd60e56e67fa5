# make                  the shared library and the archive, in target/ship
# make run [FILE=...]   checks a file of boards
# make bench            the speed tables; `make bench-peers` races other crates
# make install          and `uninstall`, with PREFIX, LIBDIR and DESTDIR
# make dist             a tarball of the installed files, in target/dist
# make wheel            the Python package, in target/dist
# make npm              the JavaScript package, in target/dist
# make web [PORT=8000]  serves a game that uses it
#
# To build for another system, set TARGET to its Rust name and CC to its C compiler.

CARGO ?= cargo
RUSTC ?= rustc
PYTHON ?= python3
NPM ?= npm
PORT ?= 8000
CFLAGS ?= -O2
CXXFLAGS ?= -O2
FILE = examples/boards.txt
TARGET =

# A user's path, and the same as one word of the shell. Not every shell expands the ~ in FILE=~/x.
home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(subst ^~,,^$1),$1)
quote = '$(subst ','\'',$(call home,$1))'

# Cargo is told this folder, whatever its own settings say, so that make finds what it built.
override CARGO_TARGET_DIR := $(call home,$(or $(CARGO_TARGET_DIR),target))
export CARGO_TARGET_DIR
ifneq ($(shell printf %s $(call quote,$(CARGO_TARGET_DIR)) | grep -c '[] 	!"%&'\''()*,:;<=>?[\`|~]'),0)
$(error make cannot use CARGO_TARGET_DIR=$(CARGO_TARGET_DIR): it has a space or a special character)
endif

VERSION := $(shell sed -n '/^version = /{s/.*"\(.*\)"/\1/p;q;}' Cargo.toml)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
OUT := $(CARGO_TARGET_DIR)/$(if $(TARGET),$(TARGET)/)ship
SOURCES := $(shell find src) build.rs Cargo.toml Cargo.lock Makefile packaging/ship.args \
    packaging/systems.mk

include packaging/systems.mk

.PHONY: all shared static run bench bench-peers install uninstall dist wheel npm site web clean
.DELETE_ON_ERROR:

all: $(if $(SHARED),shared) static
shared: $(OUT)/$(SHARED)
static: $(OUT)/$(ARCHIVE)

# Each system has a folder of cargo's to itself, so that several can be built at once.
WORK := $(OUT)/cargo
TRIPLE = $(or $(TARGET),$(shell $(CARGO) -vV | sed -n 's/^host: //p'))
LINKER = $(if $(TARGET),$(if $(filter-out default,$(origin CC)),$(CC)))

# $(call ship,CRATE_TYPE,FLAGS). Unless told otherwise, Rust makes no shared library for musl.
define ship
@mkdir -p $(WORK) && $(RUSTC) --print cfg --target $(TRIPLE) >$(WORK)/cfg
$(if $(findstring musl,$(TRIPLE)),RUSTFLAGS="$$RUSTFLAGS -Ctarget-feature=-crt-static") \
    CARGO_BUILD_BUILD_DIR=$(WORK) $(CARGO) rustc --target-dir $(WORK) --target $(TRIPLE) \
    --crate-type $1 $(shell grep '^-' packaging/ship.args) \
    --emit obj=$(WORK)/sudoku.o $(RUSTC_FLAGS) $2
endef
LINKING = $(addprefix -Clinker=,$(firstword $(LINKER))) \
    $(addprefix -Clink-arg=,$(wordlist 2,99,$(LINKER)) $(LINK_FLAGS) $(LDFLAGS))

# Cargo runs only when a source is newer, so `sudo make install` after `make` does without it.
ifneq ($(SHARED),)
$(OUT)/$(SHARED): $(SOURCES)
	$(call ship,cdylib,$(LINKING))
	@# WebAssembly's linker would make an import of the function that src/lib.rs must not reach.
	@! grep -q sudoku_has_a_reachable_panic $(WORK)/$(TRIPLE)/ship/$(SHARED) || \
	    { echo "error: $@ can reach a panic" >&2; exit 1; }
	$(if $(IMPORTS),cp $(WORK)/$(TRIPLE)/ship/$(IMPORTS) $(OUT)/$(LINKED))
	$(if $(filter-out $(SHARED),$(SONAME)),@ln -sf $(SHARED) $(OUT)/$(SONAME))
	@cp $(WORK)/$(TRIPLE)/ship/$(SHARED) $@.$$$$ && mv -f $@.$$$$ $@
endif

# The very object that the shared library is linked from. Cargo's own archives also hold Rust's
# runtime, which replaces parts of the host's libm and collides with other Rust archives.
$(OUT)/$(ARCHIVE): $(if $(SHARED),$(OUT)/$(SHARED),$(SOURCES))
	$(if $(SHARED),,$(call ship,staticlib))
	$(AR) crs $@ $(WORK)/sudoku.o

include/sudoku.h:
	$(CARGO) check

EXAMPLE_LIBS = -L$(OUT) -lsudoku
EXAMPLE_FLAGS = -Iinclude $(EXAMPLE_LIBS) -Wl,-rpath,'$(ORIGIN)' $(LDFLAGS)
$(OUT)/dlopen: EXAMPLE_LIBS = -ldl

# An example appears in one step, because tests run it while others are still making it.
$(OUT)/%: examples/%.c include/sudoku.h $(OUT)/$(SHARED)
	$(CC) $(CFLAGS) $< $(EXAMPLE_FLAGS) -o $@.$$$$ && mv -f $@.$$$$ $@

$(OUT)/%: examples/%.cpp include/sudoku.h $(OUT)/$(SHARED)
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
FACTS = OUT WORK VERSION SHARED REAL SONAME LINKED ARCHIVE DROP_UNUSED
INSTALLER = $(foreach fact,$(FACTS),$(fact)=$($(fact))) sh packaging/install.sh
PLACES = $(call quote,$(DESTDIR)) $(call quote,$(PREFIX)) $(call quote,$(LIBDIR))

install: all include/sudoku.h
	$(INSTALLER) install $(PLACES)

uninstall:
	$(INSTALLER) uninstall $(PLACES)

dist: all include/sudoku.h
	$(INSTALLER) dist $(CARGO_TARGET_DIR)/dist/libsudoku-$(VERSION)-$(TRIPLE)

wheel: shared include/sudoku.h
	SUDOKU_LIBRARY=$(call quote,$(abspath $(OUT)/$(SHARED))) $(PYTHON) -m pip wheel --no-deps \
	    --disable-pip-version-check --wheel-dir $(CARGO_TARGET_DIR)/dist ./packaging/python

WASM := wasm32-unknown-unknown
TARBALL := $(CARGO_TARGET_DIR)/dist/libsudoku-$(VERSION).tgz
SITE := $(CARGO_TARGET_DIR)/web

packaging/npm/node_modules: packaging/npm/package-lock.json
	cd packaging/npm && $(NPM) ci --include=dev --ignore-scripts --no-audit --no-fund
	@touch $@

npm: packaging/npm/node_modules include/sudoku.h
	@sh packaging/with-target.sh $(WASM) $(MAKE) shared TARGET=$(WASM) CC= LDFLAGS=
	@mkdir -p $(dir $(TARBALL))
	cd packaging/npm && SUDOKU_WASM=$(call quote,$(abspath $(CARGO_TARGET_DIR)))/$(WASM)/ship/sudoku.wasm \
	    $(NPM) pack --loglevel=warn --pack-destination $(call quote,$(abspath $(dir $(TARBALL))))

# The page and the package: static files, for any web server.
site: npm
	rm -rf $(SITE) && cp -R examples/web $(SITE) && mkdir $(SITE)/libsudoku
	tar -xzf $(TARBALL) -C $(SITE)/libsudoku --strip-components=2 package/dist

web: site
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory $(SITE) $(PORT)

clean:
	$(CARGO) clean
