quadrille_engine_library(sudoku core)
target_link_libraries(sudoku PRIVATE highway boost_headers)

# The techniques are most of the download, and a player waits for them only milliseconds.
if(EMSCRIPTEN)
  file(GLOB techniques CONFIGURE_DEPENDS techniques/*.cpp)
  list(FILTER techniques EXCLUDE REGEX "implications")
  set_source_files_properties(${techniques} diagnosis.cpp example.cpp generator.cpp hint.cpp
    rating.cpp teacher.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # Nor does anyone wait for a move or a file.
  file(GLOB formats CONFIGURE_DEPENDS formats/*.cpp)
  set_source_files_properties(${formats} game.cpp move.cpp progress.cpp
    PROPERTIES COMPILE_OPTIONS -Oz)
endif()
