#include "sudoku/solve/techniques/geometry.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

Step single(Technique technique, Rating rating, Candidate candidate, HouseSet base) {
  return {.technique = technique,
          .rating = rating,
          .digits = {candidate.digit},
          .base = base,
          .place = {candidate}};
}

}  // namespace

// The last empty cell of a house takes the digit that is missing.
Steps full_houses(const Position& position) {
  Steps steps;
  for (const House house : kHouses) {
    if (!is_single(position.open(house))) continue;
    const Cell cell = position.open(house).front();
    for (const Digit digit : position.at(cell)) {
      steps.push_back(single(Technique::kFullHouse, Rating{10}, {cell, digit}, {house}));
    }
  }
  return steps;
}

// A digit with one place left in a house must go there.
Steps hidden_singles(const Position& position, HouseSet houses) {
  Steps steps;
  for (const House house : houses) {
    const Rating rating{kBoxes.contains(house) ? 12 : 15};
    for (const Digit digit : kDigits) {
      const CellSet places = position.places(digit, house);
      if (!is_single(places)) continue;
      steps.push_back(single(Technique::kHiddenSingle, rating, {places.front(), digit}, {house}));
    }
  }
  return steps;
}

// A cell with one candidate left must take it.
Steps naked_singles(const Position& position) {
  Steps steps;
  for (const Candidate candidate : position.candidates(position.cells_with(1), kDigits)) {
    steps.push_back(single(Technique::kNakedSingle, Rating{23}, candidate, {}));
  }
  return steps;
}

}  // namespace quadrille::sudoku
