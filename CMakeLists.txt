# For FetchContent and add_subdirectory: gives sudoku::sudoku and sudoku::sudoku_static, as the
# installed package does. Cargo compiles the shipped build to one object, and the host's own
# toolchain links it.

cmake_minimum_required(VERSION 3.19)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(libsudoku VERSION ${version} LANGUAGES C)

set(SUDOKU_RUST_TARGET "" CACHE STRING "Rust's name for the system, if it is not this one")
find_program(SUDOKU_CARGO cargo PATHS ENV CARGO_HOME "$ENV{HOME}/.cargo" PATH_SUFFIXES bin
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(target "${SUDOKU_RUST_TARGET}")
if(NOT target)
  execute_process(COMMAND "${SUDOKU_CARGO}" -vV OUTPUT_VARIABLE about COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" target "${about}")
  set(pointer 4)
  if(target MATCHES "^[^-]*(64|s390x)")
    set(pointer 8)
  endif()
  if(CMAKE_CROSSCOMPILING OR NOT CMAKE_SIZEOF_VOID_P EQUAL pointer)
    message(FATAL_ERROR "This build is not for ${target}. Set SUDOKU_RUST_TARGET to Rust's name "
      "for its system: `rustc --print target-list` shows them.")
  endif()
endif()

set(settings packaging/ship.args Cargo.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${settings})
file(STRINGS packaging/ship.args ship REGEX "^-")
if(target MATCHES "-none")
  # On Arm the tables would pull libgcc's unwinder into the firmware.
  list(APPEND ship -Cforce-unwind-tables=no)
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs)
set(work "${CMAKE_CURRENT_BINARY_DIR}/cargo")
set(object "${work}/sudoku${CMAKE_C_OUTPUT_EXTENSION}")

add_custom_command(OUTPUT "${object}"
  COMMAND "${CMAKE_COMMAND}" -E env "CARGO_BUILD_BUILD_DIR=${work}"
    "${SUDOKU_CARGO}" rustc --target-dir "${work}" --target "${target}" --crate-type staticlib
    ${ship} "--emit=obj=${object}"
  COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${object}"
  DEPENDS ${sources} ${settings} build.rs Cargo.lock
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Compiling libsudoku for ${target}"
  VERBATIM)
# One target owns the command, or a parallel build would run it once for each library.
add_custom_target(libsudoku_object DEPENDS "${object}")

# The real targets are not called `sudoku`, which the host's program may well be.
function(libsudoku_add name kind alias)
  add_library(${name} ${kind} "${object}")
  add_library(${alias} ALIAS ${name})
  add_dependencies(${name} libsudoku_object)
  target_include_directories(${name} INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME sudoku)
endfunction()

libsudoku_add(libsudoku_static STATIC sudoku::sudoku_static)
if(MSVC)
  set_property(TARGET libsudoku_static PROPERTY OUTPUT_NAME sudoku_static)
  target_link_options(libsudoku_static INTERFACE LINKER:-OPT:REF)
elseif(APPLE)
  target_link_options(libsudoku_static INTERFACE LINKER:-dead_strip)
else()
  target_link_options(libsudoku_static INTERFACE LINKER:--gc-sections)
endif()

get_property(has_shared GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared)
  libsudoku_add(libsudoku_shared SHARED sudoku::sudoku)
  if(WIN32)
    set_target_properties(libsudoku_shared PROPERTIES PREFIX "" WINDOWS_EXPORT_ALL_SYMBOLS ON)
  else()
    set_target_properties(libsudoku_shared PROPERTIES
      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  endif()
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # Fails the link if a panic is reachable: see src/lib.rs. Other linkers do so anyway.
    target_link_options(libsudoku_shared PRIVATE LINKER:-z,defs)
  endif()
endif()
