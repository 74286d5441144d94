// time_kinds reads pairs of lines, a puzzle's f-puzzles JSON and its solution. For each it prints
// the CPU milliseconds taken to read the puzzle, solve it and prove it unique.

#include <ctime>
#include <iostream>
#include <string>

#include "solve_all.h"

int main() {
  for (std::string puzzle, solution;
       std::getline(std::cin, puzzle) && std::getline(std::cin, solution);) {
    const std::clock_t start = std::clock();
    if (!solves_to(puzzle.c_str(), solution.c_str())) {
      std::cerr << "time_kinds: " << solution << " was not proved to be the only solution\n";
      return 1;
    }
    std::cout << 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC << '\n';
  }
}
