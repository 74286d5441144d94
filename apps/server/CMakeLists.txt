find_package(PostgreSQL REQUIRED)
find_package(SQLiteCpp REQUIRED)
set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION)  # SQLiteCpp still links the old name.
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(server STATIC ${sources})
target_include_directories(server PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(server PUBLIC core PRIVATE api ${QUADRILLE_GAMES} boost_headers PostgreSQL::PostgreSQL
  SQLiteCpp Threads::Threads)
quadrille_optimize_lightly(server)
target_compile_definitions(server PRIVATE BOOST_ASIO_NO_DEPRECATED)
quadrille_join_folders(rooms rooms matches)
quadrille_join_folders(rest http site store)
# Beast makes these as slow to compile as a whole unit.
set_source_files_properties(http/connection.cpp http/event_loop.cpp PROPERTIES UNITY_GROUP beast)
file(GLOB loose *.cpp)
set_source_files_properties(${loose} PROPERTIES UNITY_GROUP rest)
