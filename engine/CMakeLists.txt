# A library of every source in the current folder and below it.
function(quadrille_engine_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/engine)
  target_link_libraries(${name} PUBLIC ${ARGN})
  quadrille_join_folders(solve solve)
  quadrille_join_folders(formats formats)
  quadrille_join_folders(play rules generate coach)
endfunction()

foreach(folder core io ${QUADRILLE_GAMES} api)
  add_subdirectory(${folder})
endforeach()
