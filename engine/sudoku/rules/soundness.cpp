#include "sudoku/rules/soundness.h"

#include <algorithm>

#include "sudoku/rules/clashes.h"

namespace quadrille::sudoku {
namespace {

constexpr int kSmallestSide = 3;

std::unexpected<Error> impossible(const Clue& clue) {
  return fail("sudoku.impossible_clue",
              clue.values.empty() ? "no digits can keep the {rule} at {cell}"
                                  : "no digits can make {value} in the {rule} at {cell}",
              {{"rule", clue.rule->key},
               {"cell", to_text(clue.cells.empty() ? Cell{} : clue.cells.front())},
               {"value", clue.value_or(0)}});
}

}  // namespace

Result<void> check_side(int side) {
  if (side >= kSmallestSide && side <= kLargestSide) return {};
  return fail("sudoku.bad_size", "a grid's size is a number from {least} to {most}",
              {{"least", kSmallestSide}, {"most", kLargestSide}});
}

Result<void> check_regions(const Design& design) {
  for (int index = 0; index < design.side; ++index) {
    const auto region = static_cast<std::uint8_t>(index);
    const auto count = std::ranges::count(design.regions, region);
    if (count == 0 || count == design.side) continue;
    const auto first = std::ranges::find(design.regions, region) - design.regions.begin();
    return fail(
        "sudoku.bad_region", "the region at {cell} has {count} cells instead of {side}",
        {{"cell", to_text(static_cast<Cell>(first))}, {"count", count}, {"side", design.side}});
  }
  return {};
}

// Prose may give a line another meaning, and so excuses all but a cage.
Result<void> check_clues(const Ruleset& rules) {
  const auto is_meant = [&](const Clue& clue) {
    return clue.rule->family == Rule::Family::kCage || rules.design().prose.empty();
  };
  if (rules.design().is_unchecked) return {};
  for (const Clue& clue : rules.design().clues) {
    const bool is_crowded =
        clue.rule->groups == all_of_its_cells && CellSet::from(clue.cells).size() > rules.side();
    if (is_crowded && is_meant(clue)) return impossible(clue);
  }
  for (const BrokenClue& broken : broken_clues(rules, {})) {
    const Clue& clue = rules.design().clues[broken.clue];
    if (is_meant(clue)) return impossible(clue);
  }
  return {};
}

}  // namespace quadrille::sudoku
