# The target `site` runs Vite when a module, a web source or a setting has changed.
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS web/*)
file(CONFIGURE OUTPUT site-settings.txt CONTENT "$ENV{QUADRILLE_SITE_URL}\n$ENV{QUADRILLE_SERVER_URL}\n${web_sources}\n")
list(TRANSFORM QUADRILLE_GAMES APPEND _wasm OUTPUT_VARIABLE modules)

set(home_page ${PROJECT_SOURCE_DIR}/dist/share/quadrille/site/index.html)
add_custom_command(OUTPUT ${home_page}
  COMMAND npx vite build --logLevel warn
  DEPENDS ${modules} readers_wasm ${web_sources} ${PROJECT_BINARY_DIR}/site-settings.txt
          vite.config.ts package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Building the site" VERBATIM)
add_custom_target(site DEPENDS ${home_page})
