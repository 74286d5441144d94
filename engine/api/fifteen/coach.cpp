#include "api/fifteen/coach.h"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fifteen/coach/detours.h"
#include "fifteen/coach/planner.h"
#include "fifteen/coach/review.h"
#include "fifteen/coach/skills.h"
#include "fifteen/coach/splits.h"
#include "fifteen/rules/game.h"
#include "fifteen/solve/human_method.h"

namespace quadrille::fifteen {
namespace {

std::string name_of(Direction direction) { return format_push({direction}); }

std::vector<std::string> names_of(const Path& path) {
  std::vector<std::string> moves;
  for (const Direction direction : path) moves.push_back(name_of(direction));
  return moves;
}

Result<Board> unsolved_board_of(const api::GameRequest& game) {
  const auto state = api::position_of<SlidingPuzzle>(game);
  if (!state) return pass_on(state);
  if (state->board.is_goal()) return fail("fifteen.already_solved", "the board is already solved");
  return state->board;
}

Result<std::vector<Push>> pushes_of(const api::GameRequest& game) {
  std::vector<Push> pushes;
  const auto end = api::position_of<SlidingPuzzle>(
      game, [&](const SlidingPuzzle::State&, Push push) { pushes.push_back(push); });
  if (!end) return pass_on(end);
  return pushes;
}

Tile tile_slid_by(Direction move, const Board& board) {
  return board.at(*source_of(board.size(), board.gap(), move));
}

api::HintReply lesson_hint(const Board& board) {
  const Lesson lesson = *next_lesson(board);
  Json details{{"kind", "lesson"},
               {"line", lesson.line},
               {"locked", lesson.locked},
               {"partner", lesson.partner},
               {"clockwise", lesson.clockwise},
               {"first_tile", tile_slid_by(lesson.moves.front(), board)}};
  for (const TileGoal tile_goal : lesson.tile_goals) {
    details["tiles"].push_back(tile_goal.tile);
    details["targets"].push_back(tile_goal.target);
    details["paths"].push_back(trail_of(tile_goal.tile, board, lesson.moves));
  }
  return {key_of(lesson.stage), names_of(lesson.moves), std::move(details)};
}

api::HintReply shortest_hint(const Board& board, const Solution& way) {
  return {.skill = key_of(ShortestWay{}),
          .moves = {name_of(way.moves.front())},
          .details = {{"kind", "shortest"},
                      {"cell", *source_of(board.size(), board.gap(), way.moves.front())},
                      {"remaining", way.moves.size()},
                      {"proven", way.optimal}}};
}

api::DetailedFinding finding_of(std::size_t index, Push push, const Waste& waste) {
  // A push that began well and went too far should have stopped.
  push.count = waste.sound_tiles;
  return {{.move = index,
           .kind = waste.is_mistake() ? "mistake" : "doubt",
           .skill = key_of(ShortestWay{}),
           .better = push.count > 0 ? format_push(push) : waste.better.transform(name_of)},
          {{"wasted", waste.wasted}}};
}

api::ReviewReply review_reply(const Review& review, std::span<const Push> pushes) {
  const Solution best = review.best().value_or(Solution{});
  api::ReviewReply reply{.complete = review.is_exact(),
                         .details = {{"played", review.played()},
                                     {"best", best.moves.size()},
                                     {"proven", best.optimal},
                                     {"wasted", review.wasted()}}};
  for (std::size_t index = 0; index < pushes.size(); ++index) {
    const Waste& waste = review.waste_by_push()[index];
    if (waste.wasted > 0) reply.findings.push_back(finding_of(index, pushes[index], waste));
  }
  return reply;
}

Result<Json> detours_call(const api::GameRequest& game) {
  const auto played = pushes_of(game);
  if (!played) return pass_on(played);
  api::ReviewReply reply;
  for (const auto [push, stage, better, wasted] : find_detours(*parse_board(game.setup), *played)) {
    reply.findings.push_back(
        {{push, "detour", key_of(stage), name_of(better)}, {{"wasted", wasted}}});
  }
  return reply;
}

Result<Json> stages_call(const api::GameRequest& game) {
  const auto played = pushes_of(game);
  if (!played) return pass_on(played);
  Json stages = Json::array();
  for (const Split split : splits_of(*parse_board(game.setup), *played)) {
    stages.push_back({{"part", key_of(split.part)}, {"line", split.line}, {"end", split.pushes}});
  }
  return Json{{"stages", stages}};
}

class FifteenCoach final : public api::Coach {
 public:
  [[nodiscard]] std::vector<Skill> skills() const override { return fifteen::skills(); }

  Result<api::Work<api::HintReply>> hint(const api::CoachRequest& request) override {
    const auto board = unsolved_board_of(request.game);
    if (!board) return pass_on(board);
    return api::finished(request.method == "teach"
                             ? lesson_hint(*board)
                             : shortest_hint(*board, way_from(*board, request)));
  }

  Result<api::Work<api::ReviewReply>> review(const api::CoachRequest& request) override {
    const auto played = pushes_of(request.game);
    if (!played) return pass_on(played);
    const Board scramble = *parse_board(request.game.setup);
    const auto tables = tables_for(scramble.size());
    const auto task = std::make_shared<Review>(scramble, *played, tables.get(),
                                               request.time_limit.value_or(kSliceTime));
    // The tables are held too: a question about another size replaces the coach's.
    return api::Work<api::ReviewReply>{
        task, [task, pushes = *played, tables] { return review_reply(*task, pushes); }};
  }

  Result<Json> solution(const api::CoachRequest& request) {
    const auto board = unsolved_board_of(request.game);
    if (!board) return pass_on(board);
    const Solution way =
        request.method == "teach" ? Solution{solve_by_lessons(*board)} : way_from(*board, request);
    return Json{{"moves", names_of(way.moves)}, {"proven", way.optimal}};
  }

 private:
  static constexpr std::chrono::milliseconds kSliceTime{100};
  static constexpr std::chrono::milliseconds kSearchTime{1000};

  Solution way_from(const Board& board, const api::CoachRequest& request) {
    const auto tables = tables_for(board.size());  // First: building is not search time.
    return planner_.way_from(board, tables.get(),
                             Budget::time(request.time_limit.value_or(kSearchTime)));
  }

  std::shared_ptr<const Tables> tables_for(Size size) {
    if (!Tables::exist_for(size)) return nullptr;
    if (tables_ && tables_->size() != size) tables_.reset();
    if (!tables_) tables_ = std::make_shared<Tables>(size);
    return tables_;
  }

  std::shared_ptr<const Tables> tables_;
  Planner planner_;
};

}  // namespace
}  // namespace quadrille::fifteen

void quadrille::api::add_fifteen_stages(Context& context) {
  context.add_call<GameRequest>("fifteen.stages", fifteen::stages_call);
}

void quadrille::api::add_fifteen_coach(Context& context) {
  const auto coach = std::make_shared<fifteen::FifteenCoach>();
  context.add_coach(fifteen::SlidingPuzzle::kName, coach);
  context.add_call<GameRequest>("fifteen.detours", fifteen::detours_call);
  context.add_call<CoachRequest>("fifteen.solution", [coach](const CoachRequest& request) {
    return coach->solution(request);
  });
}
