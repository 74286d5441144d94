quadrille_engine_library(mines core)

# In the browser a small download matters more than the last of the speed.
if(EMSCRIPTEN)
  quadrille_optimize_lightly(mines)
  set_source_files_properties(diagram.cpp endgame.cpp frontier.cpp knowledge.cpp tally.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
endif()
