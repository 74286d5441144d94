quadrille_engine_library(io core json)
target_link_libraries(io PRIVATE boost_headers)
# It brings streams along, which no module that reads no XML should link.
set_source_files_properties(xml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(EMSCRIPTEN)
  quadrille_optimize_lightly(io)
endif()
