# Standalone modules need no generated JavaScript: web/engine/instance.ts is all the glue.
foreach(game IN LISTS QUADRILLE_GAMES)
  add_executable(${game}_wasm module.cpp)
  set_target_properties(${game}_wasm PROPERTIES
    OUTPUT_NAME ${game} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_definitions(${game}_wasm PRIVATE QUADRILLE_ADD_GAME=add_${game})
  target_link_libraries(${game}_wasm PRIVATE api_${game})
  target_link_options(${game}_wasm PRIVATE
    -Wno-version-check --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    -sINITIAL_HEAP=2MB -sSTACK_SIZE=2MB -sEXPORTED_FUNCTIONS=_quadrille_call,_malloc,_free)
endforeach()
