// Puzzles of other kinds: f-puzzles' JSON and links, and Solo's IDs.

#include "sudoku/rules/fpuzzles/fpuzzles.h"

#include "fuzz/reading.h"
#include "sudoku/formats/reader.h"
#include "sudoku/rules/clashes.h"
#include "sudoku/solve/any_kind.h"

void quadrille::fuzz::try_input(std::string_view input) {
  using namespace sudoku;
  constexpr std::int64_t kNodes = 2000;
  check_items(read_in_pieces(PuzzleReader(), input), [](const Puzzle& puzzle) {
    const Setup setup = puzzle.setup();
    const std::string payload = pack_fpuzzles(setup);
    const auto again = unpack_fpuzzles(payload).and_then(read_fpuzzles);
    require(again && pack_fpuzzles(*again) == payload, "a puzzle survives its link");

    const auto found = solve(setup, kNodes);
    if (!found || found->solutions == Solutions::kNone) return;
    require(broken_clues(*setup.rules, found->solution).empty(), "a solution keeps every rule");
  });
}
