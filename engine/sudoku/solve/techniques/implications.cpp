#include "sudoku/solve/techniques/implications.h"

#include <algorithm>
#include <utility>

namespace quadrille::sudoku {

Implications::Implications(const Position& position, Inference inference)
    : start_(&position), inference_(inference), left_(position) {
  known_.fill(kUnknown);
}

std::optional<Implications::Clash> Implications::assume(Claim claim) {
  ++assumptions_;
  add(claim, Cause::kAssumed, {}, 0);
  follow();
  return clash_;
}

std::optional<Implications::Clash> Implications::refute(const Checkpoint& checkpoint, Clash clash) {
  // The withdrawn facts no longer hold, but stay on record as the reason for the new one.
  forget_from(checkpoint.fact_count);
  left_ = checkpoint.left;
  assumptions_ = checkpoint.assumptions;
  next_on_ = next_off_ = static_cast<FactId>(facts_.size());
  reasons_.append_range(clash);
  add(facts_[checkpoint.fact_count].claim.opposite(), Cause::kRefuted, {}, 2);
  follow();
  return clash_;
}

Implications::Checkpoint Implications::checkpoint() const {
  return {.left = left_,
          .fact_count = static_cast<FactId>(facts_.size()),
          .reason_count = reasons_.size(),
          .assumptions = assumptions_};
}

void Implications::rewind(const Checkpoint& checkpoint) {
  forget_from(checkpoint.fact_count);
  left_ = checkpoint.left;
  assumptions_ = checkpoint.assumptions;
  next_on_ = next_off_ = checkpoint.fact_count;
  facts_.resize(checkpoint.fact_count);
  reasons_.resize(checkpoint.reason_count);
}

void Implications::forget_from(FactId first) {
  for (const Fact& fact : facts().subspan(first)) known_[fact.claim.index()] = kUnknown;
  clash_.reset();
  changed_ = {};
}

std::optional<Implications::FactId> Implications::find(Claim claim) const {
  const FactId id = known_[claim.index()];
  if (id == kUnknown) return std::nullopt;
  return id;
}

// Placements go before removals, as a person would clear a digit's peers before looking further.
void Implications::follow() {
  while (!clash_ && next_off_ < facts_.size()) {
    if (next_on_ < facts_.size()) {
      if (facts_[next_on_].claim.on) follow_on(next_on_);
      ++next_on_;
    } else {
      if (!facts_[next_off_].claim.on) follow_off(next_off_);
      ++next_off_;
    }
    if (next_off_ == facts_.size() && !clash_ && !start_->rules().conditions().empty() &&
        inference_ == Inference::kDynamic)
      follow_conditions();
  }
}

// An implied sum is too much to keep in mind within a chain, unless little of it is open.
void Implications::follow_conditions() {
  constexpr int kMostOpenToKeepInMind = 4;
  const CellSet changed = std::exchange(changed_, {});
  const Marks marks = left_.marks_and_digits();
  for (const Condition& condition : start_->rules().conditions()) {
    const Constraint& constraint = *condition.constraint;
    const bool is_wide = !condition.clue && constraint.equation() != nullptr &&
                         (constraint.area() & left_.open()).size() > kMostOpenToKeepInMind;
    if (!clash_ && constraint.area().intersects(changed) && !is_wide)
      follow_condition(condition, marks);
  }
}

void Implications::follow_condition(const Condition& condition, const Marks& before) {
  const Constraint& constraint = *condition.constraint;
  const CellSet open = constraint.area() & left_.open();
  const auto rule_out = [&](Candidate candidate) {
    if (!is_news({candidate, false})) return;
    add({candidate, false}, Cause::kCondition, {}, recall(open - candidate.cell));
    facts_.back().condition =
        static_cast<std::uint32_t>(&condition - start_->rules().conditions().data());
  };
  Marks after = before;
  const Pruned pruned = constraint.prune(after);
  if (!pruned.is_possible) {
    const Cell tightest =
        std::ranges::min(open, {}, [&](Cell cell) { return before[cell].size(); });
    for (const Digit digit : before[tightest]) rule_out({tightest, digit});
    return;
  }
  DigitSet required = pruned.required;
  for (const Cell cell : constraint.cells()) {
    if (is_single(before[cell])) required -= before[cell];
    for (const Digit digit : before[cell] - after[cell]) rule_out({cell, digit});
  }
  for (const Digit digit : required) {
    const CellSet places = left_.places(digit);
    for (const Cell cell : places& left_.geometry().seen_by_all(places & open))
      rule_out({cell, digit});
  }
}

int Implications::recall(CellSet cells) {
  const std::size_t before = reasons_.size();
  for (const Cell cell : cells) {
    const DigitSet left = left_.at(cell);
    if (const auto placed = is_single(left) ? find({{cell, left.front()}, true}) : std::nullopt) {
      reasons_.push_back(*placed);
      continue;
    }
    for (const Digit digit : start_->at(cell) - left)
      reasons_.push_back(known_[Claim{{cell, digit}, false}.index()]);
  }
  return static_cast<int>(reasons_.size() - before);
}

void Implications::follow_on(FactId id) {
  const auto [cell, digit] = facts_[id].claim.candidate;
  const Geometry& grid = start_->geometry();
  const auto rule_out = [&](Candidate candidate, Cause cause, House house) {
    if (!is_news({candidate, false})) return;
    reasons_.push_back(id);
    add({candidate, false}, cause, house, 1);
  };
  if (inference_ != Inference::kOneDigit) {
    for (const Digit other : left_.at(cell) - digit) rule_out({cell, other}, Cause::kCell, {});
  }
  for (const House house : grid.houses_of(cell)) {
    for (const Cell peer : left_.places(digit, house) - cell) {
      rule_out({peer, digit}, Cause::kHouse, house);
    }
  }
  if (start_->rules().has_only_houses()) return;
  for (const Cell peer : left_.places(digit) & grid.peers_of(cell))
    rule_out({peer, digit}, Cause::kPeer, {});
}

void Implications::follow_off(FactId id) {
  const auto [cell, digit] = facts_[id].claim.candidate;
  const Geometry& grid = start_->geometry();
  const auto because_off = [&](Candidate candidate) {
    reasons_.push_back(known_[Claim{candidate, false}.index()]);
  };

  const DigitSet digits = left_.at(cell) - digit;
  if (inference_ != Inference::kOneDigit && is_single(digits)) {
    if (const Claim last{{cell, digits.front()}, true}; is_news(last)) {
      const DigitSet gone = start_->at(cell) - digits;
      for (const Digit other : gone) because_off({cell, other});
      add(last, Cause::kCell, {}, gone.size());
    }
  }
  const CellSet elsewhere = left_.places(digit) - cell;
  for (const House house : grid.houses_of(cell)) {
    const CellSet places = elsewhere & grid.cells_of(house);
    if (!is_single(places)) continue;
    if (const Claim last{{places.front(), digit}, true}; is_news(last)) {
      const CellSet gone = start_->places(digit, house) - places;
      for (const Cell other : gone) because_off({other, digit});
      add(last, Cause::kHouse, house, gone.size());
    }
  }
  if (inference_ != Inference::kStatic) left_.remove({cell, digit});
  changed_.insert(cell);
}

bool Implications::is_news(Claim claim) const {
  return !clash_ && known_[claim.index()] == kUnknown;
}

void Implications::add(Claim claim, Cause cause, House house, int reason_count) {
  const auto id = static_cast<FactId>(facts_.size());
  facts_.push_back(
      {.claim = claim,
       .cause = cause,
       .house = house,
       .depth = static_cast<std::uint8_t>(assumptions_ - 1),
       .reason_count = static_cast<std::uint16_t>(reason_count),
       .first_reason = static_cast<std::uint32_t>(std::ssize(reasons_) - reason_count)});
  known_[claim.index()] = id;
  if (const auto opposite = find(claim.opposite())) clash_ = {*opposite, id};
}

std::span<const Implications::FactId> Implications::reasons_of(FactId id) const {
  return std::span(reasons_).subspan(facts_[id].first_reason, facts_[id].reason_count);
}

std::span<Implications::FactId> Implications::gather(std::span<const FactId> conclusions,
                                                     FactId from) {
  if (is_gathered_.size() < facts_.size()) is_gathered_.resize(facts_.size());
  gathered_.clear();
  const auto take = [&](std::span<const FactId> ids) {
    for (const FactId id : ids) {
      if (id >= from && std::exchange(is_gathered_[id], 1) == 0) gathered_.push_back(id);
    }
  };
  take(conclusions);
  for (std::size_t done = 0; done < gathered_.size();) take(reasons_of(gathered_[done++]));
  for (const FactId id : gathered_) is_gathered_[id] = 0;
  return gathered_;
}

std::vector<int> Implications::all_lengths() {
  std::vector<int> lengths(facts_.size());
  for (FactId id = 0; id < facts_.size(); ++id) {
    const std::span<const FactId> reasons = reasons_of(id);
    lengths[id] = reasons.size() == 1 ? lengths[reasons.front()] + 1 : length_of(id);
  }
  return lengths;
}

Implications::Shape Implications::proof_shape(std::span<const FactId> conclusions, FactId from) {
  Shape shape;
  for (const FactId id : gather(conclusions, from)) {
    ++shape.size;
    const auto counts = [&](FactId reason) { return reason >= from; };
    if (std::ranges::count_if(reasons_of(id), counts) > 1) ++shape.merges;
  }
  return shape;
}

void Implications::write_proof(std::span<const FactId> conclusions, int branch,
                               std::vector<Node>& chain) {
  const std::span<FactId> proof = gather(conclusions, 0);
  std::ranges::sort(proof);
  std::vector<int> node_of(facts_.size());
  for (const FactId id : proof) {
    const Fact& fact = facts_[id];
    node_of[id] = static_cast<int>(chain.size());
    Node& node = chain.emplace_back(Node{.cells = {fact.claim.candidate.cell},
                                         .digit = fact.claim.candidate.digit,
                                         .on = fact.claim.on,
                                         .cause = fact.cause,
                                         .branch = branch,
                                         .depth = fact.depth});
    if (fact.cause == Cause::kHouse) node.house = fact.house;
    if (fact.cause == Cause::kCondition)
      node.condition = &start_->rules().conditions()[fact.condition];
    for (const FactId reason : reasons_of(id)) node.from.push_back(node_of[reason]);
  }
}

Step Implications::disproof(Clash clash) {
  const auto [candidate, on] = facts_.front().claim.opposite();
  Step step{.digits = {candidate.digit}};
  (on ? step.place : step.remove).push_back(candidate);
  write_proof(clash, 0, step.chain);

  // The earlier of the two facts has this place in the proof, and the later one ends it.
  const auto earlier = std::ranges::count_if(gathered_, [&](FactId id) { return id < clash[0]; });
  const auto later = std::ssize(step.chain) - 1;
  step.chain.push_back({.cells = {candidate.cell},
                        .digit = candidate.digit,
                        .on = on,
                        .cause = Cause::kRefuted,
                        .from = {static_cast<int>(earlier), static_cast<int>(later)}});
  return step;
}

}  // namespace quadrille::sudoku
