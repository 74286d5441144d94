#include <string>
#include <utility>
#include <vector>

#include "api/context.h"
#include "api/games.h"
#include "api/sudoku/coach.h"
#include "api/sudoku/json.h"
#include "sudoku/coach/typos.h"
#include "sudoku/formats/puzzle.h"
#include "sudoku/formats/writer.h"
#include "sudoku/rules/game.h"
#include "sudoku/solve/solver.h"

namespace quadrille::sudoku {

void to_json(Json& json, const CellView& cell) {
  json = {{"digit", value_of(cell.digit)}, {"given", cell.given},
          {"conflict", cell.conflict},     {"corner", cell.corner},
          {"center", cell.center},         {"color", std::to_underlying(cell.color)}};
}

void to_json(Json& json, const Summary& summary) {
  json = {{"remaining", summary.remaining.values},
          {"empty", summary.empty},
          {"conflicts", summary.conflicts}};
}

namespace {

// Each house with its cells, and the rectangle that they cover.
Result<Json> houses_call(api::EmptyRequest /*request*/) {
  Json houses = Json::array();
  for (const House house : kHouses) {
    const Cell first = cells_of(house).front();
    Cell last = first;
    for (const Cell cell : cells_of(house)) last = cell;
    const Json area{{"col", col_of(first)},
                    {"row", row_of(first)},
                    {"width", col_of(last) - col_of(first) + 1},
                    {"height", row_of(last) - row_of(first) + 1}};
    houses.push_back({{"name", to_text(house)}, {"cells", cells_of(house)}, {"area", area}});
  }
  return Json{{"houses", std::move(houses)}};
}

struct CheckRequest {
  std::string setup;

  void read(const api::Params& params) { params.required("setup", setup); }
};

Result<Json> check_call(const CheckRequest& request) {
  const auto givens = Game::parse_setup(request.setup);
  if (!givens) return pass_on(givens);
  return describe(*givens, solve(*givens));
}

Result<Json> typos_call(const CheckRequest& request) {
  const auto givens = Game::parse_setup(request.setup);
  if (!givens) return pass_on(givens);
  return Json{{"cells", likely_typos(*givens)}};
}

// With several solutions no entry is wrong by itself, unless it clashes.
CellSet wrong_entries(const State& state, const SolveResult& of_givens) {
  const CellSet entries = filled_cells(state.digits) - filled_cells(state.givens);
  if (of_givens.solutions != Solutions::kUnique) return entries & conflicts(state.digits);
  CellSet wrong;
  for (const Cell cell : entries) {
    if (state.digits[cell] != of_givens.solution[cell]) wrong.insert(cell);
  }
  return wrong;
}

Result<Json> solve_call(const api::GameRequest& game) {
  const auto state = api::position_of<Game>(game);
  if (!state) return pass_on(state);
  if (Game::status(*state) == Status::kWon) return Json{{"kind", "solved"}};

  const auto fill = [](const SolveResult& result) {
    return to_text(Move{FillGrid{result.solution}});
  };
  if (const SolveResult result = solve(state->digits); result.solutions != Solutions::kNone) {
    return Json{{"kind", "fill"}, {"move", fill(result)}};
  }
  const SolveResult of_givens = solve(state->givens);
  if (of_givens.solutions == Solutions::kNone) {
    return Json{{"kind", "no_solution"}, {"cells", conflicts(state->givens)}};
  }
  return Json{{"kind", "wrong_entries"},
              {"cells", wrong_entries(*state, of_givens)},
              {"move", fill(of_givens)}};
}

struct WriteRequest {
  std::string format;
  std::vector<api::GameRequest> games;

  void read(const api::Params& params) {
    params.required("format", format);
    params.required("games", games);
  }
};

Result<Json> write_call(const WriteRequest& request) {
  const auto format = find_format(request.format);
  if (!format) return pass_on(format);
  std::vector<Puzzle> puzzles;
  for (const api::GameRequest& game : request.games) {
    const auto state = api::position_of<Game>(game);
    if (!state) return pass_on(state);
    puzzles.push_back(to_puzzle(*state));
  }
  const auto text = write_file(*format, puzzles);
  if (!text) return pass_on(text);
  return Json{{"text", *text}, {"extension", format->extension}};
}

}  // namespace
}  // namespace quadrille::sudoku

namespace quadrille::api {

void add_sudoku_rules(Context& context) {
  context.add_game<sudoku::Game>();
  context.add_call<EmptyRequest>("sudoku.houses", sudoku::houses_call);
  context.add_call<sudoku::CheckRequest>("sudoku.check", sudoku::check_call);
  context.add_call<sudoku::CheckRequest>("sudoku.typos", sudoku::typos_call);
  context.add_call<GameRequest>("sudoku.solve", sudoku::solve_call);
  context.add_call<sudoku::WriteRequest>("sudoku.write", sudoku::write_call);
}

void add_sudoku(Context& context) {
  add_sudoku_rules(context);
  add_sudoku_coach(context);
  add_sudoku_trainer(context);
}

}  // namespace quadrille::api
