#pragma once

#include <cstdio>
#include <cstdlib>
#include <source_location>
#include <string_view>

namespace quadrille::fuzz {

// Each target defines this: it hands `input` to a parser, and checks what must hold for any input.
void try_input(std::string_view input);

// A broken promise ends the run as a crash does, so that libFuzzer keeps the input.
inline void require(bool holds, const char* promise,
                    std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::fprintf(stderr, "%s:%u: broken: %s\n", place.file_name(), place.line(), promise);
  std::abort();
}

}  // namespace quadrille::fuzz
