#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sudoku/rules/grid.h"
#include "sudoku/solve/techniques/position.h"
#include "sudoku/solve/techniques/technique.h"

namespace quadrille::sudoku {

enum class Variant : std::uint8_t {
  kNone,
  kType1,  // The numbered types of unique rectangles, unique loops and BUGs.
  kType2,
  kType3,
  kType4,
  kType5,
  kType6,
  kTrap,    // Coloring: other candidates see both colors.
  kWrap,    // Coloring: one color is impossible.
  kLoop,    // A chain whose ends exclude each other.
  kDouble,  // Two almost locked sets with two links.
};

enum class Role : std::uint8_t {
  kPattern,
  kFin,
  kPivot,
  kPincer,
  kExtra,   // Candidates that keep a pattern from allowing two solutions.
  kSubset,  // Cells that form a naked subset with those extras.
  kLink,    // A digit that ties two parts of the pattern together.
  kSetA,
  kSetB,
  kColorA,
  kColorB,
  kColorC,
  kColorD,
  kBlocker,  // Placed digits that leave a single no other choice.
};

// The part that these digits, in these cells, play in a step's reason.
struct Mark {
  Role role = Role::kPattern;
  CellSet cells;
  DigitSet digits;
};

enum class Cause : std::uint8_t {
  kAssumed,
  kCell,       // A cell holds exactly one digit.
  kHouse,      // A house holds a digit exactly once.
  kRefuted,    // Assuming the opposite led to the two nodes in `from`, which clash.
  kPeer,       // Two peers that share no house differ.
  kCondition,  // With the nodes in `from`, the digit would break the node's condition.
};

// One statement of a chain: the digit is in one of the cells (on), or in none of them (off). A link
// into a node that is on is strong, and into one that is off, weak.
struct Node {
  CellSet cells;
  Digit digit{};
  bool on = false;
  Cause cause = Cause::kAssumed;
  std::optional<House> house;
  const Condition* condition = nullptr;
  std::vector<int> from;  // The earlier nodes that force this one.
  int branch = 0;         // Which case of a forcing chain.
  int depth = 0;          // How many inner assumptions it rests on.
};

// A deduction with its whole reason: enough to word it, draw it and check it.
struct Step {
  Technique technique{};
  Variant variant = Variant::kNone;
  // For a technique that the scale does not know, this only ranks its instances.
  Rating rating;
  DigitSet digits;
  HouseSet base;                         // Houses in which the digits are confined to the pattern.
  HouseSet cover;                        // Houses in which the pattern uses the digits up.
  const Condition* condition = nullptr;  // Of the puzzle's Ruleset, if the step rests on one.
  std::vector<Mark> marks;
  std::vector<Node> chain;
  std::vector<Candidate> place;
  std::vector<Candidate> remove;
};

using Steps = std::vector<Step>;

[[nodiscard]] std::string_view key_of(Variant variant);
[[nodiscard]] std::string_view key_of(Role role);
[[nodiscard]] std::string_view key_of(Cause cause);

void apply(const Step& step, Position& position);

// Every cell that the step's marks and chain name.
[[nodiscard]] CellSet reason_cells(const Step& step);

// Keeps a step only if it achieves something, and lists each of its removals once.
void add_if_useful(Steps& steps, Step step);

}  // namespace quadrille::sudoku
