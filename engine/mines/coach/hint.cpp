#include "mines/coach/hint.h"

#include <algorithm>

#include "mines/coach/explain.h"
#include "mines/solve/guess.h"

namespace quadrille::mines {
namespace {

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
    hint.target.cell = *std::ranges::find_first_of(hint.steps.back().safe, known.wrong_flags);
    hint.moves = {{Action::kFlag, hint.target.cell}};
    return hint;
  }
  hint.steps = prove(position, known, known.safe.empty() ? known.unflagged_mines : known.safe);
  if (!hint.steps.empty()) {
    hint.moves = moves_of(hint.steps.front(), position);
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

}  // namespace quadrille::mines
