file(GLOB_RECURSE formatted CONFIGURE_DEPENDS
  apps/*.h apps/*.cpp bench/*.h bench/*.cpp engine/*.h engine/*.cpp tests/*.h tests/*.cpp)
add_custom_target(format COMMAND clang-format -i ${formatted} COMMENT clang-format VERBATIM)
add_custom_target(check_format
  COMMAND clang-format --dry-run --Werror ${formatted} COMMENT clang-format VERBATIM)
