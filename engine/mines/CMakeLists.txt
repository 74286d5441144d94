quadrille_engine_library(mines io)

# In the browser a small download matters more than the last of the speed.
if(EMSCRIPTEN)
  quadrille_optimize_lightly(mines)
  set_source_files_properties(solve/diagram.cpp solve/endgame.cpp solve/frontier.cpp
    solve/knowledge.cpp solve/tally.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
