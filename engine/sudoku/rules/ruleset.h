#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/rules/design.h"

namespace quadrille::sudoku {

// A Constraint, and why it holds: a clue states it, or it follows from comparing houses.
struct Condition {
  std::unique_ptr<const Constraint> constraint;
  std::optional<std::size_t> clue;  // Its place in the design.
  // Otherwise it is what is left of these houses without those boxes, or without those clues' sums.
  HouseSet houses;
  HouseSet boxes;
  std::vector<std::size_t> sums;
};

// A Design, worked out for the solver, the techniques and the game.
class Ruleset {
 public:
  Ruleset() = default;  // Classic. It links no Rule into a program.
  explicit Ruleset(Design design);

  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  [[nodiscard]] int side() const { return design_.side; }
  // The stated ones come first.
  [[nodiscard]] std::span<const Condition> conditions() const { return conditions_; }
  [[nodiscard]] std::span<const Condition> stated() const {
    return conditions().first(stated_count_);
  }
  [[nodiscard]] const Clue& clue_of(const Condition& stated) const {
    return design_.clues[stated.clue.value()];
  }

  // 9x9 with plain boxes and no other rule, whatever its title.
  [[nodiscard]] bool is_classic() const { return is_classic_; }
  // Whether its houses are all its rules. Only then can two digits be swapped unnoticed.
  [[nodiscard]] bool has_only_houses() const { return has_only_houses_; }

 private:
  Design design_;
  Geometry geometry_ = kClassicGrid;
  std::vector<Condition> conditions_;
  std::size_t stated_count_ = 0;
  bool is_classic_ = true;
  bool has_only_houses_ = true;
};

[[nodiscard]] inline std::string to_text(const Board& board, const Ruleset& rules) {
  return rules.side() == kSide ? to_text(board) : to_text(board, rules.side());
}

using Rules = std::shared_ptr<const Ruleset>;

// Those of every classic puzzle without a title. They have no owner, so copies count no references.
[[nodiscard]] inline Rules classic_rules() {
  static const Ruleset kRules;
  return {Rules(), &kRules};
}

[[nodiscard]] inline Rules rules_of(Design design) {
  const Rules rules = std::make_shared<const Ruleset>(std::move(design));
  return rules->is_classic() && rules->design().is_bare() ? classic_rules() : rules;
}

// A puzzle as it is handed to a player: any givens, even those with no solution or several.
struct Setup {
  Setup() = default;
  // NOLINTNEXTLINE(*-explicit-constructor): givens alone are a classic puzzle.
  Setup(const Board& digits, Rules ruleset = classic_rules())
      : givens(digits), rules(std::move(ruleset)) {}

  Board givens;
  Rules rules = classic_rules();
};

}  // namespace quadrille::sudoku
