#include "sudoku/rules/ruleset.h"

#include <algorithm>
#include <iterator>

#include "sudoku/rules/implied.h"

namespace quadrille::sudoku {

Ruleset::Ruleset(Design design)
    : design_(std::move(design)),
      geometry_(design_.side, design_.regions),
      is_classic_(design_.side == kSide && design_.clues.empty() && design_.has_plain_boxes() &&
                  !design_.is_unchecked) {
  if (design_.is_unchecked) return;
  for (const Clue& clue : design_.clues) {
    if (clue.rule->groups == nullptr) continue;
    for (const CellSet group : clue.rule->groups(clue, geometry_)) geometry_.keep_apart(group);
  }
  Constraints made;
  for (std::size_t index = 0; index < design_.clues.size(); ++index) {
    const Clue& clue = design_.clues[index];
    if (clue.rule->constrain != nullptr)
      clue.rule->constrain(clue, {geometry_, design_.clues}, made);
    for (auto& constraint : made)
      conditions_.push_back({.constraint = std::move(constraint), .clue = index});
    made.clear();
  }
  stated_count_ = conditions_.size();
  has_only_houses_ =
      conditions_.empty() && std::ranges::all_of(geometry_.cells(), [&](Cell cell) {
        return geometry_.cells_of(geometry_.houses_of(cell)).includes(geometry_.peers_of(cell));
      });
  std::ranges::move(implied_sums(stated(), geometry_), std::back_inserter(conditions_));
  if (!design_.has_plain_boxes())
    std::ranges::move(implied_leftovers(geometry_), std::back_inserter(conditions_));
}

}  // namespace quadrille::sudoku
