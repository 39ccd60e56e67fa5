# `make` builds the library; see also `run`, `bench`, `install` and `clean`.

CARGO ?= cargo
CFLAGS ?= -O2
PREFIX ?= /usr/local
CARGO_TARGET_DIR ?= target
FILE ?= examples/boards.txt

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SONAME := libsudoku.so.$(firstword $(subst ., ,$(VERSION)))
OUT := $(CARGO_TARGET_DIR)/ship

.PHONY: all shared run bench install clean
all: shared

# `cargo rustc`, because `cargo build` skips LTO for a crate that is also an rlib.
# `-z defs` fails the link if a panic is reachable: see src/lib.rs.
shared:
	$(CARGO) rustc --profile ship --lib --crate-type cdylib -- --cfg sudoku_ship \
	    -C strip=symbols -C link-arg=-Wl,-soname,$(SONAME) -C link-arg=-Wl,-z,defs
	@test -L $(OUT)/$(SONAME) || ln -sf libsudoku.so $(OUT)/$(SONAME)

$(OUT)/%: examples/%.c shared
	$(CC) $(CFLAGS) -Iinclude $< -L$(OUT) -lsudoku -Wl,-rpath,'$$ORIGIN' $(LDFLAGS) -o $@

run: $(OUT)/validate
	@$(OUT)/validate "$(FILE)"

install: shared
	install -d $(PREFIX)/include $(PREFIX)/lib
	install -m 644 include/sudoku.h $(PREFIX)/include
	install -m 755 $(OUT)/libsudoku.so $(PREFIX)/lib/libsudoku.so.$(VERSION)
	ln -sf libsudoku.so.$(VERSION) $(PREFIX)/lib/$(SONAME)
	ln -sf $(SONAME) $(PREFIX)/lib/libsudoku.so

clean:
	$(CARGO) clean
