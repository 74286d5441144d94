# Apart, so that the tournament engine, which needs no more, is one file without ICU.
add_library(cli_input STATIC framework/input.cpp)
target_link_libraries(cli_input PUBLIC io platform)

# What every command shares.
file(GLOB_RECURSE framework CONFIGURE_DEPENDS framework/*.cpp)
list(FILTER framework EXCLUDE REGEX /input.cpp$)
add_library(cli STATIC ${framework})
target_compile_definitions(cli PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PUBLIC api cli_input PRIVATE icu cli_headers)
# Parsing arguments is never hot, and optimizing CLI11 takes most of a minute.
set_source_files_properties(framework/command.cpp PROPERTIES COMPILE_OPTIONS "-O0;-D_GLIBCXX_NO_ASSERTIONS")

file(GLOB_RECURSE commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(quadrille main.cpp ${commands})
target_link_libraries(quadrille PRIVATE cli api_all boost_headers omok_native server)
quadrille_optimize_lightly(quadrille)
quadrille_embed(quadrille fifteen_pictures.inc web/games/fifteen/pictures/*.svg)
quadrille_embed(quadrille fifteen_wordings.inc web/locales/*/fifteen-page.json)
quadrille_embed(quadrille fifteen_style_sheets.inc web/games/fifteen/no-script/*.css)
add_dependencies(programs quadrille)
install(TARGETS quadrille)

if(WIN32)
  return()
endif()
set(manual ${CMAKE_CURRENT_BINARY_DIR}/quadrille.1)
add_custom_command(TARGET quadrille POST_BUILD COMMAND quadrille --manual > ${manual} VERBATIM)
install(FILES ${manual} DESTINATION share/man/man1)
install(FILES completions/quadrille.bash DESTINATION share/bash-completion/completions RENAME quadrille)
install(FILES completions/quadrille.zsh DESTINATION share/zsh/site-functions RENAME _quadrille)
install(FILES completions/quadrille.fish DESTINATION share/fish/vendor_completions.d)
