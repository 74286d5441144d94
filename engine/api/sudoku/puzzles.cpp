// Calls about a whole puzzle, which may search.

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "api/context.h"
#include "api/sudoku/coach.h"
#include "api/sudoku/json.h"
#include "api/sudoku/solutions.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/typos.h"
#include "sudoku/formats/writer.h"

namespace quadrille::api {
namespace {

using namespace sudoku;

constexpr int kTechniqueAttempts = 100;

Result<Json> check_call(const SetupRequest& request, LastSolution& last) {
  const auto setup = sudoku::Game::parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  return last.of(request.setup, *setup).transform([&](const SolveResult& result) {
    return describe(*setup, result);
  });
}

// The setup to play for a puzzle from elsewhere. If it comes with words or drawings, and its clues
// alone do not give one solution, they must hold rules that the clues do not.
Result<Json> adopt_call(const SetupRequest& request, LastSolution& last) {
  auto setup = sudoku::Game::parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  Design design = setup->rules->design();
  if (design.may_hide_rules()) {
    const Result<SolveResult>& result = last.of(request.setup, *setup);
    design.is_unchecked |= result && result->solutions != Solutions::kUnique;
  }
  return Json{{"setup", sudoku::Game::format_setup({setup->givens, rules_of(std::move(design))})}};
}

Result<Json> typos_call(const SetupRequest& request) {
  const auto setup = ClassicGame::parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  return Json{{"cells", likely_typos(setup->givens)}};
}

// With several solutions no entry is wrong by itself, unless it clashes.
CellSet wrong_entries(const State& state, const SolveResult& of_givens) {
  const CellSet entries = filled_cells(state.digits) - filled_cells(state.givens);
  if (of_givens.solutions != Solutions::kUnique)
    return entries & conflicts(*state.rules, state.digits);
  CellSet wrong;
  for (const Cell cell : entries) {
    if (state.digits[cell] != of_givens.solution[cell]) wrong.insert(cell);
  }
  return wrong;
}

Result<Json> solve_call(const GameRequest& game, LastSolution& last) {
  const auto state = position_of<sudoku::Game>(game);
  if (!state) return pass_on(state);
  if (sudoku::Game::status(*state) == Status::kWon) return Json{{"kind", "solved"}};
  const Result<SolveResult>& of_givens = last.of(game.setup, state->setup());
  if (!of_givens) return pass_on(of_givens);
  if (of_givens->solutions == Solutions::kNone) {
    return Json{{"kind", "no_solution"}, {"cells", conflicts(*state->rules, state->givens)}};
  }
  const auto fill = [&](const SolveResult& result) {
    return to_text(Move{FillGrid{result.solution, state->rules->side()}});
  };
  const CellSet wrong = wrong_entries(*state, *of_givens);
  if (of_givens->solutions == Solutions::kUnique) {
    if (wrong.empty()) return Json{{"kind", "fill"}, {"move", fill(*of_givens)}};
  } else {
    const Result<SolveResult> result =
        solve(Setup(state->digits, state->rules), kSearchNodesForACall);
    if (!result) return pass_on(result);
    if (result->solutions != Solutions::kNone)
      return Json{{"kind", "fill"}, {"move", fill(*result)}};
  }
  return Json{{"kind", "wrong_entries"}, {"cells", wrong}, {"move", fill(*of_givens)}};
}

struct RateRequest {
  std::string puzzle;

  void read(const Params& params) { params.required("puzzle", puzzle); }
};

Result<Json> rate_call(const RateRequest& request, LastSolution& last) {
  const auto setup = sudoku::Game::parse_setup(request.puzzle);
  if (!setup) return pass_on(setup);
  const Result<SolveResult>& result = last.of(request.puzzle, *setup);
  if (!result) return pass_on(result);
  Json reply{{"rating", nullptr}, {"grade", nullptr}, {"hardest", nullptr}, {"estimate", false}};
  if (result->solutions == Solutions::kUnique) {
    reply = setup->rules->is_classic()
                ? rated_json(setup->givens, rate(setup->givens, Effort::kQuick))
                : graded_json(*setup, grade_by_steps(Position(setup->givens, *setup->rules)));
    reply.erase("puzzle");
  }
  reply["solutions"] = to_text(result->solutions);
  reply["conflicts"] = conflicts(*setup->rules, setup->givens);
  return reply;
}

struct GenerateRequest {
  std::uint64_t seed = 0;
  std::string grade = "medium";
  std::string kind = "classic";
  int size = kSide;
  std::optional<std::string> technique;
  std::string symmetry = "rotational";
  std::optional<int> attempts;

