#pragma once

#include <vector>

#include "core/rng.h"
#include "sudoku/rules/rule.h"
#include "sudoku/solve/rating.h"

// The shapes that a puzzle is drawn with. All but the regions are laid over a finished grid.
namespace quadrille::sudoku {

// Connected, compact, alike under a half turn, and none of them a rectangle but the middle one.
[[nodiscard]] Regions jigsaw_regions(int side, Rng& rng);

// They cover the grid, and are larger at a higher grade. None has a single cell: if one would be
// left over, there are no cages at all.
[[nodiscard]] std::vector<Clue> cages_over(const Board& solution, const Geometry& geometry,
                                           Grade grade, Rng& rng);

// Lines neither touch nor cross, and turn by at most a right angle.
[[nodiscard]] std::vector<Clue> thermometers_over(const Board& solution, const Geometry& geometry,
                                                  Rng& rng);
[[nodiscard]] std::vector<Clue> arrows_over(const Board& solution, const Geometry& geometry,
                                            Rng& rng);

// At a higher grade fewer of the possible dots are shown.
[[nodiscard]] std::vector<Clue> dots_over(const Board& solution, const Geometry& geometry,
                                          Grade grade, Rng& rng);

}  // namespace quadrille::sudoku
