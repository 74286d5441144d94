if(EMSCRIPTEN)
  # The site's module would spend most of an easy puzzle's time on the JSON around it.
  add_executable(sudoku_solve_all solve_all.cpp)
  set_target_properties(sudoku_solve_all PROPERTIES SUFFIX .wasm)
  target_link_libraries(sudoku_solve_all PRIVATE sudoku)
  target_link_options(sudoku_solve_all PRIVATE
    -Wno-version-check --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_solve_all,_solves_to,_malloc
    -sSTACK_SIZE=2MB -sALLOW_MEMORY_GROWTH)
  return()
endif()

add_library(sudoku_timed OBJECT solve_all.cpp)
target_link_libraries(sudoku_timed PUBLIC sudoku)
add_executable(sudoku_time_solvers time_solvers.cpp)
target_link_libraries(sudoku_time_solvers PRIVATE sudoku_timed ${CMAKE_DL_LIBS})
add_executable(sudoku_time_kinds time_kinds.cpp)
target_link_libraries(sudoku_time_kinds PRIVATE sudoku_timed)
