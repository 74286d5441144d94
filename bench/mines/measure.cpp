// The engine's side of the Minesweeper benchmarks. Times are CPU seconds.
//   mines_measure odds < POSITIONS.mine      for each position: the time for its odds, and if exact
//   mines_measure autoplay RULE FIRST COUNT  wins, total time, and the time of the slowest game

#include <cstdio>
#include <ctime>
#include <iostream>
#include <iterator>

#include "mines/coach/hint.h"
#include "mines/formats/reader.h"
#include "mines/generate/generator.h"
#include "mines/solve/autoplay.h"

namespace quadrille::mines {
namespace {

double seconds_of(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void time_odds() {
  constexpr int kRepeats = 20;  // One run is too short for the clock.
  FileReader reader;
  const std::string input(std::istreambuf_iterator<char>(std::cin), {});
  for (const auto& [line, document] : read_all(reader, input)) {
    const Position position = position_in(document.value());
    bool exact = true;
    const double seconds = seconds_of([&] {
      for (int repeat = 0; repeat < kRepeats; ++repeat) {
        Budget budget = Budget::nodes(kAdviceNodes);
        exact &= find_odds(position, budget).value().exact;
      }
    });
    std::printf("%g %d\n", seconds / kRepeats, exact ? 1 : 0);
  }
}

// The games of `quadrille mines autoplay --seed 1`, from number `first` on.
void time_autoplay(FirstClick rule, int first, int count) {
  const Plan plan{.size = {30, 16}, .mines = 99, .first_click = rule};
  const Pos start = customary_start(plan);
  Counter counter;
  int wins = 0;
  double total = 0;
  double slowest = 0;
  for (int game = first; game < first + count; ++game) {
    const double seconds = seconds_of([&] {
      Rng rng(1, game);
      const Layout layout = generate(plan, start, rng).value();
      wins += autoplay(plan.size, plan.mines, start, opener_for(layout), counter).won ? 1 : 0;
    });
    total += seconds;
    slowest = std::max(slowest, seconds);
  }
  std::printf("%d %g %g\n", wins, total, slowest);
}

}  // namespace
}  // namespace quadrille::mines

int main(int argc, char** argv) {
  using namespace quadrille::mines;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() == 1 && arguments[0] == "odds") {
    time_odds();
  } else if (arguments.size() == 4 && arguments[0] == "autoplay") {
    time_autoplay(arguments[1] == "modern" ? FirstClick::kOpening : FirstClick::kSafe,
                  std::stoi(arguments[2]), std::stoi(arguments[3]));
  } else {
    std::fputs("usage: mines_measure odds | autoplay classic|modern FIRST COUNT\n", stderr);
    return 2;
  }
}
