add_executable(omok_wasm_brain EXCLUDE_FROM_ALL wasm_brain.cpp)
if(EMSCRIPTEN)
  set(parts brain coordinates settings thinker)
  list(TRANSFORM parts REPLACE .+ ${PROJECT_SOURCE_DIR}/apps/pbrain/\\0.cpp)
  target_sources(omok_wasm_brain PRIVATE ${parts})
  set_target_properties(omok_wasm_brain PROPERTIES SUFFIX .wasm)
  target_link_libraries(omok_wasm_brain PRIVATE omok_native)
  target_link_options(omok_wasm_brain PRIVATE
    -Wno-version-check -sSTANDALONE_WASM -sSTACK_SIZE=2MB -sINITIAL_HEAP=64MB)
  return()
endif()
target_link_libraries(omok_wasm_brain PRIVATE brain)

add_executable(omok_levels levels.cpp)
target_link_libraries(omok_levels PRIVATE omok_native)
quadrille_optimize_lightly(omok_levels)

add_library(omok_cpu_clock MODULE cpu_clock.cpp)
set_target_properties(omok_cpu_clock PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
