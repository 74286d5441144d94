#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "sudoku/solve/techniques/implications.h"
#include "sudoku/solve/techniques/links.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

using FactId = Implications::FactId;

constexpr Rating kOneDigitChain{75};
constexpr Rating kStaticCases{80};
constexpr Rating kDynamic{85};

// Candidates of which one must be true: those of a cell, or of a digit in a house.
struct Cases {
  Mark pivot;
  HouseSet base;
};

struct Consequence {
  Claim claim;
  int length = 0;
};

// A claim that follows from all of some cases, by so many statements.
struct Split {
  Cases cases;
  Claim conclusion;
  int size = 0;
};

// Looks for the split with the fewest statements, or for one split of every conclusion.
class CaseSplitter {
 public:
  CaseSplitter(const Position& position, Inference inference, Wanted wanted)
      : position_(&position),
        wanted_(wanted),
        implications_(position, inference),
        start_(implications_.checkpoint()),
        consequences_(kClaimCount),
        tally_(kClaimCount) {
    for (const Candidate candidate : position.candidates()) {
      implications_.assume({candidate, true});
      std::vector<Consequence>& list = consequences_[Claim{candidate, true}.index()];
      const std::vector<int> lengths = implications_.all_lengths();
      list.reserve(lengths.size());
      for (FactId id = 0; id < lengths.size(); ++id) {
        list.push_back({implications_.facts()[id].claim, lengths[id]});
      }
      implications_.rewind(start_);
    }
  }

  void consider(const Cases& cases) {
    const std::vector<Candidate> options = options_of(cases);
    if (options.size() < 2) return;
    for (const Candidate option : options) {
      for (const auto [claim, size] : consequences_of(option)) {
        Tally& tally = tally_[claim.index()];
        tally.size += size;
        if (++tally.cases == options.size()) keep({cases, claim, tally.size});
      }
    }
    for (const Candidate option : options) {
      for (const Consequence& each : consequences_of(option)) tally_[each.claim.index()] = {};
    }
  }

  [[nodiscard]] Steps steps(Technique technique, Rating rating) {
    Steps all;
    for (const Split& split : splits_) all.push_back(describe(split, technique, rating));
    return all;
  }

 private:
  struct Tally {
    std::size_t cases = 0;
    int size = 0;
  };

  void keep(const Split& split) {
    const auto rival = std::ranges::find_if(splits_, [&](const Split& kept) {
      return wanted_ == Wanted::kEasiest || kept.conclusion.index() == split.conclusion.index();
    });
    if (rival == splits_.end()) {
      splits_.push_back(split);
    } else if (split.size < rival->size) {
      *rival = split;
    }
  }

  Step describe(const Split& split, Technique technique, Rating rating) {
    const auto& [cases, conclusion, size] = split;
    Step step{.technique = technique,
              .rating = rating.plus(length_surcharge(size)),
              .digits = cases.pivot.digits,
              .base = cases.base,
              .marks = {cases.pivot}};
    (conclusion.on ? step.place : step.remove).push_back(conclusion.candidate);
    int branch = 0;
    for (const Candidate option : options_of(cases)) {
      implications_.assume({option, true});
      if (const std::optional<FactId> id = implications_.find(conclusion)) {
        implications_.write_proof({&*id, 1}, branch++, step.chain);
      }
      implications_.rewind(start_);
    }
    return step;
  }

  [[nodiscard]] std::vector<Candidate> options_of(const Cases& cases) const {
    return position_->candidates(cases.pivot.cells, cases.pivot.digits);
  }
  [[nodiscard]] std::span<const Consequence> consequences_of(Candidate option) const {
    return consequences_[Claim{option, true}.index()];
  }

  const Position* position_;
  Wanted wanted_;
  Implications implications_;
  Implications::Checkpoint start_;
  std::vector<std::vector<Consequence>> consequences_;  // By the index of the assumed claim.
  std::vector<Tally> tally_;
  std::vector<Split> splits_;
};

}  // namespace

Steps contradictions(const Position& position, Inference inference, Wanted wanted) {
  const bool nishio = inference == Inference::kOneDigit;
  Implications implications(position, inference);
  const Implications::Checkpoint start = implications.checkpoint();
  Steps steps;
  int best_size = std::numeric_limits<int>::max();
  for (const Candidate candidate : position.candidates()) {
    for (const bool on : {true, false}) {
      if (const auto clash = implications.assume({candidate, on})) {
        const int size = implications.length_of(*clash);
        if (size < best_size || wanted == Wanted::kAll) {
          best_size = size;
          if (wanted == Wanted::kEasiest) steps.clear();
          Step& step = steps.emplace_back(implications.disproof(*clash));
          step.technique = nishio ? Technique::kNishio : Technique::kDynamicForcingChain;
          step.rating = (nishio ? kOneDigitChain : kDynamic).plus(length_surcharge(size));
        }
      }
      implications.rewind(start);
    }
  }
  return steps;
}

Steps cell_forcing_chains(const Position& position, Inference inference, Wanted wanted) {
  CaseSplitter splitter(position, inference, wanted);
  for (const Cell cell : position.open()) {
    splitter.consider({.pivot = {Role::kPivot, {cell}, position.at(cell)}, .base = {}});
  }
  return inference == Inference::kStatic
             ? splitter.steps(Technique::kCellForcingChain, kStaticCases)
             : splitter.steps(Technique::kDynamicForcingChain, kDynamic);
}

Steps house_forcing_chains(const Position& position, Inference inference, Wanted wanted) {
  const Geometry& grid = position.geometry();
  CaseSplitter splitter(position, inference, wanted);
  for (const House house : grid.houses()) {
    for (const Digit digit : grid.digits()) {
      const Mark places{Role::kPivot, position.places(digit, house), {digit}};
      splitter.consider({.pivot = places, .base = {house}});
    }
  }
  return inference == Inference::kStatic
             ? splitter.steps(Technique::kHouseForcingChain, kStaticCases)
             : splitter.steps(Technique::kDynamicForcingChain, kDynamic);
}

}  // namespace quadrille::sudoku
