// time_solvers [LIBTDOKU] < PUZZLES prints the CPU seconds that our solver, and then tdoku, takes
// to prove every puzzle unique.

#include <dlfcn.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>

#include "solve_all.h"

namespace {

constexpr std::size_t kLineLength = 82;

using Tdoku = std::size_t (*)(const char* puzzle, std::size_t limit, std::uint32_t configuration,
                              char* solution, std::size_t* guesses);

Tdoku load_tdoku(const char* path) {
  void* library = dlopen(path, RTLD_NOW);
  void* solver = library == nullptr ? nullptr : dlsym(library, "TdokuSolverDpllTriadSimd");
  if (solver == nullptr) throw std::runtime_error(dlerror());
  return reinterpret_cast<Tdoku>(solver);
}

int solve_with(Tdoku tdoku, const std::string& lines) {
  std::array<char, kLineLength> solution{};
  std::size_t guesses = 0;
  int unique = 0;
  for (std::size_t at = 0; at + kLineLength <= lines.size(); at += kLineLength) {
    if (tdoku(&lines[at], 2, 0, solution.data(), &guesses) == 1) ++unique;
  }
  return unique;
}

void print_time(int count, const auto& solve) {
  const std::clock_t start = std::clock();
  if (solve() != count) throw std::runtime_error("a puzzle was not proved unique");
  std::printf("%.6f\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::string lines(std::istreambuf_iterator<char>(std::cin), {});
    const auto count = static_cast<int>(lines.size() / kLineLength);
    print_time(count, [&] { return solve_all(lines.data(), count); });
    if (argc > 1) {
      const Tdoku tdoku = load_tdoku(argv[1]);
      print_time(count, [&] { return solve_with(tdoku, lines); });
    }
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "time_solvers: %s\n", failure.what());
    return 1;
  }
}
