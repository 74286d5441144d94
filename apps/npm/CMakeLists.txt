# The npm package's modules are the command line's own commands, so the two cannot answer differently.
if(NOT EMSCRIPTEN)
  # Only so that clang-tidy reads them.
  add_library(npm_sources OBJECT decoder.cpp module.cpp)
  target_compile_definitions(npm_sources PRIVATE QUADRILLE_ADD_COMMANDS=add_sudoku_commands)
  target_link_libraries(npm_sources PRIVATE cli)
  return()
endif()

set(apps ${PROJECT_SOURCE_DIR}/apps)
file(GLOB framework CONFIGURE_DEPENDS ${apps}/cli/framework/*.cpp ${apps}/platform/posix/*.cpp)
list(FILTER framework EXCLUDE REGEX "/(decoder|network).cpp$")
add_library(cli STATIC decoder.cpp ${framework})
target_include_directories(cli PUBLIC ${apps})
target_compile_definitions(cli PUBLIC QUADRILLE_VERSION="${PROJECT_VERSION}")
target_compile_options(cli PUBLIC -fexperimental-library)  # For std::jthread, though none starts.
target_link_libraries(cli PUBLIC api PRIVATE cli_headers)
quadrille_optimize_lightly(cli)
add_library(cli_input ALIAS cli)
add_subdirectory(${apps}/omok-native omok-native)

add_custom_target(npm_modules)
foreach(game IN LISTS QUADRILLE_GAMES)
  file(GLOB commands CONFIGURE_DEPENDS ${apps}/cli/commands/${game}/*.cpp)
  list(FILTER commands EXCLUDE REGEX /export.cpp$)
  add_executable(${game}_commands module.cpp ${commands})
  set_target_properties(${game}_commands PROPERTIES
    OUTPUT_NAME ${game} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/npm)
  target_compile_definitions(${game}_commands PRIVATE QUADRILLE_ADD_COMMANDS=add_${game}_commands)
  target_link_libraries(${game}_commands PRIVATE cli api_${game} boost_headers omok_native)
  target_link_options(${game}_commands PRIVATE ${QUADRILLE_MODULE_OPTIONS} -sEXPORTED_FUNCTIONS=_quadrille_run,_malloc,_free)
  quadrille_optimize_lightly(${game}_commands)
  add_dependencies(npm_modules ${game}_commands)
endforeach()
