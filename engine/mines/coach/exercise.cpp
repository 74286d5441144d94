#include "mines/coach/exercise.h"

#include <algorithm>

#include "mines/coach/reasons.h"

namespace quadrille::mines {
namespace {

// Equal chances that were summed in different orders differ by no more.
constexpr double kRoundingError = 1e-9;

Odds odds_in(const Position& position) {
  Budget budget = Budget::nodes(kAdviceNodes);
  return find_odds(position, budget).value();
}

Knowledge with_flags(const Position& position) {
  Knowledge knowledge(position);
  for_each_cell(position.size(), [&](Pos cell) {
    if (position.is_flagged(cell)) knowledge.mark_mine(knowledge.index_of(cell));
  });
  return knowledge;
}

// Every corner, and for each certain cell the fewest numbers that show it.
std::vector<Step> wider_steps(const Position& position, Knowledge& knowledge) {
  const Odds odds = odds_in(position);
  Budget budget = Budget::nodes(kAdviceNodes);
  std::vector<Step> steps;
  for (const Reason& corner : corner_reasons(knowledge, budget)) {
    steps.push_back(describe(corner, knowledge));
  }
  for (const Index cell : knowledge.unknown_cells()) {
    const double chance = odds.chances[knowledge.pos_of(cell)];
    if (chance > 0 && chance < 1) continue;
    if (const auto reason = wider_reason(knowledge, {&cell, 1}, budget)) {
      steps.push_back(describe(*reason, knowledge));
    }
  }
  if (std::ranges::contains(steps, Pattern::kSeveral, &Step::pattern)) {
    std::erase_if(steps, [](const Step& step) { return step.pattern == Pattern::kCount; });
  }
  return steps;
}

}  // namespace

std::vector<Step> simplest_steps(const Position& position, Technique limit) {
  Knowledge knowledge = with_flags(position);
  std::vector<Step> steps;
  const auto add = [&](const std::optional<Reason>& reason) {
    if (reason) steps.push_back(describe(*reason, knowledge));
  };
  for (const Index clue : knowledge.clues()) add(single_reason(knowledge, clue));
  if (!steps.empty() || limit <= Technique::kChord) return steps;
  for (const Index clue : knowledge.clues()) {
    for (const Reach reach : kReaches) add(pair_reason(knowledge, clue, reach));
  }
  if (!steps.empty() || limit <= Technique::kTriangle) return steps;
  return wider_steps(position, knowledge);
}

bool practices(const Step& step, Technique technique) {
  if (technique != Technique::kChord) return classify(step) == technique;
  return step.pattern == Pattern::kSatisfied && step.safe.size() > 1 && !step.known.empty();
}

std::vector<Risk> safest_guesses(const Position& position) {
  const Odds odds = odds_in(position);
  const std::optional<Pos> safest = safest_cell(position, odds);
  std::vector<Risk> guesses;
  if (!safest || !odds.exact || odds.chances[*safest] == 0) return guesses;
  for_each_cell(position.size(), [&](Pos cell) {
    if (position.is_open(cell) || odds.chances[cell] > odds.chances[*safest] + kRoundingError)
      return;
    guesses.push_back({cell, odds.chances[cell]});
  });
  return guesses;
}

Exercise::Exercise(Technique technique, const Position& start)
    : technique_(technique), steps_(simplest_steps(start, technique)) {
  std::erase_if(steps_, [&](const Step& step) { return !practices(step, technique); });
  std::ranges::stable_sort(steps_, {}, [](const Step& step) {
    return step.numbers.size() + step.safe.size() + step.mines.size();
  });
}

std::vector<Move> Exercise::answers(const State& now) const {
  std::vector<Move> moves;
  if (technique_ == Technique::kGuess) {
    for (const Risk guess : safest_guesses(now.seen)) moves.push_back({Action::kOpen, guess.cell});
    return moves;
  }
  const Odds odds = odds_in(now.seen);
  for (const Move& move : Game::legal_moves(now)) {
    const double chance = odds.chances[move.cell];
    const bool is_certain =
        (move.action == Action::kOpen && chance == 0) ||
        (move.action == Action::kFlag && chance == 1 && !now.seen.is_flagged(move.cell));
    const bool is_wanted = is_certain && technique_ != Technique::kChord;
    if (is_wanted || move.action == Action::kChord) moves.push_back(move);
  }
  return moves;
}

Exercise::Judgement Exercise::judge(const State& before, const Move& move) const {
  using enum Fault;
  const auto is_it = [&](const Move& answer) {
    return answer.action == move.action && answer.cell == move.cell;
  };
  if (std::ranges::any_of(answers(before), is_it)) {
    const bool takes_one_move = technique_ == Technique::kGuess || technique_ == Technique::kChord;
    const bool solves = takes_one_move || is_solved(Game::apply(before, move).value());
    return {.ruling = solves ? Ruling::kSolved : Ruling::kRight};
  }
  const bool is_flagged = before.seen.is_flagged(move.cell);
  if (move.action == Action::kQuestion && !is_flagged) return {};

  const double chance = odds_in(before.seen).chances[move.cell];
  const bool says_mine = move.action == Action::kFlag && !is_flagged;
  Fault fault = technique_ == Technique::kGuess && !says_mine ? kRiskier : kUnproven;
  if (chance == 1) fault = says_mine ? kNoChord : kMine;
  if (chance == 0) fault = says_mine ? kSafe : kNoChord;
  return {Ruling::kWrong, fault, {move.cell, chance}};
}

bool Exercise::is_solved(const State& state) const {
  const auto is_settled = [&](Pos cell) {
    return state.seen.is_open(cell) || state.seen.is_flagged(cell);
  };
  return Game::status(state) == Status::kWon || std::ranges::any_of(steps_, [&](const Step& step) {
           return std::ranges::all_of(step.safe, is_settled) &&
                  std::ranges::all_of(step.mines, is_settled);
         });
}

}  // namespace quadrille::mines
