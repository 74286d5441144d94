# All that knows the operating system. Each header has a source in each system's folder.
if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS windows/*.cpp)
else()
  file(GLOB sources CONFIGURE_DEPENDS posix/*.cpp)
endif()
add_library(platform STATIC ${sources})
target_include_directories(platform PUBLIC ${PROJECT_SOURCE_DIR}/apps)
find_package(Threads REQUIRED)
target_link_libraries(platform PUBLIC Threads::Threads)
quadrille_optimize_lightly(platform)

if(WIN32)
  target_link_libraries(platform PUBLIC bcrypt iphlpapi mswsock ws2_32)
  # The linker would pass over a resource in a library, so every program gets the object itself.
  add_library(manifest OBJECT windows/program.rc)
  target_link_libraries(platform INTERFACE $<TARGET_OBJECTS:manifest>)
  add_dependencies(platform manifest)
endif()
