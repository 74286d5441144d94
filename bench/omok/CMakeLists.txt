add_executable(omok_levels levels.cpp)
target_link_libraries(omok_levels PRIVATE omok_native)
quadrille_optimize_lightly(omok_levels)

add_library(omok_cpu_clock MODULE cpu_clock.cpp)
set_target_properties(omok_cpu_clock PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
