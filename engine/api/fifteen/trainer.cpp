#include <memory>
#include <string>
#include <vector>

#include "api/fifteen/coach.h"
#include "fifteen/coach/exercise.h"
#include "fifteen/generate/drills.h"
#include "fifteen/rules/game.h"

namespace quadrille::fifteen {
namespace {

std::vector<std::string> answer_texts(const Exercise& exercise, const Board& board) {
  std::vector<std::string> texts;
  for (const Push push : exercise.answers(board)) texts.push_back(format_push(push));
  return texts;
}

// What is left to do, to word and to draw. Null when nothing is.
Json way_json(const Exercise& exercise, const Board& board) {
  const Path way = exercise.way_from(board);
  if (way.empty()) return nullptr;
  Json json{{"remaining", way.size()},
            {"move", format_push({way.front()})},
            {"first_tile", board.at(*source_of(board.size(), board.gap(), way.front()))},
            {"locked", exercise.locked()},
            {"tiles", Json::array()},
            {"targets", Json::array()},
            {"paths", Json::array()}};
  for (const auto [tile, target] : exercise.tile_goals()) {
    json["tiles"].push_back(tile);
    json["targets"].push_back(target);
    json["paths"].push_back(trail_of(tile, board, way));
  }
  return json;
}

api::Drill drill_at(const Board& board, Subject subject) {
  const Exercise exercise = Exercise::pose(subject, board).value();
  return {{.setup = format_board(board)},
          answer_texts(exercise, board),
          {{"way", way_json(exercise, board)}}};
}

class FifteenTrainer final : public api::Trainer {
 public:
  Result<std::optional<api::Drill>> drill(const api::DrillRequest& request) override {
    const std::optional<Subject> subject = parse_subject(request.skill);
    if (!subject) return api::unknown_skill(SlidingPuzzle::kName, request.skill);
    Rng rng(request.seed);
    if (!request.from) return drill_at(make_drill(*subject, rng), *subject);
    const auto state = api::position_of<SlidingPuzzle>(*request.from);
    if (!state) return pass_on(state);
    return drill_from(*subject, state->board, rng).transform([&](const Board& board) {
      return drill_at(board, *subject);
    });
  }

  Result<api::Judgement> judge(const api::JudgeRequest& request) override {
    const std::optional<Subject> subject = parse_subject(request.skill);
    if (!subject) return api::unknown_skill(SlidingPuzzle::kName, request.skill);
    api::GameRequest game = request.now();
    game.moves.push_back(request.move);
    const auto states = api::states_of<SlidingPuzzle>(game);
    if (!states) return pass_on(states);
    const auto exercise = Exercise::pose(*subject, (*states)[request.position.moves.size()].board);
    if (!exercise) return api::not_a_drill(request.skill);

    const Board& before = (*states)[states->size() - 2].board;
    if (const auto fault = exercise->fault_in(before, parse_push(request.move).value())) {
      return api::Judgement{.fault = fault == Exercise::Fault::kLocked ? "locked" : "longer",
                            .details = {{"way", way_json(*exercise, before)}}};
    }
    const Board& after = states->back().board;
    const Json way = way_json(*exercise, after);
    return api::Judgement{.ruling = way.is_null() ? Ruling::kSolved : Ruling::kRight,
                          .answers = answer_texts(*exercise, after),
                          .details = {{"way", way}}};
  }
};

}  // namespace
}  // namespace quadrille::fifteen

void quadrille::api::add_fifteen_trainer(Context& context) {
  context.add_trainer(fifteen::SlidingPuzzle::kName, std::make_shared<fifteen::FifteenTrainer>());
}
