quadrille_engine_library(mines core)

# The solver counts bits all the time, and the x86-64 baseline has no instruction for it.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT EMSCRIPTEN)
  target_compile_options(mines PRIVATE -mpopcnt)
endif()

# In the browser a small download matters more than the last of the speed.
if(EMSCRIPTEN)
  quadrille_optimize_lightly(mines)
  set_source_files_properties(diagram.cpp endgame.cpp frontier.cpp knowledge.cpp tally.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
endif()
