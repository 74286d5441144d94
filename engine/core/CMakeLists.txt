quadrille_engine_library(core)

# What the searches use of it is in its headers.
if(EMSCRIPTEN)
  quadrille_optimize_lightly(core)
endif()
