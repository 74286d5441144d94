# The target `tidy` runs clang-tidy on each unit whose object file has changed since it last passed.
set(CLANG_TIDY ${PROJECT_SOURCE_DIR}/.pixi/envs/lint/bin/clang-tidy)
add_custom_target(tidy)

function(quadrille_tidy target source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "OPTIONS;DEPENDS")
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
  set(stamp ${PROJECT_BINARY_DIR}/tidy/${target}/${name}.passed)
  cmake_path(GET stamp PARENT_PATH stamps)
  file(MAKE_DIRECTORY ${stamps})
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CLANG_TIDY} --quiet -p ${PROJECT_BINARY_DIR} --config-file=${PROJECT_SOURCE_DIR}/.clang-tidy
            ${arg_OPTIONS} ${source}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${arg_DEPENDS} ${PROJECT_SOURCE_DIR}/.clang-tidy
    COMMENT "clang-tidy ${name}" VERBATIM)
  target_sources(tidy PRIVATE ${stamp})
endfunction()

foreach(target IN LISTS QUADRILLE_TARGETS)
  get_target_property(units ${target} SOURCES)
  foreach(unit IN LISTS units)
    cmake_path(GET unit FILENAME file)
    quadrille_tidy(${target} ${unit} DEPENDS "$<FILTER:$<TARGET_OBJECTS:${target}>,INCLUDE,/${file}\\.o$>")
  endforeach()

  # This one check passes over included files, so a source that it could concern is also read alone.
  get_target_property(merged ${target} MERGED_SOURCES)
  foreach(source IN LISTS merged)
    file(STRINGS ${source} declarations REGEX "^ *using [A-Za-z0-9_]*::")
    if(declarations)
      quadrille_tidy(${target} ${source} OPTIONS --checks=-*,misc-unused-using-decls DEPENDS ${source})
    endif()
  endforeach()
endforeach()
