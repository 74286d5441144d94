quadrille_engine_library(fifteen io)

# In the browser, what no search runs is built for size.
if(EMSCRIPTEN)
  file(GLOB_RECURSE cold CONFIGURE_DEPENDS formats/*.cpp)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
