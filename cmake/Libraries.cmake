# Every library, as one of these targets.
foreach(name json highway boost_headers cli_headers icu sqlite)
  add_library(${name} INTERFACE)
endforeach()

if(CMAKE_CROSSCOMPILING)
  # A cross compiler sees no conda header by itself, and must not see them all: conda's iconv.h and
  # crypt.h would hide its own. These libraries are used as headers alone here, so Highway has only
  # the build's own instruction set.
  function(quadrille_link_headers place)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${place})
    foreach(folder IN LISTS ARGN)
      file(CREATE_LINK $ENV{CONDA_PREFIX}/include/${folder} ${PROJECT_BINARY_DIR}/${place}/${folder} SYMBOLIC)
    endforeach()
  endfunction()
  # Apart, since the site's list of licenses is made from the first.
  quadrille_link_headers(include nlohmann hwy boost)
  quadrille_link_headers(include-cli CLI indicators)
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
  target_include_directories(cli_headers SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include-cli)
  # Or else Boost's exceptions would put this checkout's path into what is published.
  target_compile_definitions(boost_headers INTERFACE BOOST_DISABLE_CURRENT_LOCATION)
endif()

if(EMSCRIPTEN)
  target_compile_definitions(json INTERFACE JSON_NO_IO)
elseif(WIN32)
  target_compile_definitions(highway INTERFACE HWY_COMPILE_ONLY_STATIC HWY_DISABLE_PCLMUL_AES)
  include_directories(SYSTEM ${QUADRILLE_WINDOWS_LIBRARIES}/include)
  target_link_libraries(icu INTERFACE ${QUADRILLE_WINDOWS_LIBRARIES}/lib/icuuc.lib)
  target_link_libraries(sqlite INTERFACE ${QUADRILLE_WINDOWS_LIBRARIES}/lib/sqlite3.lib)
else()
  foreach(package CLI11 hwy indicators nlohmann_json PostgreSQL SQLite3)
    find_package(${package} REQUIRED)
  endforeach()
  find_package(ICU REQUIRED COMPONENTS uc)
  find_path(BOOST_HEADERS boost/version.hpp REQUIRED)
  target_link_libraries(json INTERFACE nlohmann_json::nlohmann_json)
  target_link_libraries(highway INTERFACE hwy::hwy)
  target_include_directories(boost_headers SYSTEM INTERFACE ${BOOST_HEADERS})
  target_link_libraries(cli_headers INTERFACE CLI11::CLI11 indicators::indicators)
  target_link_libraries(icu INTERFACE ICU::uc)
  target_link_libraries(sqlite INTERFACE SQLite3::SQLite3)
endif()