  void read(const Params& params) {
    params.required("seed", seed);
    params.optional("grade", grade);
    params.optional("kind", kind);
    params.optional("size", size);
    params.optional("technique", technique);
    params.optional("symmetry", symmetry);
    params.optional("attempts", attempts);
  }
};

// Its `puzzle` is a setup, or null if the attempts have run out.
Result<Json> generate_call(const GenerateRequest& request) {
  const auto symmetry = choice_of<Symmetry>("symmetry", request.symmetry, kSymmetryNames);
  const auto level = choice_of<Level>("grade", request.grade, kLevelNames);
  const auto kind = choice_of<Kind>("kind", request.kind, kKindNames);
  if (!symmetry || !level || !kind)
    return !symmetry ? pass_on(symmetry) : !level ? pass_on(level) : pass_on(kind);
  const Order order{*kind, request.size, *level, *symmetry};
  if (const auto offered = check_offered(order); !offered) return pass_on(offered);

  Rng rng(request.seed);
  const Budget by_default =
      request.technique ? Budget::nodes(kTechniqueAttempts) : Budget::unlimited();
  const Budget budget = request.attempts ? Budget::nodes(*request.attempts) : by_default;
  Json nothing{{"puzzle", nullptr}};
  const auto make_classic = [&](auto goal) -> Json {
    const auto made = generate(goal, *symmetry, rng, budget);
    return made ? rated_json(made->givens, made->difficulty) : nothing;
  };
  if (request.technique)
    return choice_of<Technique>("technique", *request.technique, practice_keys())
        .transform(make_classic);
  if (order.is_classic()) return make_classic(*level);
  const auto made = generate(order, rng, budget);
  if (!made) return nothing;
  Json reply = graded_json(made->setup, made->grading);
  reply["puzzle"] = sudoku::Game::format_setup(made->setup);
  return reply;
}

struct WriteRequest {
  std::string format;
  std::vector<GameRequest> games;

  void read(const Params& params) {
    params.required("format", format);
    params.required("games", games);
  }
};

Result<Json> write_call(const WriteRequest& request) {
  const auto format = find_format(request.format);
  if (!format) return pass_on(format);
  std::vector<Puzzle> puzzles;
  for (const GameRequest& game : request.games) {
    const auto state = position_of<sudoku::Game>(game);
    if (!state) return pass_on(state);
    puzzles.push_back(to_puzzle(*state));
  }
  const auto text = write_file(*format, puzzles);
  if (!text) return pass_on(text);
  return Json{{"text", *text}, {"extension", format->extension}};
}

}  // namespace

Json rated_json(const Board& puzzle, Difficulty difficulty) {
  return {{"puzzle", to_text(puzzle)},
          {"rating", difficulty.rating.value()},
          {"grade", key_of(difficulty.grade())},
          {"hardest", key_of(difficulty.hardest)},
          {"estimate", difficulty.is_estimate()}};
}

Json graded_json(const Setup& setup, Grading grading) {
  return {{"puzzle", to_text(setup.givens, *setup.rules)},
          {"rating", nullptr},
          {"grade", key_of(grading.grade)},
          {"hardest", key_of(grading.hardest)},
          {"estimate", false}};
}

void add_sudoku_puzzles(Context& context, const std::shared_ptr<LastSolution>& last_solution) {
  const auto remembering = [&](auto call) {
    return [call, last_solution](const auto& request) { return call(request, *last_solution); };
  };
  context.add_call<SetupRequest>("sudoku.check", remembering(check_call));
  context.add_call<SetupRequest>("sudoku.adopt", remembering(adopt_call));
  context.add_call<GameRequest>("sudoku.solve", remembering(solve_call));
  context.add_call<RateRequest>("sudoku.rate", remembering(rate_call));
  context.add_call<SetupRequest>("sudoku.typos", typos_call);
  context.add_call<GenerateRequest>("sudoku.generate", generate_call);
  context.add_call<WriteRequest>("sudoku.write", write_call);
}

}  // namespace quadrille::api
