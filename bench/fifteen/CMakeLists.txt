if(NOT EMSCRIPTEN)
  add_executable(fifteen_time_solver time_solver.cpp)
  target_link_libraries(fifteen_time_solver PRIVATE fifteen)
endif()
