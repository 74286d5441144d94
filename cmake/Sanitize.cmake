# What the sanitizer build does to single targets. Its common flags are in Compiler.cmake.

# Coverage steers the fuzzers. Counting it in the searches would draw them away from the parsers,
# and slow down the tests that share this build.
list(TRANSFORM QUADRILLE_GAMES PREPEND api_ OUTPUT_VARIABLE game_apis)
foreach(library core api brain server ${QUADRILLE_GAMES} ${game_apis})
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
file(GLOB_RECURSE searches engine/*.cpp)
list(FILTER searches INCLUDE REGEX "/engine/[a-z]+/solve/")
set_source_files_properties(${searches} TARGET_DIRECTORY ${QUADRILLE_GAMES}
  PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)

# With the sanitizers' checks in it, glue takes longer to optimize than it ever runs.
foreach(target cli quadrille server ${game_apis})
  target_compile_options(${target} PRIVATE -O0)
endforeach()
