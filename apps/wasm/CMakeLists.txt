# Standalone modules need no generated JavaScript: web/engine/instance.ts is all the glue.
add_library(wasm_module OBJECT module.cpp)
target_link_libraries(wasm_module PRIVATE api)
quadrille_optimize_lightly(wasm_module)

# A module of what `add_<name>` adds to the engine. The linker leaves out all that it does not reach.
function(quadrille_module name game)
  add_executable(${name}_wasm game.cpp)
  set_target_properties(${name}_wasm PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_definitions(${name}_wasm PRIVATE QUADRILLE_ADD_GAME=add_${name})
  target_link_libraries(${name}_wasm PRIVATE wasm_module api_${game})
  target_link_options(${name}_wasm PRIVATE
    ${QUADRILLE_MODULE_OPTIONS} -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_quadrille_call,_malloc,_free)
  set_property(GLOBAL APPEND PROPERTY QUADRILLE_MODULES ${name}_wasm)
endfunction()

foreach(game IN LISTS QUADRILLE_GAMES)
  quadrille_module(${game} ${game})
  quadrille_module(${game}_rules ${game})
endforeach()
quadrille_module(readers readers)

configure_file(${PROJECT_SOURCE_DIR}/engine/omok/solve/network/omok.network ${PROJECT_BINARY_DIR} COPYONLY)
