#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "sudoku/techniques/implications.h"
#include "sudoku/techniques/links.h"
#include "sudoku/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

using Clash = Implications::Clash;

// The scale starts at 9.0 for a chain with simple patterns inside, and adds 0.5 for each stronger
// kind of inner reasoning. Our estimate goes by the size of the largest inner contradiction.
Rating level_of(int inner_size) {
  if (inner_size <= 8) return {90};
  if (inner_size <= 14) return {95};
  return {inner_size <= 24 ? 100 : 105};
}

constexpr Rating kHighestLevel{105};
constexpr int kTenthsPerDepth = 5;

struct Refutation {
  Clash clash;
  Rating level;
};

class Prover {
 public:
  explicit Prover(const Position& position) : implications_(position, Inference::kDynamic) {}

  // The easiest disproof of any candidate, with assumptions nested `depth` deep inside it.
  std::optional<Step> easiest_disproof(int depth) {
    const Implications::Checkpoint start = implications_.checkpoint();
    std::optional<Step> best;
    Rating ceiling = kHighestLevel;
    for (const Candidate candidate : start.left.candidates(kCells, kDigits)) {
      if (const auto refutation = disprove(candidate, depth, ceiling)) {
        Step step = implications_.disproof(refutation->clash);
        const int size = static_cast<int>(step.chain.size());
        step.technique = Technique::kNestedForcingChain;
        step.rating =
            refutation->level.plus((kTenthsPerDepth * (depth - 1)) + length_surcharge(size));
        if (depth > 1) return step;  // Comparing these would take minutes.
        if (!best || cost_of(step) < cost_of(*best)) best = std::move(step);
        ceiling = refutation->level;
      }
      implications_.rewind(start);
    }
    return best;
  }

 private:
  static std::pair<Rating, std::size_t> cost_of(const Step& step) {
    return {step.rating, step.chain.size()};
  }

  // Assumes the candidate, then rules out others in rounds, the easiest first, until it clashes.
  std::optional<Refutation> disprove(Candidate candidate, int depth, Rating ceiling) {
    std::optional<Clash> clash = implications_.assume({candidate, true});
    Rating level = level_of(0);
    while (!clash && depth > 0) {
      const auto [round_level, doomed] = easiest_to_refute(depth - 1);
      if (doomed.empty() || round_level > ceiling) return std::nullopt;
      level = std::max(level, round_level);
      clash = rule_out(doomed, depth - 1);
    }
    if (!clash) return std::nullopt;
    return Refutation{*clash, level};
  }

  // The open candidates that clash at the lowest level at which any does.
  std::pair<Rating, std::vector<Candidate>> easiest_to_refute(int depth) {
    const Implications::Checkpoint here = implications_.checkpoint();
    Rating lowest = kHighestLevel;
    std::vector<Candidate> doomed;
    Marks safe;  // What a harmless assumption forces is harmless too.
    for (const Candidate candidate : here.left.candidates(kCells, kDigits)) {
      if (!is_open(candidate) || safe[candidate.cell].contains(candidate.digit)) continue;
      if (const auto refutation = disprove(candidate, depth, kHighestLevel)) {
        const Rating level = level_of(implications_.proof_size(refutation->clash, here.fact_count));
        if (level < lowest) doomed.clear();
        lowest = std::min(lowest, level);
        if (level == lowest) doomed.push_back(candidate);
      } else if (depth == 0) {
        for (const Implications::Fact& fact : implications_.facts().subspan(here.fact_count)) {
          if (fact.claim.on) safe[fact.claim.candidate.cell].insert(fact.claim.candidate.digit);
        }
      }
      implications_.rewind(here);
    }
    return {lowest, std::move(doomed)};
  }

  std::optional<Clash> rule_out(const std::vector<Candidate>& doomed, int depth) {
    for (const Candidate candidate : doomed) {
      if (!is_open(candidate)) continue;
      const Implications::Checkpoint here = implications_.checkpoint();
      const auto refutation = disprove(candidate, depth, kHighestLevel);
      if (!refutation) {
        implications_.rewind(here);
      } else if (const auto clash = implications_.refute(here, refutation->clash)) {
        return clash;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_open(Candidate candidate) const {
    return !implications_.find({candidate, true}) && !implications_.find({candidate, false});
  }

  Implications implications_;
};

}  // namespace

Steps nested_contradictions(const Position& position) {
  // No puzzle is known that needs more than two.
  constexpr int kDeepest = 4;
  for (int depth = 1; depth <= kDeepest; ++depth) {
    if (auto step = Prover(position).easiest_disproof(depth)) return {std::move(*step)};
  }
  return {};
}

}  // namespace quadrille::sudoku
