# The libraries that the engine uses, as the targets `json`, `highway` and `boost_headers`.
add_library(json INTERFACE)
add_library(highway INTERFACE)
add_library(boost_headers INTERFACE)

if(EMSCRIPTEN)
  # Emscripten sees no conda header by itself, and must not see them all: conda's iconv.h and
  # crypt.h would hide its own. All three libraries are used as headers alone here.
  set(headers ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${headers})
  foreach(folder nlohmann hwy boost)
    file(CREATE_LINK $ENV{CONDA_PREFIX}/include/${folder} ${headers}/${folder} SYMBOLIC)
  endforeach()
  include_directories(SYSTEM ${headers})
  target_compile_definitions(json INTERFACE JSON_NO_IO)
  # Or else Boost's exceptions would put this checkout's path into the site.
  target_compile_definitions(boost_headers INTERFACE BOOST_DISABLE_CURRENT_LOCATION)
else()
  find_package(nlohmann_json REQUIRED)
  find_package(hwy REQUIRED)
  find_path(BOOST_HEADERS boost/version.hpp REQUIRED)
  target_link_libraries(json INTERFACE nlohmann_json::nlohmann_json)
  target_link_libraries(highway INTERFACE hwy::hwy)
  target_include_directories(boost_headers SYSTEM INTERFACE ${BOOST_HEADERS})
endif()
