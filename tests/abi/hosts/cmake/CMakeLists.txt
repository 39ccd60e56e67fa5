# A user's project, built against an installed libsudoku.
cmake_minimum_required(VERSION 3.19)
project(host C)

foreach(version 2 1.99 0.9 0.1...<1)
  find_package(sudoku ${version} QUIET)
  if(sudoku_FOUND)
    message(FATAL_ERROR "libsudoku ${sudoku_VERSION} answered a request for ${version}")
  endif()
endforeach()
find_package(sudoku 1...<2 REQUIRED)
find_package(sudoku 1 REQUIRED)

add_executable(shared ../../../../examples/hello.c)
target_link_libraries(shared sudoku::sudoku)
add_executable(static ../../../../examples/hello.c)
target_link_libraries(static sudoku::sudoku_static)
