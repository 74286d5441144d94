quadrille_engine_library(sudoku core)
target_link_libraries(sudoku PRIVATE highway boost_headers)
