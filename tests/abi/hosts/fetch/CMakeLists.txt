# A user's project that builds libsudoku itself: from the git URL in FROM, or from that folder.
# Its program is called sudoku, and it has a sudoku.h of its own.
cmake_minimum_required(VERSION 3.19)
project(game C)

if(FROM MATCHES "://")
  include(FetchContent)
  FetchContent_Declare(libsudoku GIT_REPOSITORY "${FROM}" GIT_TAG "${TAG}")
  FetchContent_MakeAvailable(libsudoku)
else()
  add_subdirectory("${FROM}" libsudoku)
endif()

include_directories(include)
add_executable(sudoku main.c)
target_link_libraries(sudoku sudoku::sudoku)
add_executable(sudoku_static main.c)
target_link_libraries(sudoku_static sudoku::sudoku_static)
