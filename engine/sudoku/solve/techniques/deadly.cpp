#include "sudoku/solve/techniques/deadly.h"

#include <algorithm>
#include <utility>

#include "sudoku/solve/techniques/choices.h"

namespace quadrille::sudoku {
namespace {

DigitSet extra_digits(const DeadlyPattern& pattern) {
  DigitSet digits;
  for (const Cell cell : pattern.cells) digits |= pattern.extras[cell];
  return digits;
}

// Type 1: the only exit takes one of its extras.
void add_lone_exit(const Position& position, const DeadlyPattern& pattern, Steps& steps) {
  Step step = pattern.describe(Variant::kType1);
  step.remove = position.candidates(pattern.exits(), kAnyDigit - extra_digits(pattern));
  add_if_useful(steps, std::move(step));
}

// Types 2 and 5: all extras are one digit, so no cell that sees them all holds it.
void add_lone_digit(const Position& position, const DeadlyPattern& pattern, Steps& steps) {
  const Geometry& grid = position.geometry();
  const bool aligned = !grid.houses_sharing(pattern.exits()).empty();
  const bool diagonal = pattern.technique == Technique::kUniqueRectangle && !aligned;
  Step step = pattern.describe(diagonal ? Variant::kType5 : Variant::kType2);
  step.remove = position.candidates(grid.seen_by_all(pattern.exits()), extra_digits(pattern));
  add_if_useful(steps, std::move(step));
}

// The scale charges for the size of the naked subset, or for that of the hidden subset which is
// its complement in the house, if that is smaller.
int subset_surcharge(const DeadlyPattern& pattern, int subset_size, int other_cells) {
  if (pattern.technique == Technique::kBug) return subset_size;
  return std::min(subset_size, other_cells - subset_size);
}

// Type 3: the exits act as one cell that holds the extras, and complete a naked subset.
void add_subsets(const Position& position, const DeadlyPattern& pattern, House house,
                 Steps& steps) {
  const Geometry& grid = position.geometry();
  const CellSet exits = pattern.exits();
  const CellSet others = position.open(house) - exits;
  const DigitSet extras = extra_digits(pattern);
  const auto digits_of = [&](Cell cell) { return position.at(cell) | extras; };
  for (int size = extras.size() - 1; size < others.size(); ++size) {
    for_each_choice(others, size, size + 1, digits_of, [&](CellSet subset, DigitSet digits) {
      Step step = pattern.describe(Variant::kType3);
      step.rating = step.rating.plus(subset_surcharge(pattern, size, others.size()));
      step.cover = grid.houses_sharing(exits | subset);
      step.marks.push_back({Role::kSubset, subset, digits});
      step.remove = position.candidates(grid.cells_of(step.cover) - exits - subset, digits);
      add_if_useful(steps, std::move(step));
    });
  }
}

// Type 4: one of two exits must take a digit of the pattern, so the other takes an extra.
void add_locked_digit(const Position& position, const DeadlyPattern& pattern, House house,
                      Steps& steps) {
  const CellSet exits = pattern.exits();
  for (const Digit link : pattern.digits - extra_digits(pattern)) {
    const CellSet places = position.places(link, house);
    if (places.empty() || !exits.includes(places)) continue;
    Step step = pattern.describe(Variant::kType4);
    step.base = {house};
    step.marks.push_back({Role::kLink, places, {link}});
    for (const Cell cell : exits) {
      step.remove.append_range(
          position.candidates({cell}, kAnyDigit - pattern.extras[cell] - link));
    }
    add_if_useful(steps, std::move(step));
  }
}

}  // namespace

CellSet DeadlyPattern::exits() const {
  CellSet found;
  for (const Cell cell : cells) {
    if (!extras[cell].empty()) found.insert(cell);
  }
  return found;
}

Step DeadlyPattern::describe(Variant variant) const {
  Step step{.technique = technique,
            .variant = variant,
            .rating = rating,
            .digits = digits,
            .marks = {{Role::kPattern, cells, digits}}};
  for (const Cell cell : exits()) step.marks.push_back({Role::kExtra, {cell}, extras[cell]});
  return step;
}

void add_escapes(const Position& position, const DeadlyPattern& pattern, Steps& steps) {
  const CellSet exits = pattern.exits();
  if (exits.empty()) return;
  if (is_single(exits)) {
    add_lone_exit(position, pattern, steps);
    return;
  }
  const bool one_digit = is_single(extra_digits(pattern));
  if (one_digit) add_lone_digit(position, pattern, steps);
  for (const House house : position.geometry().houses_sharing(exits)) {
    if (!one_digit) add_subsets(position, pattern, house, steps);
    if (exits.size() == 2) add_locked_digit(position, pattern, house, steps);
  }
}

}  // namespace quadrille::sudoku
