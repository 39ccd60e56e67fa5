#!/bin/sh
# The Makefile's `install`, `uninstall` and `dist`. It sets its FACTS in the environment.
#
#   install.sh install|uninstall DESTDIR PREFIX LIBDIR
#   install.sh dist FOLDER
set -eu
umask 022

# Sets the places that installed files name, and `include` and `lib`, where they are written.
locate() {
    for place; do
        case $place in '~'*)
            echo "$0: cannot expand the ~ in $place: give the whole path" >&2
            exit 1
            ;;
        esac
    done
    case $2 in /* | '') prefix=${2%/} ;; *) prefix=$PWD/${2%/} ;; esac
    case $3 in /*) libdir=${3%/} ;; *) libdir=$prefix/${3%/} ;; esac
    include=$1$prefix/include
    lib=$1$libdir
}

# Puts a backslash before each of the characters $1 in $2.
escape() {
    printf '%s\n' "$2" | sed "s/[$1]/\\\\&/g"
}

# Prints the template $1 with the prefix $2 and the library folder $3.
fill() {
    sed -e "s|@PREFIX@|$(escape '\\&|' "$2")|" -e "s|@LIBDIR@|$(escape '\\&|' "$3")|" \
        -e "s|@VERSION@|$VERSION|" -e "s|@MAJOR@|${VERSION%%.*}|" \
        -e "s|@REAL@|$REAL|" -e "s|@SONAME@|$SONAME|" -e "s|@LINKED@|$LINKED|" \
        -e "s|@ARCHIVE@|$ARCHIVE|" -e "s|@DROP_UNUSED@|$DROP_UNUSED|" -e "s|@BITS@|$bits|" \
        "packaging/$1.in"
}

install_shared() {
    install -m 755 "$OUT/$SHARED" "$lib/$REAL"
    if [ "$SONAME" != "$REAL" ]; then
        ln -sf "$REAL" "$lib/$SONAME"
        ln -sf "$SONAME" "$lib/$LINKED"
    elif [ "$LINKED" != "$REAL" ]; then
        install -m 644 "$OUT/$LINKED" "$lib"
    fi
}

# $1 is the prefix as pkg-config should see it.
install_files() {
    bits=$(sed -n 's/^target_pointer_width="\(.*\)"/\1/p' "$WORK/cfg")
    mkdir -p "$include/libsudoku" "$lib/pkgconfig" "$lib/cmake/sudoku"
    install -m 644 include/sudoku.h "$include"
    install -m 644 include/sudoku.h "$include/libsudoku"
    install -m 644 "$OUT/$ARCHIVE" "$lib"
    [ -z "$SHARED" ] || install_shared
    case $libdir in
    "$prefix"/*) pc_libdir="\${prefix}"${libdir#"$prefix"} ;;
    *) pc_libdir=$libdir ;;
    esac
    special="\\\\ #\"'"
    fill sudoku.pc "$(escape "$special" "$1")" "$(escape "$special" "$pc_libdir")" \
        >"$lib/pkgconfig/sudoku.pc"
    for file in sudoku-config.cmake sudoku-config-version.cmake; do
        fill $file "$prefix" "$libdir" >"$lib/cmake/sudoku/$file"
    done
}

case $1 in
install)
    locate "$2" "$3" "$4"
    install_files "$prefix"
    ;;
uninstall)
    locate "$2" "$3" "$4"
    rm -f "$include/sudoku.h" "$lib/$ARCHIVE" "$lib/pkgconfig/sudoku.pc"
    [ -z "$SHARED" ] || rm -f "$lib/$REAL" "$lib/$SONAME" "$lib/$LINKED"
    rm -rf "$include/libsudoku" "$lib/cmake/sudoku"
    ;;
dist)
    rm -rf "$2"
    locate "$2" / lib
    install_files "\${pcfiledir}/../.."
    install -m 644 LICENSE "$2"
    tar -czf "$2.tar.gz" --owner=0 --group=0 --numeric-owner -C "${2%/*}" "${2##*/}"
    rm -r "$2"
    ;;
esac
