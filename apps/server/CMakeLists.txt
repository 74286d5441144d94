find_package(libpqxx REQUIRED)
find_package(SQLiteCpp REQUIRED)
set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION)  # SQLiteCpp still links the old name.
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(server STATIC ${sources})
target_include_directories(server PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(server PUBLIC core PRIVATE api omok boost_headers libpqxx::pqxx SQLiteCpp Threads::Threads)
quadrille_optimize_lightly(server)
target_compile_definitions(server PRIVATE BOOST_ASIO_NO_DEPRECATED)
quadrille_join_folders(all .)
# Beast makes this one file as slow to compile as a unit.
set_source_files_properties(http/event_loop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
