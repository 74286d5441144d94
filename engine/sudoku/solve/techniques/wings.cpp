#include <utility>

#include "sudoku/solve/techniques/choices.h"
#include "sudoku/solve/techniques/links.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

// Pincers xz and yz see a pivot xy or xyz. Whatever the pivot is, one of the three cells is z.
Steps wings(const Position& position, int pivot_size, Technique technique, Rating rating) {
  const Geometry& grid = position.geometry();
  const CellSet bivalue = position.cells_with(2);
  const auto digits_of = [&](Cell cell) { return position.at(cell); };
  Steps steps;
  for (const Cell pivot : position.cells_with(pivot_size)) {
    const auto try_pincers = [&](CellSet pincers, DigitSet digits) {
      const DigitSet first = position.at(pincers.front());
      const DigitSet shared = first & position.digits_in(pincers - pincers.front());
      if (!is_single(shared) || (position.at(pivot) | shared) != digits) return;
      const CellSet holders = (pincers | pivot) & position.places(shared.front());
      add_if_useful(steps, {.technique = technique,
                            .rating = rating,
                            .digits = shared,
                            .marks = {{Role::kPivot, {pivot}, position.at(pivot)},
                                      {Role::kPincer, pincers, digits}},
                            .remove = position.candidates(grid.seen_by_all(holders), shared)});
    };
    for_each_choice(bivalue & grid.peers_of(pivot), 2, 3, digits_of, try_pincers);
  }
  return steps;
}

// If both cells were `link`, some house would have no place for it. So one is the other digit.
void add_w_wings(const Position& position, Cell first, Cell second, Digit link, Steps& steps) {
  const Geometry& grid = position.geometry();
  const DigitSet digits = position.at(first);
  const Digit other = (digits - link).front();
  const CellSet victims = position.places(other) & grid.peers_of(first) & grid.peers_of(second);
  if (victims.empty()) return;

  for (const House house : grid.houses()) {
    const CellSet places = position.places(link, house);
    const CellSet near = places & grid.peers_of(first);
    const CellSet far = places - near;
    if (!is_single(near) || !is_single(far) || !grid.peers_of(second).includes(far)) continue;
    Step step{.technique = Technique::kWWing,
              .digits = digits,
              .base = {house},
              .marks = {{Role::kPincer, {first, second}, digits}, {Role::kLink, places, {link}}},
              .remove = position.candidates(victims, {other})};
    add_link(step.chain, {{{first}, other}, {{first}, link}, std::nullopt}, grid);
    add_link(step.chain, {{near, link}, {far, link}, house}, grid);
    add_link(step.chain, {{{second}, link}, {{second}, other}, std::nullopt}, grid);
    steps.push_back(std::move(step));
  }
}

}  // namespace

Steps xy_wings(const Position& position) { return wings(position, 2, Technique::kXyWing, {42}); }

Steps xyz_wings(const Position& position) { return wings(position, 3, Technique::kXyzWing, {44}); }

Steps w_wings(const Position& position) {
  Steps steps;
  CellSet later = position.cells_with(2);
  for (const Cell first : later) {
    later.erase(first);
    for (const Cell second : later - position.geometry().peers_of(first)) {
      if (position.at(second) != position.at(first)) continue;
      for (const Digit link : position.at(first)) add_w_wings(position, first, second, link, steps);
    }
  }
  return steps;
}

}  // namespace quadrille::sudoku
