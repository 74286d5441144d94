# The target `tidy` runs clang-tidy on each source whose object file has changed since it last passed.
set(CLANG_TIDY ${PROJECT_SOURCE_DIR}/.pixi/envs/lint/bin/clang-tidy)

function(quadrille_tidy_directory directory)
  get_property(targets DIRECTORY ${directory} PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${directory})
      cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
      cmake_path(GET source FILENAME file)
      set(stamp ${PROJECT_BINARY_DIR}/tidy/${target}/${name}.passed)
      cmake_path(GET stamp PARENT_PATH stamps)
      file(MAKE_DIRECTORY ${stamps})
      add_custom_command(OUTPUT ${stamp}
        COMMAND ${CLANG_TIDY} --quiet -p ${PROJECT_BINARY_DIR} ${source}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS "$<FILTER:$<TARGET_OBJECTS:${target}>,INCLUDE,/${file}\\.o$>"
                ${PROJECT_SOURCE_DIR}/.clang-tidy
        COMMENT "clang-tidy ${name}" VERBATIM)
      target_sources(tidy PRIVATE ${stamp})
    endforeach()
  endforeach()
  get_property(subdirectories DIRECTORY ${directory} PROPERTY SUBDIRECTORIES)
  foreach(subdirectory IN LISTS subdirectories)
    quadrille_tidy_directory(${subdirectory})
  endforeach()
endfunction()

add_custom_target(tidy)
get_property(top_directories DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTY SUBDIRECTORIES)
foreach(directory IN LISTS top_directories)
  quadrille_tidy_directory(${directory})
endforeach()
