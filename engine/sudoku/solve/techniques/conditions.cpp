#include <algorithm>
#include <array>
#include <utility>

#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

constexpr int kMostInniesAndOuties = 4;

Step step_on(const Condition& condition, Technique technique, const Position& position) {
  const CellSet open = condition.constraint->area() & position.open();
  return {.technique = technique,
          .base = condition.houses,
          .cover = condition.boxes,
          .condition = &condition,
          .marks = {{Role::kPattern, open, position.digits_in(open)}}};
}

// Calls `visit(condition, marks, required)` with what each of the wanted conditions leaves of the
// candidates.
void for_each_pruned(const Position& position, const auto& is_wanted, const auto& visit) {
  if (position.rules().conditions().empty()) return;
  const Marks before = position.marks_and_digits();
  Marks marks = before;
  for (const Condition& condition : position.rules().conditions()) {
    const Constraint& constraint = *condition.constraint;
    if (!constraint.area().intersects(position.open()) || !is_wanted(condition)) continue;
    if (const Pruned pruned = constraint.prune(marks); pruned.is_possible)
      visit(condition, marks, pruned.required);
    for (const Cell cell : constraint.cells()) marks[cell] = before[cell];
  }
}

Steps removals_by(const Position& position, Technique technique, const auto& is_wanted) {
  Steps steps;
  for_each_pruned(position, is_wanted,
                  [&](const Condition& condition, const Marks& left, DigitSet /*required*/) {
                    std::vector<Candidate> removed;
                    for (const Cell cell : condition.constraint->area() & position.open()) {
                      for (const Digit digit : position.at(cell) - left[cell])
                        removed.push_back({cell, digit});
                    }
                    if (!removed.empty())
                      steps.emplace_back(step_on(condition, technique, position)).remove =
                          std::move(removed);
                  });
  return steps;
}

// Of the sums that are stated, or else of those that are implied.
Steps last_cells(const Position& position, Technique technique, bool are_stated) {
  const auto is_wanted = [&](const Condition& condition) {
    return condition.clue.has_value() == are_stated &&
           condition.constraint->equation() != nullptr &&
           is_single(condition.constraint->area() & position.open());
  };
  Steps steps;
  for_each_pruned(position, is_wanted,
                  [&](const Condition& condition, const Marks& left, DigitSet /*required*/) {
                    const Cell cell = (condition.constraint->area() & position.open()).front();
                    Step& step = steps.emplace_back(step_on(condition, technique, position));
                    step.digits = left[cell];
                    step.place = {{cell, left[cell].front()}};
                  });
  return steps;
}

// A sum says itself which digits it needs. Any other clue is tried without each.
DigitSet digits_needed_by(const Constraint& constraint, const Marks& marks, DigitSet digits) {
  DigitSet needed;
  for (const Digit digit : constraint.equation() == nullptr ? digits : DigitSet{}) {
    Marks without = marks;
    const auto is_emptied = [&](Cell cell) { return (without[cell] -= {digit}).empty(); };
    if (std::ranges::any_of(constraint.cells(), is_emptied) ||
        !constraint.prune(without).is_possible)
      needed.insert(digit);
  }
  return needed;
}

// A few innies, or a few outies, are a cage of their own. Any more, or both, take arithmetic.
Technique technique_for(const Equation& equation, CellSet open) {
  int innies = 0;
  int outies = 0;
  for (const auto [cell, weight] : equation.terms)
    (weight > 0 ? innies : outies) += open.contains(cell) ? 1 : 0;
  if (innies + outies == 1) return Technique::kRuleOf45;
  const bool is_plain = innies + outies == 2 ||
                        (std::min(innies, outies) == 0 && innies + outies <= kMostInniesAndOuties);
  return is_plain ? Technique::kInniesOuties : Technique::kWideInniesOuties;
}

}  // namespace

Steps last_cells_of_sums(const Position& position) {
  return last_cells(position, Technique::kLastInSum, true);
}

Steps clue_limits(const Position& position, Rule::Family family) {
  using enum Technique;
  constexpr std::array kByFamily{kOtherClue, kCageCombination, kThermometerBounds, kArrowBounds,
                                 kDotPair};
  return removals_by(
      position, kByFamily[std::to_underlying(family)], [&](const Condition& condition) {
        return condition.clue && position.rules().clue_of(condition).rule->family == family;
      });
}

Steps confined_digits(const Position& position) {
  Steps steps;
  const auto is_stated = [](const Condition& condition) { return condition.clue.has_value(); };
  for_each_pruned(
      position, is_stated, [&](const Condition& condition, const Marks& left, DigitSet required) {
        const Constraint& constraint = *condition.constraint;
        required |= digits_needed_by(constraint, left, position.digits_in(constraint.area()));
        for (const Cell cell : constraint.area() - position.open())
          required.erase(position.board()[cell]);
        for (const Digit digit : required) {
          const CellSet places = constraint.area() & position.places(digit);
          const CellSet victims = position.places(digit) & position.geometry().seen_by_all(places);
          if (victims.empty()) continue;
          Step& step = steps.emplace_back(step_on(condition, Technique::kConfinedDigit, position));
          step.digits = {digit};
          step.marks = {{Role::kPattern, places, {digit}}};
          step.remove = position.candidates(victims, {digit});
        }
      });
  return steps;
}

Steps house_sums(const Position& position, Technique technique) {
  if (technique == Technique::kRuleOf45) return last_cells(position, technique, false);
  return removals_by(position, technique, [&](const Condition& condition) {
    const Equation* equation = condition.constraint->equation();
    return !condition.clue && equation != nullptr &&
           technique_for(*equation, position.open()) == technique;
  });
}

Steps leftovers(const Position& position) {
  Steps steps = removals_by(position, Technique::kLeftovers,
                            [](const Condition& condition) { return !condition.boxes.empty(); });
  for (Step& step : steps) {
    const CellSet cells = step.condition->constraint->area();
    const CellSet innies = cells & position.geometry().cells_of(step.base);
    step.marks = {{Role::kSetA, innies, position.digits_in(innies)},
                  {Role::kSetB, cells - innies, position.digits_in(cells - innies)}};
  }
  return steps;
}

}  // namespace quadrille::sudoku
