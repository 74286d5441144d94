#include "mines/coach/reasons.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "mines/solve/counter.h"

namespace quadrille::mines {
namespace {

constexpr std::size_t kGoalsToCompare = 12;
constexpr int kCellsPerNode = 16;

void add_proof(Reason& reason, const Knowledge& knowledge, Index center, PairProof proof) {
  const auto add_to = [](std::vector<Index>& cells) {
    return [&cells](Index cell) {
      if (!std::ranges::contains(cells, cell)) cells.push_back(cell);
    };
  };
  knowledge.for_each_in(proof.safe, center, add_to(reason.safe));
  knowledge.for_each_in(proof.mines, center, add_to(reason.mines));
}

// `reason` is a 1-2 whose numbers stand side by side. Looks along their line for its mirror image.
void extend_one_two(Reason& reason, const Knowledge& knowledge, Reach along) {
  const auto needs = [&](Index cell, int mines) {
    return knowledge.is_clue(cell) && knowledge.need(cell) == mines;
  };
  const Index two = reason.numbers.back();
  const Index third = knowledge.step(two, along);
  const Index last_two = needs(third, 2) ? third : two;
  const Index last = knowledge.step(last_two, along);
  if (!needs(last, 1)) return;
  const PairProof mirrored = knowledge.compare(last_two, along);
  if (mirrored.empty()) return;

  reason.pattern = last_two == two ? Pattern::kOneTwoOne : Pattern::kOneTwoTwoOne;
  if (last_two != two) reason.numbers.push_back(last_two);
  reason.numbers.push_back(last);
  add_proof(reason, knowledge, last_two, mirrored);
  // A number that now has all its mines clears the rest, as it does the middle of a 1-2-1.
  for (const Index number : reason.numbers) {
    Window others = 0;
    int missing = knowledge.need(number);
    for_each_bit(knowledge.unknown_ring(number), [&](int direction) {
      const bool is_mine =
          std::ranges::contains(reason.mines, knowledge.neighbor(number, direction));
      if (is_mine) --missing;
      if (!is_mine) others |= window_of(static_cast<Ring>(1U << direction));
    });
    if (missing == 0) add_proof(reason, knowledge, number, {.safe = others});
  }
}

std::vector<Pos> in_reading_order(const Knowledge& knowledge, std::vector<Index> cells) {
  std::ranges::sort(cells);
  std::vector<Pos> places;
  for (const Index cell : cells) {
    const Pos place = knowledge.pos_of(cell);
    if (places.empty() || places.back() != place) places.push_back(place);
  }
  return places;
}

// Tries sets of numbers against the exact solver.
class Prover {
 public:
  Prover(const Knowledge& knowledge, Budget& budget)
      : knowledge_(knowledge),
        unknown_(knowledge.unknown_cells()),
        trial_(knowledge),
        budget_(budget) {}

  Reason conclude(Pattern pattern, std::span<const Index> numbers) {
    Reason reason{.pattern = pattern, .numbers = {numbers.begin(), numbers.end()}};
    budget_.spend(knowledge_.end_index() / kCellsPerNode);
    trial_ = knowledge_;
    const Counted surveyed = counter_.survey(trial_, numbers, budget_);
    if (pattern == Pattern::kSeveral) {
      counter_.mark_proven_by_numbers(trial_);
    } else if (surveyed == Counted::kExactly &&
               counter_.count_surveyed(trial_, budget_) == Counted::kExactly) {
      counter_.find_chances();
      counter_.mark_proven_by_count(trial_);
    }
    for (const Index cell : unknown_) {
      if (trial_.fact(cell) == Fact::kSafe) reason.safe.push_back(cell);
      if (trial_.fact(cell) == Fact::kMine) reason.mines.push_back(cell);
    }
    return reason;
  }

  // Drops numbers, the farthest from `goal` first and many at a time while that works.
  Reason shrink(Reason reason, Index goal) {
    std::ranges::sort(reason.numbers, {}, [&](Index number) {
      return std::pair(squared_distance(knowledge_.pos_of(number), knowledge_.pos_of(goal)),
                       number);
    });
    for (int run = std::max<int>(1, std::ssize(reason.numbers) / 2); run > 0; run /= 2) {
      for (int end = std::ssize(reason.numbers); end >= run && !budget_.exhausted(); end -= run) {
        std::vector<Index> fewer = reason.numbers;
        fewer.erase(fewer.begin() + end - run, fewer.begin() + end);
        Reason smaller = conclude(reason.pattern, fewer);
        if (smaller.decides(goal)) reason = std::move(smaller);
      }
    }
    return reason;
  }

