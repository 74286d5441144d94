quadrille_engine_library(sudoku io)
target_link_libraries(sudoku PRIVATE highway)
# Highway includes this file once for each instruction set.
set_source_files_properties(solve/search.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
quadrille_join_folders(constraints rules/constraints rules/kinds)
quadrille_join_folders(formats rules/fpuzzles)

# The techniques are most of the download, and a player waits for them only milliseconds.
if(EMSCRIPTEN)
  file(GLOB logic CONFIGURE_DEPENDS coach/*.cpp generate/*.cpp solve/rating.cpp solve/ladder.cpp solve/techniques/*.cpp)
  list(FILTER logic EXCLUDE REGEX "implications")
  set_source_files_properties(${logic} PROPERTIES COMPILE_OPTIONS -Os)
  # Nor does anyone wait for a move or a file.
  file(GLOB cold CONFIGURE_DEPENDS formats/*.cpp rules/fpuzzles/*.cpp rules/game.cpp rules/move.cpp rules/symbols.cpp)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
