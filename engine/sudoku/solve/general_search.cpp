#include "sudoku/solve/general_search.h"

#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace quadrille::sudoku {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// An implied sum with more open cells than this seldom prunes, and costs more than it saves.
constexpr int kMostOpenInAnImpliedSum = 3;
// Each failure counts this much more than the last, so that old ones fade.
constexpr float kBlameGrowth = 1.001F;

// The cells whose marks differ from `seen`, which is brought up to date. So nothing that prunes
// has to say what it has changed.
CellSet take_changes(const Marks& marks, Marks& seen, int side) {
  const hn::Full128<std::uint16_t> tag;
  const hn::Full128<std::int8_t> bytes;
  const auto* now = reinterpret_cast<const std::uint16_t*>(marks.values.data());
  auto* before = reinterpret_cast<std::uint16_t*>(seen.values.data());
  const auto take_half = [&](int first) {
    const auto half = hn::LoadU(tag, now + first);
    const auto differs = hn::VecFromMask(tag, hn::Ne(half, hn::LoadU(tag, before + first)));
    hn::StoreU(half, tag, before + first);
    return hn::BitCast(hn::Full128<std::int16_t>(), differs);
  };
  Words<4> changed;
  for (int row = 0; row < side; ++row) {
    const int first = row * kLargestSide;
    const auto flags = hn::OrderedDemote2To(bytes, take_half(first), take_half(first + 8));
    changed.words[row / 4] |= hn::BitsFromMask(bytes, hn::MaskFromVec(flags)) << (first % 64);
  }
  return CellSet::from_bits(changed);
}

}  // namespace

GeneralSearch::GeneralSearch(const Ruleset& rules)
    : geometry_(&rules.geometry()),
      due_((rules.conditions().size() + 63) / 64),
      watchers_(due_.size() * peers_.values.size()) {
  for (std::size_t index = 0; const Condition& condition : rules.conditions()) {
    const Constraint& constraint = *condition.constraint;
    constraints_.push_back({&constraint, !condition.clue && constraint.equation() != nullptr});
    for (const Cell cell : constraint.cells()) {
      watchers_[(index_of(cell) * due_.size()) + (index / 64)] |= std::uint64_t{1} << (index % 64);
      blame_[cell] += 1 / static_cast<float>(constraint.cells().size());
    }
    ++index;
  }
  for (const Cell cell : geometry_->cells()) all_peers_.append_range(geometry_->peers_of(cell));
  for (std::span<const Cell> rest = all_peers_; const Cell cell : geometry_->cells()) {
    peers_[cell] = rest.first(geometry_->peers_of(cell).size());
    rest = rest.subspan(peers_[cell].size());
    blame_[cell] += 1;
  }
  for (const House house : geometry_->houses()) {
    std::ranges::copy(geometry_->cells_of(house), house_cells_[house].begin());
  }
}

GeneralSearch::Found GeneralSearch::run(const Marks& start, std::uint64_t limit, Budget& budget,
                                        Rng* rng) {
  found_ = {};
  has_guessed_ = false;
  limit_ = limit;
  budget_ = &budget;
  rng_ = rng;
  Marks marks = start;
  CellSet open = geometry_->cells();
  const auto is_void = [&](Cell cell) { return marks[cell].empty(); };
  // No change will ever make a constraint without cells due.
  const auto may_hold = [&](Watched each) {
    return !each.constraint->cells().empty() || each.constraint->prune(marks).is_possible;
  };
  if (limit > 0 && std::ranges::none_of(open, is_void) &&
      std::ranges::all_of(constraints_, may_hold) && settle(marks, {}, open))
    explore(marks, open);
  return found_;
}

// Only a guess's first side recurses, and it fills a cell.
void GeneralSearch::explore(Marks& marks, CellSet open) {
  has_guessed_ = true;
  while (!open.empty()) {
    const auto [cell, digit] = choose_guess(marks, open);
    Marks guessed = marks;
    CellSet still_open = open;
    guessed[cell] = {digit};
    if (settle(guessed, marks, still_open)) explore(guessed, still_open);
    if (found_.count >= limit_ || budget_->exhausted()) return;
    const Marks before = marks;
    marks[cell].erase(digit);
    // Where neither side of a guess holds, it was a good place to guess.
    if (!settle(marks, before, open)) return blame({&cell, 1});
  }
  if (found_.count++ > 0) return;
  for (const Cell cell : geometry_->cells()) found_.first[cell] = marks[cell].front();
}

