#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/budget.h"
#include "sudoku/solve/techniques/implications.h"
#include "sudoku/solve/techniques/links.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

using Checkpoint = Implications::Checkpoint;
using Clash = Implications::Clash;

constexpr Rating kLowestLevel{90};
constexpr Rating kHighestLevel{105};
constexpr Rating kHighestKnown{119};
constexpr int kTenthsPerLevel = 5;
constexpr std::int64_t kMostAssumptionsBeyondClassic = 200'000;

// The scale starts at 9.0 for a chain with simple patterns inside, and adds 0.5 each for plain,
// multiple and dynamic chains inside. We estimate which of them an inner contradiction amounts to.
Rating level_of(Implications::Shape inner) {
  constexpr int kLargestPattern = 6;  // A pair or an X-wing, spelled out.
  if (inner.size <= kLargestPattern) return kLowestLevel;
  return std::min(kLowestLevel.plus(kTenthsPerLevel * (1 + inner.merges)), kHighestLevel);
}

struct Refutation {
  Clash clash;
  Rating level;
};

class Prover {
 public:
  Prover(const Position& position, Budget& budget)
      : implications_(position, Inference::kDynamic),
        budget_(&budget),
        is_classic_(position.rules().is_classic()) {}

  // The first disproof found, in the cells with the fewest candidates if there is one.
  std::optional<Step> any_disproof() {
    const Checkpoint start = implications_.checkpoint();
    std::vector<Candidate> candidates = start.left.candidates();
    std::ranges::stable_sort(candidates, {},
                             [&](Candidate each) { return start.left.at(each.cell).size(); });
    Marks safe;
    for (const Candidate candidate : candidates) {
      if (safe[candidate.cell].contains(candidate.digit)) continue;
      if (const auto refutation = disprove(candidate, 1, kHighestLevel))
        return describe(*refutation, 1);
      add_forced(start, safe);
      implications_.rewind(start);
    }
    return std::nullopt;
  }

  // The easiest disproof of any candidate, with assumptions nested `depth` deep inside it.
  std::optional<Step> easiest_disproof(int depth) {
    const Checkpoint start = implications_.checkpoint();
    std::optional<Step> best;
    Rating ceiling = kHighestLevel;
    Marks safe;
    for (const Candidate candidate : start.left.candidates()) {
      if (safe[candidate.cell].contains(candidate.digit)) continue;
      if (const auto refutation = disprove(candidate, depth, ceiling)) {
        Step step = describe(*refutation, depth);
        if (std::ranges::max(step.chain, {}, &Node::depth).depth == 0) {  // A plain dynamic chain.
          implications_.rewind(start);
          continue;
        }
        if (depth > 1) return step;  // Comparing these would take minutes.
        if (!best || cost_of(step) < cost_of(*best)) best = std::move(step);
        ceiling = refutation->level;
      } else {
        add_forced(start, safe);
      }
      implications_.rewind(start);
    }
    return best;
  }

 private:
  struct Sweep {
    std::optional<Clash> clash;
    std::optional<Rating> easiest;  // Of all the inner contradictions met, used or not.
  };

  static std::pair<Rating, std::size_t> cost_of(const Step& step) {
    return {step.rating, step.chain.size()};
  }

  Step describe(const Refutation& refutation, int depth) {
    const int surcharge = length_surcharge(implications_.length_of(refutation.clash));
    Step step = implications_.disproof(refutation.clash);
    step.technique = Technique::kNestedForcingChain;
    step.rating =
        std::min(refutation.level.plus((kTenthsPerLevel * (depth - 1)) + surcharge), kHighestKnown);
    return step;
  }

  // Assumes the candidate, then rules out others until it clashes. The level of the inner
  // contradictions rises only when it has to.
  std::optional<Refutation> disprove(Candidate candidate, int depth, Rating ceiling) {
    if (!budget_->spend()) return std::nullopt;
    std::optional<Clash> clash = implications_.assume({candidate, true});
    Rating level = depth > 1 || !is_classic_ ? kHighestLevel : kLowestLevel;
    while (!clash && depth > 0) {
      const Sweep swept = sweep(depth - 1, level);
      if (!swept.easiest || *swept.easiest > ceiling) return std::nullopt;
      level = std::max(level, *swept.easiest);
      clash = swept.clash;
    }
    if (!clash) return std::nullopt;
    return Refutation{*clash, level};
  }

  // Tries each open candidate once, and rules out those that clash at `level` or below.
  Sweep sweep(int depth, Rating level) {
    Sweep swept;
    Marks safe;
    Checkpoint here = implications_.checkpoint();
    for (const Candidate candidate : here.left.candidates()) {
      if (!is_open(candidate) || safe[candidate.cell].contains(candidate.digit)) continue;
      const auto refutation = disprove(candidate, depth, kHighestLevel);
      if (!refutation) {
        add_forced(here, safe);
        implications_.rewind(here);
        continue;
      }
      const Rating needed = level_of(implications_.proof_shape(refutation->clash, here.fact_count));
      swept.easiest = std::min(swept.easiest.value_or(needed), needed);
      if (needed > level) {
        implications_.rewind(here);
        continue;
      }
      swept.clash = implications_.refute(here, refutation->clash);
      if (swept.clash) break;
      here = implications_.checkpoint();
    }
    return swept;
  }

  // What an assumption forces without a clash need not be tried by itself.
  void add_forced(const Checkpoint& since, Marks& safe) const {
    for (const Implications::Fact& fact : implications_.facts().subspan(since.fact_count)) {
      const auto [cell, digit] = fact.claim.candidate;
      if (fact.claim.on && fact.depth == since.assumptions) safe[cell].insert(digit);
    }
  }

  [[nodiscard]] bool is_open(Candidate candidate) const {
    return !implications_.find({candidate, true}) && !implications_.find({candidate, false});
  }

  Implications implications_;
  Budget* budget_;
  bool is_classic_;  // Only then does the level of the inner contradictions matter.
};

}  // namespace

Steps nested_contradictions(const Position& position) {
  if (!position.rules().is_classic()) {
    Budget budget = Budget::nodes(kMostAssumptionsBeyondClassic);
    std::optional<Step> step = Prover(position, budget).any_disproof();
    return step ? Steps{*std::move(step)} : Steps{};
  }
  Budget budget = Budget::unlimited();
  // No classic puzzle is known that needs more than two.
  constexpr int kDeepest = 4;
  for (int depth = 1; depth <= kDeepest; ++depth) {
    if (auto step = Prover(position, budget).easiest_disproof(depth)) return {std::move(*step)};
  }
  return {};
}

}  // namespace quadrille::sudoku
