#pragma once

#include <cstdint>

#include "sudoku/solve/techniques/position.h"
#include "sudoku/solve/techniques/step.h"

// The human techniques. Each is a pure function that returns the instances which achieve something
// in a position: all of them, unless its comment says otherwise.
namespace quadrille::sudoku {

// singles.cpp
[[nodiscard]] Steps full_houses(const Position& position);
[[nodiscard]] Steps hidden_singles(const Position& position, HouseSet houses);
[[nodiscard]] Steps naked_singles(const Position& position);

// subsets.cpp. Pointing is locked candidates in boxes, and claiming in lines.
[[nodiscard]] Steps locked_candidates(const Position& position, HouseSet houses);
[[nodiscard]] Steps naked_subsets(const Position& position, int size);
[[nodiscard]] Steps hidden_subsets(const Position& position, int size);
// A direct step places the hidden single that a pattern leaves, so it needs no notes.
[[nodiscard]] Steps direct_locked_candidates(const Position& position, HouseSet houses);
[[nodiscard]] Steps direct_hidden_subsets(const Position& position, int size);

// A cell that sees all of a digit's places in a house, where no second house holds them all.
[[nodiscard]] Steps common_peers(const Position& position);

// conditions.cpp
[[nodiscard]] Steps last_cells_of_sums(const Position& position);
// What one clue of that family rules out.
[[nodiscard]] Steps clue_limits(const Position& position, Rule::Family family);
// A digit that a clue needs, taken from the cells that see all of its places there.
[[nodiscard]] Steps confined_digits(const Position& position);
// The rule of 45 and its innies and outies, with so many of them open.
[[nodiscard]] Steps house_sums(const Position& position, Technique technique);
[[nodiscard]] Steps leftovers(const Position& position);

// fish.cpp
[[nodiscard]] Steps fish(const Position& position, int size);
[[nodiscard]] Steps finned_fish(const Position& position, int size);  // Sashimi too.

// strong_links.cpp. Two links make a skyscraper, kite, turbot fish or empty rectangle.
[[nodiscard]] Steps short_x_chains(const Position& position, int link_count);

// wings.cpp
[[nodiscard]] Steps xy_wings(const Position& position);
[[nodiscard]] Steps xyz_wings(const Position& position);
[[nodiscard]] Steps w_wings(const Position& position);

// coloring.cpp
[[nodiscard]] Steps simple_coloring(const Position& position);
[[nodiscard]] Steps multi_coloring(const Position& position);

// uniqueness.cpp. These are sound only if the houses are all the rules, and the placed digits alone
// have one solution.
// Types 1 to 6 and hidden rectangles, also where a corner has lost one of the two digits.
[[nodiscard]] Steps unique_rectangles(const Position& position);
// Types 1 to 5, of four cells or more that all still have both digits.
[[nodiscard]] Steps unique_loops(const Position& position);
[[nodiscard]] Steps bugs(const Position& position);

// almost_locked.cpp
[[nodiscard]] Steps als_xz(const Position& position);
// ALS-XZ where one set is a single cell. With four cells in all, it is a WXYZ-wing.
[[nodiscard]] Steps als_wings(const Position& position, int cell_count);

// aligned_exclusion.cpp
[[nodiscard]] Steps aligned_exclusions(const Position& position, int size);

// alternating.cpp. Between any two ends, only a shortest chain counts as an instance.
enum class Links : std::uint8_t {
  kOneDigit,      // X-chains.
  kBivalueCells,  // XY-chains.
  kAny,
  kAnyWithGroups,
};
enum class Wanted : std::uint8_t { kEasiest, kAll };
[[nodiscard]] Steps alternating_chains(const Position& position, Links links, Wanted wanted);

// forcing.cpp and nested.cpp. Instances are countless, so each returns the shortest, or with
// kAll one for each conclusion.
enum class Inference : std::uint8_t {
  kStatic,    // Each statement follows from one other.
  kDynamic,   // Statements may combine, and run through the puzzle's conditions.
  kOneDigit,  // Dynamic, about a single digit: Nishio.
};
// An assumption that leads to a clash is false.
[[nodiscard]] Steps contradictions(const Position& position, Inference inference,
                                   Wanted wanted = Wanted::kEasiest);
// What follows from every digit of a cell, or from every place of a digit in a house, is true.
[[nodiscard]] Steps cell_forcing_chains(const Position& position, Inference inference,
                                        Wanted wanted = Wanted::kEasiest);
[[nodiscard]] Steps house_forcing_chains(const Position& position, Inference inference,
                                         Wanted wanted = Wanted::kEasiest);
// A contradiction that needs assumptions within the assumption. Any position with one solution has
// one or a plain one, so this is the last resort of both the rating and the coach. Beyond classic
// puzzles it takes the first that it finds, and gives up after a few seconds.
[[nodiscard]] Steps nested_contradictions(const Position& position);

}  // namespace quadrille::sudoku
