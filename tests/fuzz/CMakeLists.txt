# Every build compiles the targets, for its warnings and clang-tidy. The sanitizer build also links
# each with libFuzzer, as fuzz_NAME.
function(quadrille_fuzz_objects name source)
  add_library(${name} OBJECT ${source})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/apps ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(NOT QUADRILLE_SANITIZE)
    target_compile_options(${name} PRIVATE -O0)
  endif()
endfunction()

function(quadrille_fuzzer name)
  quadrille_fuzz_objects(fuzzed_${name} ${name}.cpp ${ARGN})
  if(QUADRILLE_SANITIZE)
    # Of an inline function the linker keeps the first copy, so this one must count coverage too.
    target_compile_options(fuzzed_${name} PRIVATE -fsanitize=fuzzer-no-link)
    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzzed_${name} fuzz_entry ${ARGN})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endif()
endfunction()

quadrille_fuzz_objects(fuzz_entry fuzzer.cpp)
quadrille_fuzz_objects(json_mutator json_mutator.cpp api)

quadrille_fuzzer(record api json_mutator ${QUADRILLE_GAMES})
quadrille_fuzzer(sudoku sudoku)
quadrille_fuzzer(fpuzzles sudoku api json_mutator)
quadrille_fuzzer(mines mines)
quadrille_fuzzer(fifteen fifteen)
quadrille_fuzzer(omok omok)
quadrille_fuzzer(pbrain brain)
quadrille_fuzzer(api api_all json_mutator)
quadrille_fuzzer(request server api omok boost_headers)
