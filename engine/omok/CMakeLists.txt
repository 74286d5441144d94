quadrille_engine_library(omok core highway)
