find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(server STATIC ${sources})
target_include_directories(server PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(server PUBLIC core PRIVATE api boost_headers Threads::Threads)
quadrille_optimize_lightly(server)
set_source_files_properties(http/event_loop.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_ASIO_NO_DEPRECATED)
