#include "cli/commands/sudoku/coach.h"

#include <algorithm>
#include <span>

#include "api/sudoku/coach.h"
#include "cli/commands/sudoku/step_text.h"
#include "cli/framework/batch.h"
#include "core/text.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/formats/reader.h"
#include "sudoku/generate/generator.h"

namespace quadrille::cli {
namespace {

using namespace sudoku;

struct Goal {
  std::string grade;
  std::string technique;
  std::string symmetry = "none";
};

std::vector<std::string> choices(std::span<const std::string_view> names) {
  return {names.begin(), names.end()};
}

template <class Enum>
Enum chosen(std::span<const std::string_view> names, std::string_view name) {
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

Answer generate_one(const Goal& goal, Rng& rng, bool as_json) {
  const auto symmetry = chosen<Symmetry>(kSymmetryNames, goal.symmetry);
  const Level level = goal.grade.empty() ? Level::kMedium : chosen<Level>(kLevelNames, goal.grade);
  const std::optional<Technique> technique = parse_technique(goal.technique);
  const auto [givens, difficulty] =
      (technique ? generate(*technique, symmetry, rng) : generate(level, symmetry, rng)).value();
  return as_json ? api::to_line(api::rated_json(givens, difficulty)) : to_text(givens);
}

Answer rate_one(const Puzzle& puzzle, bool as_json) {
  if (const auto solution = only_solution(puzzle.givens); !solution) return pass_on(solution);
  const Difficulty difficulty = rate(puzzle.givens);
  if (as_json) return api::to_line(api::rated_json(puzzle.givens, difficulty));
  const int tenths = difficulty.rating.tenths;
  return concat(to_text(puzzle.givens), ' ', tenths / 10, '.', tenths % 10, ' ',
                key_of(difficulty.grade()), ' ', key_of(difficulty.hardest),
                difficulty.is_estimate() ? " estimate" : "");
}

Answer explain_one(const Puzzle& puzzle, bool as_json) {
  if (const auto sound = check_entries(puzzle.givens, puzzle.entries); !sound)
    return pass_on(sound);
  auto problem = pose(puzzle.digits(), puzzle.candidates());
  if (!problem) return pass_on(problem);
  const Steps steps = work_through(problem->position, problem->allowed_techniques);
  const std::string solution = to_text(problem->position.board());
  if (as_json) {
    Json list = Json::array();
    for (const Step& step : steps) list.push_back(api::step_json(step));
    return api::to_line(
        {{"puzzle", to_text(puzzle.givens)}, {"steps", std::move(list)}, {"solution", solution}});
  }
  std::string text = to_text(puzzle.digits()) + '\n';
  for (int number = 1; const Step& step : steps) {
    text += concat(number++, ". ", step_text(step), '\n');
  }
  return text + solution + '\n';
}

void add_generate(const Command& group) {
  Command command = group.command("generate", "Make puzzles of a grade, or that need a technique");
  const GenerateOptions& options = add_generate_options(command);
  Goal& goal = command.make<Goal>();
  command
      .choice("--grade", goal.grade, choices(kLevelNames),
              "How hard; beginner is the gentlest part of easy")
      .default_text("medium")
      .choice("--technique", goal.technique, choices(practice_keys()),
              "Instead of a grade: the hardest technique that the puzzle needs, such as x_wing")
      .placeholder("KEY")
      .choice("--symmetry", goal.symmetry, choices(kSymmetryNames), "Of the pattern of givens")
      .example("quadrille sudoku generate --grade expert --symmetry rotational --count 6")
      .example("quadrille sudoku generate --technique x_wing --seed 1 --json")
      .action([&options, &goal] {
        if (!goal.grade.empty() && !goal.technique.empty()) {
          return refuse(fail("sudoku.two_goals", "give --grade or --technique, not both").error());
        }
        return generate_each(options,
                             [&](Rng& rng) { return generate_one(goal, rng, options.json); });
      });
}

void answer_puzzles(Command& command, Answer (*answer)(const Puzzle&, bool as_json)) {
  const BatchOptions& options = add_batch_options(command);
  command.action([&options, answer] {
    return answer_each(
        options, [] { return PuzzleReader(); },
        [&](const Puzzle& puzzle) { return answer(puzzle, options.json); });
  });
}

}  // namespace

void add_sudoku_coach_commands(const Command& group) {
  add_generate(group);

  Command rating = group.command("rate", "Rate puzzles on Sukaku Explainer's scale");
  answer_puzzles(rating.example("quadrille sudoku rate puzzles.txt"), rate_one);

  Command explain = group.command("explain", "Solve puzzles step by step, as a person would");
  explain.example("quadrille sudoku generate --grade hard | quadrille sudoku explain")
      .example("quadrille sudoku explain --json pencil-marks.txt");
  answer_puzzles(explain, explain_one);
}

}  // namespace quadrille::cli
