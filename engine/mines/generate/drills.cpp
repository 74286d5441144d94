#include "mines/generate/drills.h"

#include <algorithm>
#include <utility>

#include "core/reflection.h"
#include "mines/coach/exercise.h"
#include "mines/generate/generator.h"

namespace quadrille::mines {
namespace {

constexpr int kLargestDrillArea = 30 * 24;
// A drill should be taken in at a glance, and done in a few taps.
constexpr std::size_t kMostNumbersInAStep = 5;
constexpr std::size_t kMostCellsToSettle = 6;
constexpr int kMostCellsToWeigh = 10;
constexpr double kClearlySafer = 0.08;

Plan plan_for(Technique technique) {
  if (technique <= Technique::kChord) return {.size = {7, 7}, .mines = 8};
  if (technique >= Technique::kCount) return {.size = {7, 7}, .mines = 10};
  return {.size = {9, 9}, .mines = technique <= Technique::kOneTwoTwoOne ? 15 : 19};
}

// Plays a board, and keeps the moves.
class Player {
 public:
  explicit Player(const Setup& setup) : start_{setup, {}}, state_(Game::start(setup)) {
    play(Action::kOpen, setup.deal->start);
  }

  // One flood may have opened the cell already, or two steps have found the same mine.
  void play(Action action, Pos cell) {
    if (state_.seen.is_flagged(cell) || !make_move(state_, {action, cell})) return;
    start_.moves.push_back({action, cell});
  }

  void take(const Step& step) {
    for (const Pos mine : step.mines) play(Action::kFlag, mine);
    for (const Pos safe : step.safe) play(Action::kOpen, safe);
  }

  // Takes steps until `is_wanted` says yes to those that are at hand, and says whether it has.
  bool play_until(Technique technique, const auto& is_wanted) {
    while (Game::status(state_) == Status::kPlaying) {
      const std::vector<Step> steps = simplest_steps(state_.seen, technique);
      if (is_wanted(steps)) return true;
      if (steps.empty()) return false;
      const std::size_t before = start_.moves.size();
      for (const Step& step : steps) {
        if (classify(step) < technique) take(step);
      }
      if (start_.moves.size() == before) take(steps.front());
    }
    return false;
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const DrillStart& start() const { return start_; }

 private:
  DrillStart start_;
  State state_;
};

// Few cells are left, and the safest are clearly so. Opening one does not lose, either.
bool is_clear_guess(const State& state) {
  const Position& seen = state.seen;
  if (seen.size().area() - state.opened - state.flags > kMostCellsToWeigh) return false;
  const std::vector<Risk> best = safest_guesses(seen);
  const auto loses = [&](Risk guess) { return state.setup->deal->layout.is_mine(guess.cell); };
  if (best.empty() || std::ranges::any_of(best, loses)) return false;
  Budget budget = Budget::nodes(kAdviceNodes);
  const Odds odds = find_odds(seen, budget).value();
  const auto count_below = [&](double limit) {
    return std::ranges::count_if(odds.chances.cells(),
                                 [&](double risk) { return risk > 0 && risk < limit; });
  };
  return count_below(best.front().chance + kClearlySafer) == std::ssize(best) &&
         count_below(1) >= 2 * std::ssize(best);
}

bool needs_just(Technique technique, const std::vector<Step>& steps) {
  const auto is_easier = [&](const Step& step) {
    return technique != Technique::kChord && classify(step) < technique;
  };
  const auto is_handy = [&](const Step& step) {
    return practices(step, technique) && step.numbers.size() <= kMostNumbersInAStep &&
           step.safe.size() + step.mines.size() <= kMostCellsToSettle;
  };
  return std::ranges::none_of(steps, is_easier) && std::ranges::any_of(steps, is_handy);
}

}  // namespace

DrillStart make_drill(Technique technique, Rng& rng) {
  const Plan plan = plan_for(technique);
  while (true) {
    const Pos first = plan.size.pos_of(rng.below(plan.size.area()));
    Player player({plan, Deal{first, generate(plan, first, rng).value()}});
    const auto is_wanted = [&](const std::vector<Step>& steps) {
      if (technique == Technique::kGuess) return steps.empty() && is_clear_guess(player.state());
      return needs_just(technique, steps);
    };
    if (player.play_until(technique, is_wanted)) return player.start();
  }
}

std::optional<DrillStart> drill_from(Technique technique, const State& state, Rng& rng) {
  const Size size = state.seen.size();
  if (state.opened == 0 || !state.hits.empty() || size.area() > kLargestDrillArea)
    return std::nullopt;
  const Reflection mirror(size, rng);
  Deal deal{mirror(state.setup->deal->start), Layout(size)};
  for_each_cell(size, [&](Pos cell) {
    deal.layout.set_mine(mirror(cell), state.setup->deal->layout.is_mine(cell));
  });

  Budget budget = Budget::nodes(kAdviceNodes);
  const Odds odds = find_odds(state.seen, budget).value();
  Player player({state.setup->plan, std::move(deal)});
  for_each_cell(size, [&](Pos cell) {
    if (state.seen.is_open(cell)) player.play(Action::kOpen, mirror(cell));
    if (state.seen.is_flagged(cell) && odds.chances[cell] == 1)
      player.play(Action::kFlag, mirror(cell));
  });
  const auto is_wanted = [&](const std::vector<Step>& steps) {
    if (technique == Technique::kGuess)
      return steps.empty() && !safest_guesses(player.state().seen).empty();
    return std::ranges::any_of(steps, [&](const Step& step) { return practices(step, technique); });
  };
  if (!player.play_until(technique, is_wanted)) return std::nullopt;
  return player.start();
}

}  // namespace quadrille::mines