 private:
  const Knowledge& knowledge_;
  std::vector<Index> unknown_;
  Knowledge trial_;
  Counter counter_;
  Budget& budget_;
};

}  // namespace

bool Reason::decides(Index cell) const {
  return std::ranges::contains(safe, cell) || std::ranges::contains(mines, cell);
}

Step describe(const Reason& reason, const Knowledge& knowledge) {
  Step step{.pattern = reason.pattern, .mines_left = knowledge.mines_left()};
  std::vector<Index> known;
  std::vector<Index> cells;
  for (const Index number : reason.numbers) {
    step.numbers.push_back(knowledge.pos_of(number));
    step.needs.push_back(knowledge.need(number));
    for (int direction = 0; direction < 8; ++direction) {
      const Index cell = knowledge.neighbor(number, direction);
      if (knowledge.fact(cell) == Fact::kMine) known.push_back(cell);
      if (knowledge.is_unknown(cell)) cells.push_back(cell);
    }
  }
  step.known = in_reading_order(knowledge, std::move(known));
  step.cells = in_reading_order(knowledge, std::move(cells));
  step.safe = in_reading_order(knowledge, reason.safe);
  step.mines = in_reading_order(knowledge, reason.mines);
  return step;
}

std::optional<Reason> single_reason(const Knowledge& knowledge, Index clue) {
  const int need = knowledge.need(clue);
  if (!knowledge.is_clue(clue) || (need > 0 && need < knowledge.unknown_around(clue)))
    return std::nullopt;
  Reason reason{.pattern = need == 0 ? Pattern::kSatisfied : Pattern::kFull, .numbers = {clue}};
  std::vector<Index>& decided = need == 0 ? reason.safe : reason.mines;
  knowledge.for_each_unknown(clue, [&](Index cell) { decided.push_back(cell); });
  return reason;
}

std::optional<Reason> pair_reason(const Knowledge& knowledge, Index clue, Reach reach) {
  const Index other = knowledge.step(clue, reach);
  const PairProof proof = knowledge.compare(clue, reach);
  if (proof.empty() || knowledge.need(clue) > knowledge.need(other)) return std::nullopt;

  Reason reason{.pattern = Pattern::kPair, .numbers = {clue, other}};
  add_proof(reason, knowledge, clue, proof);
  if (knowledge.need(other) == 1) reason.pattern = Pattern::kOneOne;
  if (knowledge.need(clue) == 1 && knowledge.need(other) == 2) {
    reason.pattern = Pattern::kOneTwo;
    if (std::abs(reach.cols) + std::abs(reach.rows) == 1) extend_one_two(reason, knowledge, reach);
  }
  return reason;
}

std::vector<Reason> corner_reasons(Knowledge& knowledge, Budget& budget) {
  Prover prover(knowledge, budget);
  std::vector<Reason> reasons;
  for (const Index middle : knowledge.clues()) {
    for (const Reach out : {Reach{1, 1}, Reach{1, -1}, Reach{-1, 1}, Reach{-1, -1}}) {
      const std::array numbers{knowledge.step(middle, {-out.cols, 0}), middle,
                               knowledge.step(middle, {0, -out.rows})};
      const auto is_clue = [&](Index cell) { return knowledge.is_clue(cell); };
      if (!knowledge.is_unknown(knowledge.step(middle, out))) continue;
      if (!std::ranges::all_of(numbers, is_clue)) continue;
      Reason reason = prover.conclude(Pattern::kSeveral, numbers);
      if (!reason.safe.empty() || !reason.mines.empty()) reasons.push_back(std::move(reason));
    }
  }
  return reasons;
}

std::optional<Reason> wider_reason(Knowledge& knowledge, std::span<const Index> goals,
                                   Budget& budget) {
  Prover prover(knowledge, budget);
  for (const Pattern pattern : {Pattern::kSeveral, Pattern::kCount}) {
    const Reason from_all = prover.conclude(pattern, knowledge.clues());
    std::optional<Reason> smallest;
    std::size_t compared = 0;
    for (const Index goal : goals) {
      if (!from_all.decides(goal)) continue;
      Reason reason = prover.shrink(from_all, goal);
      if (!smallest || reason.numbers.size() < smallest->numbers.size())
        smallest = std::move(reason);
      if (++compared == kGoalsToCompare) break;
    }
    if (smallest) return smallest;
  }
  return std::nullopt;
}

}  // namespace quadrille::mines
