#include "mines/coach/hint.h"

#include <algorithm>

#include "mines/coach/exercise.h"
#include "mines/coach/explain.h"
#include "mines/solve/guess.h"

namespace quadrille::mines {
namespace {

// A guess that is this much riskier than the advised one is a poor choice, and not a matter of
// taste.
constexpr double kNoticeableRisk = 0.05;

// The covered cells, by what is certain of them and whether the player has flagged them.
struct Certainties {
  std::vector<Pos> safe;
  std::vector<Pos> unflagged_mines;
  std::vector<Pos> right_flags;
  std::vector<Pos> wrong_flags;
  std::vector<Pos> doubtful_flags;
};

Certainties sort_out(const Position& position, const Odds& odds) {
  Certainties sorted;
  for_each_cell(position.size(), [&](Pos cell) {
    if (position.is_open(cell)) return;
    const bool is_flagged = position.is_flagged(cell);
    if (odds.chances[cell] == 0) {
      (is_flagged ? sorted.wrong_flags : sorted.safe).push_back(cell);
    } else if (odds.chances[cell] == 1) {
      (is_flagged ? sorted.right_flags : sorted.unflagged_mines).push_back(cell);
    } else if (is_flagged) {
      sorted.doubtful_flags.push_back(cell);
    }
  });
  return sorted;
}

std::vector<Step> prove(const Position& position, const Certainties& known,
                        std::span<const Pos> goals) {
  Budget budget = Budget::nodes(kAdviceNodes);
  return explain(position, known.right_flags, goals, budget);
}

// A step can decide a flagged cell where the odds were only estimated.
std::vector<Move> moves_of(const Step& step, const Position& position) {
  std::vector<Move> moves;
  for (const Pos mine : step.mines) {
    if (!position.is_flagged(mine)) moves.push_back({Action::kFlag, mine});
  }
  for (const Pos safe : step.safe) {
    for (const Move& move : moves_to_open(position, safe)) moves.push_back(move);
  }
  return moves;
}

// Whether the player's flags let one chord do what would take several clicks.
bool is_chord(const Step& step, const Position& position) {
  const auto is_flagged = [&](Pos cell) { return position.is_flagged(cell); };
  return practices(step, Technique::kChord) && std::ranges::all_of(step.known, is_flagged) &&
         std::ranges::none_of(step.safe, is_flagged);
}

Risk risk_at(const Odds& odds, Pos cell) { return {cell, odds.chances[cell]}; }

}  // namespace

std::optional<Recommendation> recommend(const Position& position, const Odds& odds) {
  const std::optional<Pos> safest = safest_cell(position, odds);
  if (!safest) return std::nullopt;
  if (odds.chances[*safest] == 0 || !odds.exact) return Recommendation{*safest};
  Knowledge knowledge(position);
  Counter counter;
  const Choice choice = choose_cell(knowledge, counter);
  if (choice.basis == Basis::kEstimate) return Recommendation{*safest};
  return Recommendation{knowledge.pos_of(choice.cell), choice.basis == Basis::kCoinToss};
}

Result<Hint> find_hint(const Position& position) {
  Budget budget = Budget::nodes(kAdviceNodes);
  const auto odds = find_odds(position, budget);
  if (!odds) return pass_on(odds);
  const std::optional<Pos> safest = safest_cell(position, *odds);
  if (!safest) return game_over();
  const Certainties known = sort_out(position, *odds);
  Hint hint{
      .safest = risk_at(*odds, *safest), .exact = odds->exact, .doubtful = known.doubtful_flags};

  hint.steps = prove(position, known, known.wrong_flags);
  if (!hint.steps.empty()) {
    hint.kind = Hint::Kind::kWrongFlag;
    hint.skill = hardest_of(hint.steps);
    hint.target.cell = *std::ranges::find_first_of(hint.steps.back().safe, known.wrong_flags);
    hint.moves = {{Action::kFlag, hint.target.cell}};
    return hint;
  }
  hint.steps = prove(position, known, known.safe.empty() ? known.unflagged_mines : known.safe);
  if (!hint.steps.empty()) {
    const Step& step = hint.steps.front();
    const bool chords = is_chord(step, position);
    hint.skill = chords ? Technique::kChord : classify(step);
    hint.moves = chords ? std::vector<Move>{{Action::kChord, step.numbers.front()}}
                        : moves_of(step, position);
    return hint;
  }

  const Recommendation guess = *recommend(position, *odds);
  hint.kind = Hint::Kind::kGuess;
  hint.target = risk_at(*odds, guess.cell);
  hint.unavoidable = guess.unavoidable;
  hint.moves = moves_to_open(position, guess.cell);
  return hint;
}

Result<Verdict> judge_loss(const Position& before, std::span<const Pos> hits) {
  Budget budget = Budget::nodes(kAdviceNodes);
  const auto odds = find_odds(before, budget);
  if (!odds) return pass_on(odds);
  const Pos hit = std::ranges::max(hits, {}, [&](Pos cell) { return odds->chances[cell]; });
  Verdict verdict{.hit = risk_at(*odds, hit),
                  .safest = risk_at(*odds, *safest_cell(before, *odds)),
                  .exact = odds->exact};
  const Certainties known = sort_out(before, *odds);

  if (verdict.hit.chance == 1) {
    verdict.kind = Verdict::Kind::kCertain;
    verdict.steps = prove(before, known, {&hit, 1});
  } else if (verdict.safest.chance == 0) {
    verdict.kind = Verdict::Kind::kNeedless;
    verdict.steps = prove(before, known, safe_cells(before, *odds));
    if (!verdict.steps.empty()) verdict.safest.cell = verdict.steps.back().safe.front();
  }
  return verdict;
}

Correction correct_guess(const Position& before, Pos guess, std::optional<Pos> safe,
                         Budget& budget) {
  const auto odds = find_odds(before, budget);
  if (!odds || !odds->exact) return {};
  if (safe || odds->chances[guess] == 1) {
    const Pos goal = safe.value_or(guess);
    const auto steps = explain(before, sort_out(before, *odds).right_flags, {&goal, 1}, budget);
    return steps.empty() ? Correction{} : Correction{.skill = hardest_of(steps)};
  }
  const auto is_much_safer = [&](Pos cell) {
    return odds->chances[cell] + kNoticeableRisk < odds->chances[guess];
  };
  if (!is_much_safer(*safest_cell(before, *odds))) return {};
  const Pos advised = recommend(before, *odds)->cell;
  if (!is_much_safer(advised)) return {};
  return {Technique::kGuess, risk_at(*odds, advised)};
}

}  // namespace quadrille::mines
