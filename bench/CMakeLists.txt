# A benchmark's native programs are declared in its own folder.
file(GLOB benchmarks CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS benchmarks)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