// The cell with the most blame for each of its digits.
Candidate GeneralSearch::choose_guess(const Marks& marks, CellSet open) const {
  Cell best = open.front();
  float best_score = 0;
  for (const Cell cell : open) {
    const float score = blame_[cell] / static_cast<float>(marks[cell].size());
    best = score > best_score ? cell : best;
    best_score = std::max(best_score, score);
  }
  const DigitSet digits = marks[best];
  return {best, *std::next(digits.begin(), rng_ == nullptr ? 0 : rng_->below(digits.size()))};
}

void GeneralSearch::blame(std::span<const Cell> cells) {
  constexpr float kTooLarge = 1e12F;
  const float share = blame_step_ / static_cast<float>(cells.size());
  for (const Cell cell : cells) blame_[cell] += share;
  blame_step_ *= kBlameGrowth;
  if (blame_step_ < kTooLarge) return;
  for (float& each : blame_.values) each = (each / kTooLarge) + 1e-6F;
  blame_step_ /= kTooLarge;
}

bool GeneralSearch::settle(Marks& marks, Marks seen, CellSet& open) {
  std::ranges::fill(due_, 0);
  due_houses_ = {};
  for (bool is_possible = true; is_possible && budget_->spend();) {
    if (const CellSet changed = take_changes(marks, seen, geometry_->side()); !changed.empty()) {
      is_possible = follow_changes(marks, changed, open);
    } else if (std::ranges::any_of(due_, std::identity{})) {
      is_possible = run_constraints(marks, open);
    } else if (!due_houses_.empty()) {
      is_possible = place_hidden_singles(marks, std::exchange(due_houses_, {}));
    } else {
      return true;
    }
  }
  return false;
}

bool GeneralSearch::follow_changes(Marks& marks, CellSet changed, CellSet& open) {
  const std::size_t width = due_.size();
  for (const Cell cell : changed) {
    const DigitSet digits = marks[cell];
    if (digits.empty()) {
      blame({&cell, 1});
      return false;
    }
    due_houses_ |= geometry_->houses_of(cell);
    for (std::size_t word = 0; word < width; ++word)
      due_[word] |= watchers_[(index_of(cell) * width) + word];
    if (!is_single(digits) || !open.contains(cell)) continue;
    open.erase(cell);
    for (const Cell peer : peers_[cell]) marks[peer] -= digits;
  }
  return true;
}

bool GeneralSearch::place_hidden_singles(Marks& marks, HouseSet houses) {
  for (const House house : houses) {
    DigitSet once;
    DigitSet twice;
    DigitSet placed;
    for (const Cell cell : cells_of(house)) {
      twice |= once & marks[cell];
      once |= marks[cell];
      placed |= is_single(marks[cell]) ? marks[cell] : DigitSet{};
    }
    if (once != geometry_->digits()) {
      blame(cells_of(house));
      return false;
    }
    const DigitSet hidden = once - twice - placed;
    if (hidden.empty()) continue;
    for (const Cell cell : cells_of(house)) {
      if (marks[cell].intersects(hidden)) marks[cell] = {(marks[cell] & hidden).front()};
    }
  }
  return true;
}

bool GeneralSearch::run_constraints(Marks& marks, CellSet open) {
  for (std::size_t word = 0; word < due_.size(); ++word) {
    for (std::uint64_t left = std::exchange(due_[word], 0); left != 0; left &= left - 1) {
      const auto [constraint, is_implied_sum] = constraints_[(64 * word) + std::countr_zero(left)];
      if (is_implied_sum && has_guessed_ &&
          (constraint->area() & open).size() > kMostOpenInAnImpliedSum)
        continue;
      budget_->spend();
      const Pruned pruned = constraint->prune(marks);
      if (pruned.is_possible && confine(marks, *constraint, pruned.required, open)) continue;
      blame(constraint->cells());
      return false;
    }
  }
  return true;
}

// A digit that must be in one of some cells is in no cell that sees them all.
bool GeneralSearch::confine(Marks& marks, const Constraint& constraint, DigitSet required,
                            CellSet open) const {
  while (!required.empty()) {
    // Digits with the same places go together.
    const Digit first = required.front();
    DigitSet alike = required;
    CellSet seeing = open;
    for (const Cell cell : constraint.cells()) {
      const bool is_place = marks[cell].contains(first);
      alike &= is_place ? marks[cell] : kAnyDigit - marks[cell];
      seeing &= *(is_place ? &geometry_->peers_of(cell) : &open);
    }
    required -= alike;
    bool is_void = false;
    for (const Cell cell : seeing) is_void |= (marks[cell] -= alike).empty();
    if (is_void) return false;
  }
  return true;
}

}  // namespace quadrille::sudoku
