find_package(GTest REQUIRED)

# One program for each folder of engine tests.
function(quadrille_test_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE engine)
  target_link_libraries(test_${name} PRIVATE GTest::gtest_main ${ARGN})
  quadrille_optimize_lightly(test_${name})
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

quadrille_test_program(core api)
quadrille_test_program(formats ${QUADRILLE_GAMES})
quadrille_test_program(contract core ${QUADRILLE_GAMES})
foreach(game IN LISTS QUADRILLE_GAMES)
  quadrille_test_program(${game} ${game})
endforeach()

add_executable(native_api tools/native_api.cpp)
target_link_libraries(native_api PRIVATE api_all)
quadrille_optimize_lightly(native_api)

add_subdirectory(fuzz)
