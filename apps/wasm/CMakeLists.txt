# Standalone modules need no generated JavaScript: web/engine/instance.ts is all the glue.
add_library(wasm_module OBJECT module.cpp)
target_link_libraries(wasm_module PRIVATE api)
quadrille_optimize_lightly(wasm_module)

# One for each game, and one with the readers of all their files.
foreach(game IN LISTS QUADRILLE_GAMES ITEMS readers)
  add_executable(${game}_wasm game.cpp)
  set_target_properties(${game}_wasm PROPERTIES
    OUTPUT_NAME ${game} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_definitions(${game}_wasm PRIVATE QUADRILLE_ADD_GAME=add_${game})
  target_link_libraries(${game}_wasm PRIVATE wasm_module api_${game})
  target_link_options(${game}_wasm PRIVATE
    -Wno-version-check --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    -sINITIAL_HEAP=2MB -sSTACK_SIZE=2MB -sEXPORTED_FUNCTIONS=_quadrille_call,_malloc,_free)
endforeach()
