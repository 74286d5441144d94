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
  for (const House house : position.geometry().houses()) {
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
  for (const House house : houses& position.geometry().houses()) {
    const Rating rating{kBoxes.contains(house) ? 12 : 15};
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : position.open(house)) {
      twice |= once & position.at(cell);
      once |= position.at(cell);
    }
    for (const Digit digit : once - twice) {
      const CellSet places = position.places(digit, house);
      steps.push_back(single(Technique::kHiddenSingle, rating, {places.front(), digit}, {house}));
    }
  }
  return steps;
}

// A cell with one candidate left must take it.
Steps naked_singles(const Position& position) {
  Steps steps;
  for (const Candidate candidate : position.candidates(position.cells_with(1), kAnyDigit)) {
    steps.push_back(single(Technique::kNakedSingle, Rating{23}, candidate, {}));
  }
  return steps;
}

}  // namespace quadrille::sudoku
