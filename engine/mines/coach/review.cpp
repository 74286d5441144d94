#include "mines/coach/review.h"

#include <algorithm>

#include "mines/solve/counter.h"

namespace quadrille::mines {
namespace {

constexpr int kReviewedCellsPerNode = 64;

// Follows a game with what could be known, and counts layouts only when local rules do not do.
class Reviewer {
 public:
  explicit Reviewer(const Setup& setup)
      : state_(Game::start(setup)), knowledge_(setup.plan.size, setup.plan.mines) {}

  Review run(std::span<const Move> moves, Budget& budget) && {
    for (int number = 1; const Move& move : moves) {
      const std::vector<Pos> targets = cells_opened_by(state_, move);
      if (state_.opened > 0) judge(number, targets, budget);
      if (!make_move(state_, move)) break;
      for (const Pos target : targets) learn_around(target);
      ++number;
    }
    return std::move(review_);
  }

 private:
  void judge(int number, std::span<const Pos> targets, Budget& budget) {
    const auto is_safe = [&](Pos cell) {
      return knowledge_.fact(knowledge_.index_of(cell)) == Fact::kSafe;
    };
    knowledge_.propagate();
    if (std::ranges::all_of(targets, is_safe)) return;

    if (!budget.spend(knowledge_.end_index() / kReviewedCellsPerNode) ||
        counter_.count(knowledge_, budget) != Counted::kExactly) {
      review_.complete = false;
      return;
    }
    counter_.find_chances();
    const std::vector<double> chances = counter_.cell_chances(knowledge_);
    counter_.mark_proven_by_count(knowledge_);
    const auto chance_at = [&](Pos cell) { return chances[knowledge_.index_of(cell)]; };
    const Pos riskiest = std::ranges::max(targets, {}, chance_at);
    if (chance_at(riskiest) == 0) return;
    const std::optional<Pos> safe = nearest_safe(riskiest);
    const auto better =
        safe.transform([&](Pos cell) { return moves_to_open(state_.seen, cell).front(); });
    review_.guesses.push_back({number, {riskiest, chance_at(riskiest)}, safe, better, {}});
  }

  [[nodiscard]] std::optional<Pos> nearest_safe(Pos to) const {
    std::optional<Pos> nearest;
    for (const Index cell : knowledge_.proven_safe()) {
      if (knowledge_.fact(cell) != Fact::kSafe) continue;
      const Pos place = knowledge_.pos_of(cell);
      if (!nearest || squared_distance(place, to) < squared_distance(*nearest, to)) nearest = place;
    }
    return nearest;
  }

  void learn_around(Pos target) {
    flood(state_.seen.size(), target, [&](Pos cell) {
      const Index index = knowledge_.index_of(cell);
      if (!state_.seen.is_open(cell) || knowledge_.fact(index) == Fact::kOpen) return false;
      knowledge_.open(index, state_.seen.number(cell));
      return true;
    });
  }

  State state_;
  Knowledge knowledge_;
  Counter counter_;
  Review review_;
};

}  // namespace

Review review(const Setup& setup, std::span<const Move> moves, Budget& budget) {
  return Reviewer(setup).run(moves, budget);
}

void correct_guesses(Review& review, const Setup& setup, std::span<const Move> moves,
                     Budget& budget) {
  State state = Game::start(setup);
  int made = 0;
  for (Guess& guess : review.guesses) {
    if (!budget.spend(setup.plan.size.area())) return;
    for (; made + 1 < guess.move; ++made) make_move(state, moves[made]).value();
    guess.correction = correct_guess(state.seen, guess.risk.cell, guess.safe, budget);
    if (const auto& better = guess.correction.better_guess) {
      guess.better = moves_to_open(state.seen, better->cell).front();
    }
  }
}

Performance performance_of(const State& end, std::span<const Move> moves, int wasted) {
  const auto count = [&](Action action) {
    return static_cast<int>(std::ranges::count(moves, action, &Move::action));
  };
  const Layout& layout = end.setup->deal->layout;
  return {.board = measure(layout),
          .solved = solved_bbbv(layout, end.seen),
          .left = count(Action::kOpen),
          .right = count(Action::kFlag) + count(Action::kQuestion),
          .chords = count(Action::kChord),
          .wasted = wasted};
}

}  // namespace quadrille::mines
