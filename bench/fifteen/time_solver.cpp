// Answers each board on standard input with "LENGTH CPU_SECONDS WALL_SECONDS MOVES". Its argument,
// if any, is the milliseconds for a board. Building tables is reported apart, on standard error.

#include <chrono>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <optional>
#include <string>

#include "core/text.h"
#include "fifteen/rules/notation.h"
#include "fifteen/solve/solver.h"

using namespace quadrille;
using namespace quadrille::fifteen;

namespace {

class Stopwatch {
 public:
  [[nodiscard]] double cpu() const {
    return static_cast<double>(std::clock() - cpu_) / CLOCKS_PER_SEC;
  }
  [[nodiscard]] double wall() const {
    return std::chrono::duration<double>(Budget::Clock::now() - wall_).count();
  }

 private:
  std::clock_t cpu_ = std::clock();
  Budget::Clock::time_point wall_ = Budget::Clock::now();
};

const Tables* tables_for(Size size, std::optional<Tables>& kept) {
  if (!Tables::exist_for(size)) return nullptr;
  if (!kept || kept->size() != size) {
    const Stopwatch building;
    kept.emplace(size, TableSet::kLarge);
    std::fprintf(stderr, "Tables for %s: %.1f MB, built in %.2f CPU seconds\n",
                 to_text(size).c_str(), static_cast<double>(kept->bytes()) / 1e6, building.cpu());
  }
  return &*kept;
}

}  // namespace

int main(int argc, char** argv) {
  const auto time_ms = argc > 1 ? parse_int(argv[1]) : std::nullopt;
  std::optional<Tables> kept;
  for (std::string line; std::getline(std::cin, line);) {
    const Board board = parse_board(line).and_then(require_solvable).value();
    const Tables* tables = tables_for(board.size(), kept);
    const Stopwatch search;
    const Solution solution =
        solve(board, tables,
              time_ms ? Budget::time(std::chrono::milliseconds(*time_ms)) : Budget::unlimited());
    std::printf("%zu %.6f %.6f %s\n", solution.moves.size(), search.cpu(), search.wall(),
                format_path(solution.moves).c_str());
    std::fflush(stdout);
  }
}
