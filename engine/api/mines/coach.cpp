#include "api/mines/coach.h"

#include <memory>

#include "api/mines/json.h"
#include "api/mines/played_game.h"
#include "mines/coach/hint.h"
#include "mines/coach/skills.h"
#include "mines/formats/json.h"

namespace quadrille::mines {
namespace {

// A position from a file, with no game behind it.
struct PositionRequest {
  const Json* position = nullptr;

  void read(const api::Params& params) { params.required("position", position); }
};

Result<Position> position_from(const PositionRequest& request) {
  return document_from(*request.position).transform(position_in);
}

Json odds_json(const Position& position, const Odds& odds) {
  Json chances = Json::array();
  for_each_cell(position.size(),
                [&](Pos cell) { chances.push_back(chance_json(position, odds, cell)); });
  return {{"probability", std::move(chances)}, {"exact", odds.exact}};
}

Result<Json> odds_of(const Position& position) {
  Budget budget = Budget::nodes(kAdviceNodes);
  return find_odds(position, budget).transform([&](const Odds& odds) {
    return odds_json(position, odds);
  });
}

Result<Json> odds_call(const api::GameRequest& game) {
  const auto played = play_out(game);
  if (!played) return pass_on(played);
  const State& state = played->end;
  // The first opening is safe wherever it aims.
  if (state.opened == 0) return odds_json(state.seen, {.chances = Grid<double>(state.seen.size())});
  return odds_of(state.hits.empty() ? state.seen : played->before_last.seen);
}

Result<Json> position_odds_call(const PositionRequest& request) {
  return position_from(request).and_then(odds_of);
}

api::HintReply start_hint(const State& state) {
  const auto& [plan, deal] = *state.setup;
  const Pos cell = deal ? deal->start : customary_start(plan);
  return {.moves = to_text(moves_to_open(state.seen, cell)),
          .details = {{"kind", "start"}, {"cell", cell}, {"doubtful", Json::array()}}};
}

api::HintReply reply_to(const Hint& hint) {
  api::HintReply reply{.skill = key_of(hint.skill), .moves = to_text(hint.moves)};
  switch (hint.kind) {
    case Hint::Kind::kWrongFlag:
      reply.details = {{"kind", "wrong-flag"}, {"cell", hint.target.cell}, {"steps", hint.steps}};
      break;
    case Hint::Kind::kStep: reply.details = {{"kind", "step"}, {"step", hint.steps.front()}}; break;
    case Hint::Kind::kGuess:
      reply.details = {{"kind", "guess"},
                       {"cell", hint.target.cell},
                       {"probability", hint.target.chance},
                       {"exact", hint.exact},
                       {"unavoidable", hint.unavoidable},
                       {"safest", hint.safest}};
      break;
  }
  reply.details["doubtful"] = hint.doubtful;
  return reply;
}

Result<api::Work<Json>> position_hint_task(const PositionRequest& request) {
  const auto hint = position_from(request).and_then(find_hint);
  if (!hint) return pass_on(hint);
  return api::finished<Json>(reply_to(*hint));
}

// One opening may flood a cell that a later move was to open.
std::vector<Move> playable(State state, std::span<const Move> moves) {
  std::vector<Move> kept;
  for (const Move& move : moves) {
    if (make_move(state, move)) kept.push_back(move);
  }
  return kept;
}

Result<Json> verdict_call(const api::GameRequest& game) {
  const auto played = play_out(game);
  if (!played) return pass_on(played);
  if (played->end.hits.empty()) return fail("mines.not_lost", "the game has not been lost");
  return judge_loss(played->before_last.seen, played->end.hits);
}

api::DetailedFinding finding_of(const Guess& guess) {
  Json details = guess.risk;
  details["safe"] = guess.safe;
  details["advised"] = guess.correction.better_guess;
  return {{.move = static_cast<std::size_t>(guess.move - 1),
           .kind = guess.was_needless() ? "needless_guess" : "forced_guess",
           .skill = guess.correction.skill.transform([](Technique skill) { return key_of(skill); }),
           .better = guess.better.transform([](const Move& move) { return to_text(move); })},
          std::move(details)};
}

class MinesCoach final : public api::Coach {
 public:
  [[nodiscard]] std::vector<Skill> skills() const override { return mines::skills(); }

  Result<api::Work<api::HintReply>> hint(const api::CoachRequest& request) override {
    const auto played = play_out(request.game);
    if (!played) return pass_on(played);
    const State& state = played->end;
    if (Game::status(state) != Status::kPlaying) return game_over();
    if (state.opened == 0) return api::finished(start_hint(state));
    auto found = find_hint(state.seen);
    if (!found) return pass_on(found);
    found->moves = playable(state, found->moves);
    return api::finished(reply_to(*found));
  }

  Result<api::Work<api::ReviewReply>> review(const api::CoachRequest& request) override {
    const auto played = play_out(request.game);
    if (!played) return pass_on(played);
    Budget budget =
        request.time_limit ? Budget::time(*request.time_limit) : Budget::nodes(kReviewNodes);
    Review found = mines::review(*played->end.setup, played->moves, budget);
    correct_guesses(found, *played->end.setup, played->moves, budget);
    api::ReviewReply reply{.complete = found.complete};
    for (const Guess& guess : found.guesses) reply.findings.push_back(finding_of(guess));
    return api::finished(std::move(reply));
  }
};

}  // namespace
}  // namespace quadrille::mines

void quadrille::api::add_mines_coach(Context& context) {
  context.add_coach(mines::Game::kName, std::make_shared<mines::MinesCoach>());
  context.add_call<GameRequest>("mines.odds", mines::odds_call);
  context.add_call<GameRequest>("mines.verdict", mines::verdict_call);
  context.add_call<mines::PositionRequest>("mines.position_odds", mines::position_odds_call);
  context.add_task<mines::PositionRequest>("mines.position_hint", mines::position_hint_task);
}
