#pragma once

#include <span>
#include <vector>

#include "sudoku/rules/ruleset.h"

// What follows from every house holding the same digits.
namespace quadrille::sudoku {

// The rule of 45. Some houses less the sums that lie in them leave *innies*, the cells inside that
// no sum covers, and *outies*, those of the sums that stick out.
[[nodiscard]] std::vector<Condition> implied_sums(std::span<const Condition> stated,
                                                  const Geometry& geometry);

// The law of leftovers. Where some lines and as many boxes nearly cover each other, what is left
// of the lines holds the same digits as what is left of the boxes.
[[nodiscard]] std::vector<Condition> implied_leftovers(const Geometry& geometry);

}  // namespace quadrille::sudoku
