quadrille_engine_library(omok io highway boost_headers)
# Highway includes this file once for each instruction set.
set_source_files_properties(solve/network/arithmetic.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Only the search is hot. The rest is built for size, as the browser must load it first.
if(EMSCRIPTEN)
  file(GLOB cold CONFIGURE_DEPENDS coach/*.cpp formats/*.cpp generate/*.cpp
    rules/game.cpp rules/notation.cpp rules/setup.cpp)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
