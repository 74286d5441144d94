set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A designated initializer that leaves out a field means its default.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# Fused multiply-adds would make a seeded result depend on the processor.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  # Emscripten would first build its graphics and sound libraries, which nothing here calls.
  add_link_options(-fwasm-exceptions -sAUTO_NATIVE_LIBRARIES=0)
  set(QUADRILLE_MODULE_OPTIONS -Wno-version-check --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sINITIAL_HEAP=2MB -sSTACK_SIZE=2MB)
else()
  # GCC's guess is wrong for every std::variant of a string once that is inlined.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  # GCC would spend a tenth of its time collecting garbage, to save a tenth of its memory.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
  # Any processor since 2011. It brings popcnt; wider vectors are chosen at run time.
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_compile_options(-march=x86-64-v2)
  endif()
endif()

if(WIN32)
  enable_language(RC)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
  # Of its compiler it needs no DLL, and its threads get the stack that they have on Linux.
  add_link_options(-static -s -Wl,--stack,8388608,--no-insert-timestamp)
  set(CMAKE_CXX_STANDARD_LIBRARIES "-lstdc++exp ${CMAKE_CXX_STANDARD_LIBRARIES}")  # For <print>.
elseif(NOT EMSCRIPTEN)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
  add_link_options(-fuse-ld=lld)
endif()

option(QUADRILLE_SANITIZE "Build with the address and undefined-behavior sanitizers" OFF)
if(QUADRILLE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# With relative paths in its keys, the cache also serves a second checkout. In depend mode a miss
# costs no extra run of the preprocessor.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE} base_dir=${PROJECT_SOURCE_DIR} hash_dir=false
    compiler_check=content depend_mode=true)
endif()

# Makes one unit (Units.cmake) of the sources in these folders and below them.
function(quadrille_join_folders group)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

# For code that is never hot, such as JSON glue and tests: quicker to build and smaller to load.
function(quadrille_optimize_lightly target)
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>)
endfunction()
