if(NOT EMSCRIPTEN)
  add_executable(mines_measure measure.cpp)
  target_link_libraries(mines_measure PRIVATE mines)
endif()
