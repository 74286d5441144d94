# What the programs add to Omok's engine, and a browser gets in other ways or not at all.
add_library(omok_native STATIC helpers.cpp network.cpp)
target_link_libraries(omok_native PUBLIC cli_input omok)
set_source_files_properties(network.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/engine/omok/solve/network/omok.network
  COMPILE_OPTIONS "-Wno-pedantic;-Wno-c23-extensions")  # For #embed, which C++23 has only as an extension.
