#include "api/fifteen/coach.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/text.h"
#include "fifteen/coach/coach.h"
#include "fifteen/coach/review.h"
#include "fifteen/rules/game.h"
#include "fifteen/solve/human_method.h"

namespace quadrille::fifteen {
namespace {

std::string name_of(Direction direction) { return format_push({direction}); }

Json moves_json(const Path& path) {
  Json moves = Json::array();
  for (const Direction direction : path) moves.push_back(name_of(direction));
  return moves;
}

// A worker cannot be interrupted, so no call may take long.
Budget budget_of(const Json& params, int default_ms) {
  constexpr int kLongestMs = 2000;
  const int time_ms = std::clamp(params.value("time_ms", default_ms), 1, kLongestMs);
  return Budget::time(std::chrono::milliseconds(time_ms));
}

Result<Board> unsolved_board_of(const Json& params) {
  const auto state = api::position_of<SlidingPuzzle>(params);
  if (!state) return pass_on(state);
  if (state->board.is_goal()) return fail("fifteen.already_solved", "the board is already solved");
  return state->board;
}

Json lesson_json(const Board& board) {
  const Lesson lesson = *next_lesson(board);
  Json json{{"stage", key_of(lesson.stage)},
            {"line", lesson.line},
            {"locked", lesson.locked},
            {"moves", moves_json(lesson.moves)}};
  for (const Errand errand : lesson.errands) {
    json["tiles"].push_back(errand.tile);
    json["targets"].push_back(errand.target);
    json["paths"].push_back(trail_of(errand.tile, board, lesson.moves));
  }
  return json;
}

Json review_json(const Review& review) {
  Json findings = Json::array();
  for (int index = 0; const Verdict& verdict : review.verdicts()) {
    if (verdict.wasted > 0) {
      findings.push_back({{"index", index},
                          {"kind", verdict.is_mistake() ? "mistake" : "doubt"},
                          {"wasted", verdict.wasted},
                          {"better", verdict.better.transform(name_of)}});
    }
    ++index;
  }
  const Solution best = review.best().value_or(Solution{});
  return {{"done", review.is_done()},  {"progress", review.progress()}, {"played", review.played()},
          {"best", best.moves.size()}, {"proven", best.optimal},        {"wasted", review.wasted()},
          {"findings", findings}};
}

// What the calls keep between them.
class CoachCalls {
 public:
  Result<Json> shortest(const Json& params) {
    return unsolved_board_of(params).transform([&](const Board& board) {
      const Solution way = way_from(board, params);
      return Json{{"move", name_of(way.moves.front())},
                  {"cell", *source_of(board.size(), board.gap(), way.moves.front())},
                  {"remaining", way.moves.size()},
                  {"proven", way.optimal}};
    });
  }

  Result<Json> solution(const Json& params) {
    return unsolved_board_of(params).transform([&](const Board& board) {
      const bool teaches = params.value("method", "") == "teach";
      const Solution way = teaches ? Solution{solve_by_lessons(board)} : way_from(board, params);
      return Json{{"moves", moves_json(way.moves)}, {"proven", way.optimal}};
    });
  }

  Result<Json> review(const Json& params) {
    const auto state = api::position_of<SlidingPuzzle>(params);
    if (!state) return pass_on(state);
    const auto setup = params.at("setup").get<std::string>();
    const auto moves = join(params.at("moves").get<std::vector<std::string>>(), " ");
    if (const std::string game = concat(setup, ':', moves); game != reviewed_game_) {
      review_.emplace(*parse_board(setup), *parse_pushes(moves));
      reviewed_game_ = game;
    }
    const Tables* tables = tables_for(state->board.size());
    review_->advance(tables, budget_of(params, 100));
    return review_json(*review_);
  }

 private:
  Solution way_from(const Board& board, const Json& params) {
    const Tables* tables = tables_for(board.size());  // First: building is not search time.
    return coach_.way_from(board, tables, budget_of(params, 1000));
  }

  const Tables* tables_for(Size size) {
    if (!Tables::exist_for(size)) return nullptr;
    if (!tables_ || tables_->size() != size) tables_.emplace(size);
    return &*tables_;
  }

  std::optional<Tables> tables_;
  Coach coach_;
  std::optional<Review> review_;
  std::string reviewed_game_;
};

}  // namespace
}  // namespace quadrille::fifteen

void quadrille::api::add_fifteen_coach(Context& context) {
  const auto calls = std::make_shared<fifteen::CoachCalls>();
  context.add_call("fifteen.teach", [](const Json& params) {
    return fifteen::unsolved_board_of(params).transform(fifteen::lesson_json);
  });
  context.add_call("fifteen.shortest", [=](const Json& params) { return calls->shortest(params); });
  context.add_call("fifteen.solution", [=](const Json& params) { return calls->solution(params); });
  context.add_call("fifteen.review", [=](const Json& params) { return calls->review(params); });
}
