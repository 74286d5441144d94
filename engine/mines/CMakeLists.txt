quadrille_engine_library(mines core)
