quadrille_engine_library(fifteen io)

# Nobody waits for a file, and the browser must load its reader first.
if(EMSCRIPTEN)
  file(GLOB_RECURSE cold CONFIGURE_DEPENDS formats/*.cpp)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
