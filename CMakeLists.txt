cmake_minimum_required(VERSION 3.28)
project(quadrille VERSION 0.1.0 LANGUAGES CXX)

set(QUADRILLE_GAMES sudoku mines fifteen omok)

include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(engine)
if(EMSCRIPTEN)
  add_subdirectory(apps/wasm)
  add_subdirectory(bench/sudoku)
  include(cmake/Site.cmake)
else()
  add_custom_target(programs)  # What is installed, as against tests and benchmarks.
  add_subdirectory(apps/server)
  add_subdirectory(apps/cli)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  include(cmake/Format.cmake)
  include(cmake/Tidy.cmake)
endif()
