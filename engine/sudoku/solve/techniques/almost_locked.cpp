#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "sudoku/solve/techniques/choices.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

constexpr int kLargestSet = 7;
constexpr int kLargestSetInALargeGrid = 3;  // A house of 16 has thousands of larger ones.

// N cells of a house with N + 1 digits: take one digit away, and all the others are in it.
struct AlmostLockedSet {
  CellSet cells;
  DigitSet digits;
  PerDigit<CellSet> watchers;  // The digit's candidates that see all of its places in the set.
};

std::vector<AlmostLockedSet> find_sets(const Position& position, int size) {
  const Geometry& grid = position.geometry();
  const auto digits_of = [&](Cell cell) { return position.at(cell); };
  std::vector<AlmostLockedSet> sets;
  for (const House house : grid.houses()) {
    const auto add = [&](CellSet cells, DigitSet digits) {
      if (digits.size() <= size || grid.houses_sharing(cells).front() != house) return;
      AlmostLockedSet& set = sets.emplace_back(cells, digits, PerDigit<CellSet>{});
      for (const Digit digit : digits) {
        const CellSet places = position.places(digit);
        set.watchers[digit] = places & grid.seen_by_all(places & cells);
      }
    };
    for_each_choice(position.open(house), size, size + 1, digits_of, add);
  }
  return sets;
}

// The digits that at most one of the two sets can hold.
DigitSet links_between(const Position& position, const AlmostLockedSet& a,
                       const AlmostLockedSet& b) {
  DigitSet links;
  for (const Digit digit : a.digits & b.digits) {
    if (a.watchers[digit].includes(b.cells & position.places(digit))) links.insert(digit);
  }
  return links;
}

// One link locks one of the sets, so any other shared digit is in one of them. Two links lock both.
std::vector<Candidate> removals(const AlmostLockedSet& a, const AlmostLockedSet& b,
                                DigitSet links) {
  const bool both_locked = !is_single(links);
  std::vector<Candidate> removed;
  for (const Digit digit : both_locked ? a.digits | b.digits : (a.digits & b.digits) - links) {
    const bool in_each = both_locked && !links.contains(digit);
    const CellSet victims =
        in_each ? a.watchers[digit] | b.watchers[digit] : a.watchers[digit] & b.watchers[digit];
    for (const Cell cell : victims) removed.push_back({cell, digit});
  }
  return removed;
}

void add_pair(const Position& position, const AlmostLockedSet& a, const AlmostLockedSet& b,
              Steps& steps) {
  if (a.cells.intersects(b.cells) || is_single(a.digits & b.digits)) return;
  const DigitSet links = links_between(position, a, b);
  if (links.empty()) return;
  std::vector<Candidate> removed = removals(a, b, links);
  if (removed.empty()) return;

  DigitSet digits;
  for (const Candidate candidate : removed) digits.insert(candidate.digit);
  CellSet linked;
  for (const Digit link : links) linked |= (a.cells | b.cells) & position.places(link);
  add_if_useful(steps, {.technique = Technique::kAlsXz,
                        .variant = is_single(links) ? Variant::kNone : Variant::kDouble,
                        .rating = {(a.cells | b.cells).size()},
                        .digits = digits,
                        .marks = {{Role::kSetA, a.cells, a.digits},
                                  {Role::kSetB, b.cells, b.digits},
                                  {Role::kLink, linked, links}},
                        .remove = std::move(removed)});
}

// The scale finds the smaller wings hardest to see when their fullest cell has three candidates.
Rating rate_wing(const Position& position, CellSet set) {
  int fullest = 0;
  for (const Cell cell : set) fullest = std::max(fullest, position.at(cell).size());
  const int from_three = std::abs(fullest - 3);
  const std::array<int, 4> by_set_size{56 - from_three, 64 - from_three, 66, 75};
  return {by_set_size[static_cast<std::size_t>(set.size() - 3)]};
}

}  // namespace

Steps als_xz(const Position& position) {
  std::vector<AlmostLockedSet> sets;
  const int largest = position.rules().side() > kSide ? kLargestSetInALargeGrid : kLargestSet;
  for (int size = 1; size <= largest; ++size) sets.append_range(find_sets(position, size));
  Steps steps;
  for (auto a = sets.begin(); a != sets.end(); ++a) {
    for (auto b = a + 1; b != sets.end(); ++b) add_pair(position, *a, *b, steps);
  }
  return steps;
}

Steps als_wings(const Position& position, int cell_count) {
  const std::vector<AlmostLockedSet> tips = find_sets(position, 1);
  Steps steps;
  for (const AlmostLockedSet& set : find_sets(position, cell_count - 1)) {
    for (const AlmostLockedSet& tip : tips) add_pair(position, set, tip, steps);
  }
  for (Step& step : steps) {
    step.technique = Technique::kAlsWing;
    step.rating = rate_wing(position, step.marks.front().cells);
  }
  return steps;
}

}  // namespace quadrille::sudoku
