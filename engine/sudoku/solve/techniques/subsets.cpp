#include <array>
#include <utility>

#include "sudoku/solve/techniques/choices.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

struct Kind {
  Technique technique;
  Rating rating;
};

// By size, from two.
constexpr std::array<Kind, 3> kNaked{{{Technique::kNakedPair, {30}},
                                      {Technique::kNakedTriple, {36}},
                                      {Technique::kNakedQuad, {50}}}};
constexpr std::array<Kind, 3> kHidden{{{Technique::kHiddenPair, {34}},
                                       {Technique::kHiddenTriple, {40}},
                                       {Technique::kHiddenQuad, {54}}}};
constexpr std::array<Kind, 2> kDirectHidden{
    {{Technique::kDirectHiddenPair, {20}}, {Technique::kDirectHiddenTriple, {25}}}};

// Trades a pattern's removals for the single that they leave in a house.
Step as_direct(Step step, Kind kind, House house, Candidate single) {
  step.technique = kind.technique;
  step.rating = kind.rating;
  step.base.insert(house);
  step.digits.insert(single.digit);
  step.place = {single};
  step.remove.clear();
  return step;
}

}  // namespace

// If a digit's places in one house all lie in a second, it is nowhere else in the second.
Steps locked_candidates(const Position& position, HouseSet houses) {
  const Geometry& grid = position.geometry();
  Steps steps;
  for (const House house : houses& grid.houses()) {
    const bool pointing = kBoxes.contains(house);
    for (const Digit digit : grid.digits()) {
      const CellSet places = position.places(digit, house);
      if (places.empty() || is_single(places)) continue;
      const HouseSet cover = grid.houses_sharing(places) - house;
      const CellSet victims = (position.places(digit) & grid.cells_of(cover)) - places;
      if (victims.empty()) continue;
      steps.push_back({.technique = pointing ? Technique::kPointing : Technique::kClaiming,
                       .rating = {pointing ? 26 : 28},
                       .digits = {digit},
                       .base = {house},
                       .cover = cover,
                       .marks = {{Role::kPattern, places, {digit}}},
                       .remove = position.candidates(victims, {digit})});
    }
  }
  return steps;
}

Steps common_peers(const Position& position) {
  const Geometry& grid = position.geometry();
  Steps steps;
  for (const House house : grid.houses()) {
    for (const Digit digit : position.digits_in(position.open(house))) {
      const CellSet places = position.places(digit, house);
      const CellSet victims = (position.places(digit) & grid.seen_by_all(places)) -
                              grid.cells_of(grid.houses_sharing(places));
      if (victims.empty() || is_single(places)) continue;
      steps.push_back({.technique = Technique::kCommonPeers,
                       .digits = {digit},
                       .base = {house},
                       .marks = {{Role::kPattern, places, {digit}}},
                       .remove = position.candidates(victims, {digit})});
    }
  }
  return steps;
}

// N cells of a house with only N digits among them use those digits up.
Steps naked_subsets(const Position& position, int size) {
  const Geometry& grid = position.geometry();
  const Kind kind = kNaked[static_cast<std::size_t>(size - 2)];
  const auto digits_of = [&](Cell cell) { return position.at(cell); };
  Steps steps;
  for (const House house : grid.houses()) {
    const CellSet open = position.open(house);
    if (open.size() <= size) continue;
    for_each_choice(open, size, size, digits_of, [&](CellSet cells, DigitSet digits) {
      const HouseSet cover = grid.houses_sharing(cells);
      const CellSet others = grid.cells_of(cover) - cells;
      if (!position.digits_in(others & open).intersects(digits)) return;
      steps.push_back({.technique = kind.technique,
                       .rating = kind.rating,
                       .digits = digits,
                       .cover = cover,
                       .marks = {{Role::kPattern, cells, digits}},
                       .remove = position.candidates(others, digits)});
    });
  }
  return steps;
}

// N digits with only N places in a house leave no room there for any other.
Steps hidden_subsets(const Position& position, int size) {
  const Kind kind = kHidden[static_cast<std::size_t>(size - 2)];
  Steps steps;
  for (const House house : position.geometry().houses()) {
    const DigitSet missing = position.digits_in(position.open(house));
    if (missing.size() <= size) continue;
    const auto places_of = [&](Digit digit) { return position.places(digit, house); };
    for_each_choice(missing, size, size, places_of, [&](DigitSet digits, CellSet cells) {
      if (position.digits_in(cells) == digits) return;
      steps.push_back({.technique = kind.technique,
                       .rating = kind.rating,
                       .digits = digits,
                       .base = {house},
                       .marks = {{Role::kPattern, cells, digits}},
                       .remove = position.candidates(cells, kAnyDigit - digits)});
    });
  }
  return steps;
}

Steps direct_locked_candidates(const Position& position, HouseSet houses) {
  Steps steps;
  for (const Step& step : locked_candidates(position, houses)) {
    const Kind kind = step.technique == Technique::kPointing
                          ? Kind{Technique::kDirectPointing, {17}}
                          : Kind{Technique::kDirectClaiming, {19}};
    const Digit digit = step.digits.front();
    for (const House house : houses - step.base) {
      const CellSet places = position.places(digit, house);
      const CellSet left = places - position.geometry().cells_of(step.cover);
      if (left == places || !is_single(left)) continue;
      if (kind_of(house) != kind_of(step.base.front())) continue;
      steps.push_back(as_direct(step, kind, house, {left.front(), digit}));
    }
  }
  return steps;
}

Steps direct_hidden_subsets(const Position& position, int size) {
  const Kind kind = kDirectHidden[static_cast<std::size_t>(size - 2)];
  Steps steps;
  for (const Step& step : hidden_subsets(position, size)) {
    const House house = step.base.front();
    for (const Candidate removed : step.remove) {
      const CellSet left = position.places(removed.digit, house) - reason_cells(step);
      if (is_single(left)) {
        steps.push_back(as_direct(step, kind, house, {left.front(), removed.digit}));
      }
    }
  }
  return steps;
}

}  // namespace quadrille::sudoku
