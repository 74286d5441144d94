#include "fuzz/fuzzer.h"

#include <cstddef>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  quadrille::fuzz::try_input({data, size});
  return 0;
}
