// The game itself, and what a page asks about the board at once.

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "api/context.h"
#include "api/games.h"
#include "api/sudoku/coach.h"
#include "api/sudoku/json.h"
#include "api/sudoku/solutions.h"
#include "sudoku/coach/sums.h"
#include "sudoku/generate/kinds.h"
#include "sudoku/rules/game.h"

namespace quadrille::sudoku {

void to_json(Json& json, const CellView& cell) {
  json = {{"digit", value_of(cell.digit)}, {"given", cell.given},
          {"conflict", cell.conflict},     {"corner", cell.corner},
          {"center", cell.center},         {"color", std::to_underlying(cell.color)}};
}

void to_json(Json& json, const BrokenClue& broken) {
  constexpr auto kCauses = std::to_array<std::string_view>({"repeat", "sum", "other"});
  json = {{"clue", broken.clue},
          {"cause", kCauses[std::to_underlying(broken.cause)]},
          {"cells", broken.cells},
          {"sum", broken.sum}};
}

void to_json(Json& json, const Summary& summary) {
  json = {{"remaining", summary.remaining},
          {"empty", summary.empty},
          {"conflicts", summary.conflicts},
          {"broken", summary.broken}};
}

namespace {

Result<Json> classic_layout_call(const api::SetupRequest& request) {
  return ClassicGame::parse_setup(request.setup).transform([](const Setup& setup) {
    return layout_json(setup, kKindNames[0]);
  });
}

Result<Json> classic_check_call(const api::SetupRequest& request) {
  return ClassicGame::parse_setup(request.setup).transform([](const Setup& setup) {
    return describe(setup, solve(setup.givens));
  });
}

Result<Json> layout_call(const api::SetupRequest& request) {
  return Game::parse_setup(request.setup).transform([](const Setup& setup) {
    const std::optional<Kind> kind = kind_of(setup.rules->design());
    return layout_json(setup, kind ? kKindNames[std::to_underlying(*kind)] : "variant");
  });
}

struct SumsRequest {
  std::string setup;
  std::string digits;
  std::vector<std::string> cells;

  void read(const api::Params& params) {
    params.required("setup", setup);
    params.required("digits", digits);
    params.required("cells", cells);
  }
};

// What the cells add up to, and if one cage holds them all, the combinations that it has left.
Result<Json> sums_call(const SumsRequest& request) {
  const auto setup = Game::parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  const Ruleset& rules = *setup->rules;
  const Board board = parse_board(request.digits, rules.side()).value_or(setup->givens);
  CellSet cells;
  for (const std::string& name : request.cells) {
    if (const auto cell = parse_cell(name, rules.side())) cells.insert(*cell);
  }
  const std::optional<int> sum = sum_of(cells, board, rules);
  Json reply{{"sum", sum ? Json(*sum) : Json()}, {"cage", nullptr}};
  for (const Condition& condition : rules.stated()) {
    if (rules.clue_of(condition).rule->family != Rule::Family::kCage ||
        !condition.constraint->area().includes(cells))
      continue;
    const Equation rest = rest_of(*condition.constraint->equation(), board);
    if (const auto sets =
            combinations_for(rest, rules.geometry().open_candidates(board), rules.geometry())) {
      reply["cage"] = {{"total", condition.constraint->equation()->total},
                       {"rest", rest.total},
                       {"combinations", *sets}};
    }
  }
  return reply;
}

}  // namespace
}  // namespace quadrille::sudoku

namespace quadrille::api {

void add_sudoku_rules(Context& context) {
  context.add_game<sudoku::ClassicGame>();
  context.add_call<SetupRequest>("sudoku.layout", sudoku::classic_layout_call);
  context.add_call<SetupRequest>("sudoku.check", sudoku::classic_check_call);
}

void add_sudoku(Context& context) {
  context.add_game<sudoku::Game>();
  context.add_call<SetupRequest>("sudoku.layout", sudoku::layout_call);
  context.add_call<sudoku::SumsRequest>("sudoku.sums", sudoku::sums_call);
  const auto last_solution = std::make_shared<LastSolution>();
  add_sudoku_puzzles(context, last_solution);
  add_sudoku_coach(context, last_solution);
  add_sudoku_trainer(context);
}

}  // namespace quadrille::api
