find_package(CLI11 REQUIRED)
find_library(ICONV iconv REQUIRED)
find_package(indicators REQUIRED)
find_package(Threads REQUIRED)

# What every command shares.
file(GLOB_RECURSE framework CONFIGURE_DEPENDS framework/*.cpp)
add_library(cli STATIC ${framework})
target_include_directories(cli PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(cli PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PUBLIC api Threads::Threads PRIVATE CLI11::CLI11 indicators::indicators)
# Parsing arguments is never hot, and optimizing CLI11 takes most of a minute.
set_source_files_properties(framework/command.cpp PROPERTIES COMPILE_OPTIONS -O0)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(quadrille main.cpp ${commands})
target_link_libraries(quadrille PRIVATE cli api_all boost_headers server ${ICONV})
quadrille_optimize_lightly(quadrille)
quadrille_embed(commands/fifteen/export.cpp fifteen_pictures.inc web/games/fifteen/pictures/*.svg)
quadrille_embed(commands/fifteen/export.cpp fifteen_wordings.inc web/locales/*/fifteen-page.json)
add_dependencies(programs quadrille)
install(TARGETS quadrille)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/quadrille.1)
add_custom_command(TARGET quadrille POST_BUILD COMMAND quadrille --manual > ${manual} VERBATIM)
install(FILES ${manual} DESTINATION share/man/man1)
install(FILES completions/quadrille.bash DESTINATION share/bash-completion/completions RENAME quadrille)
install(FILES completions/quadrille.zsh DESTINATION share/zsh/site-functions RENAME _quadrille)
install(FILES completions/quadrille.fish DESTINATION share/fish/vendor_completions.d)
