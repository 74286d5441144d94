#include "cli/commands/sudoku/coach.h"

#include <algorithm>
#include <span>

#include "api/sudoku/coach.h"
#include "api/sudoku/steps.h"
#include "cli/commands/sudoku/step_text.h"
#include "cli/framework/batch.h"
#include "core/text.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/walkthrough.h"
#include "sudoku/formats/fpuzzles.h"
#include "sudoku/formats/reader.h"
#include "sudoku/generate/kinds.h"
#include "sudoku/rules/fpuzzles/fpuzzles.h"

namespace quadrille::cli {
namespace {

using namespace sudoku;

struct Goal {
  std::string grade;
  std::string technique;
  std::string symmetry = "none";
  std::string kind = "classic";
  std::int64_t size = kSide;
};

std::vector<std::string> choices(std::span<const std::string_view> names) {
  return {names.begin(), names.end()};
}

template <class Enum>
Enum chosen(std::span<const std::string_view> names, std::string_view name) {
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

Result<Order> order_of(const Goal& goal) {
  constexpr int kSizeWithOnlyEasyPuzzles = 4;
  const Level usual = goal.size == kSizeWithOnlyEasyPuzzles ? Level::kEasy : Level::kMedium;
  const Order order{chosen<Kind>(kKindNames, goal.kind), static_cast<int>(goal.size),
                    goal.grade.empty() ? usual : chosen<Level>(kLevelNames, goal.grade),
                    chosen<Symmetry>(kSymmetryNames, goal.symmetry)};
  if (!goal.technique.empty() && !goal.grade.empty())
    return fail("sudoku.two_goals", "give --grade or --technique, not both");
  if (!goal.technique.empty() && !order.is_classic())
    return fail("sudoku.two_goals", "--technique is for classic puzzles of size 9");
  return check_offered(order).transform([&] { return order; });
}

std::string generated_line(Json line, const Setup& setup, const Board& solution) {
  line["fpuzzles"] = write_fpuzzles(setup);
  line["solution"] = to_text(solution, *setup.rules);
  return api::to_line(line);
}

Answer generate_one(const Order& order, std::optional<Technique> technique, Rng& rng,
                    bool as_json) {
  if (order.is_classic()) {
    const auto [givens, difficulty] = (technique ? generate(*technique, order.symmetry, rng)
                                                 : generate(order.level, order.symmetry, rng))
                                          .value();
    return as_json
               ? generated_line(api::rated_json(givens, difficulty), givens, solve(givens).solution)
               : to_text(givens);
  }
  const auto [setup, solution, grading] = generate(order, rng).value();
  if (as_json) return generated_line(api::graded_json(setup, grading), setup, solution);
  return write_fpuzzles_link({.givens = setup.givens, .rules = setup.rules});
}

Answer rate_one(const Puzzle& puzzle, bool as_json) {
  if (const auto solution = only_solution(puzzle.setup()); !solution) return pass_on(solution);
  if (!puzzle.rules->is_classic()) {
    const Grading grading = grade_by_steps(Position(puzzle.givens, *puzzle.rules));
    if (as_json) return api::to_line(api::graded_json(puzzle.setup(), grading));
    return concat(to_text(puzzle.givens, *puzzle.rules), " - ", key_of(grading.grade), ' ',
                  key_of(grading.hardest));
  }
  const Difficulty difficulty = rate(puzzle.givens);
  if (as_json) return api::to_line(api::rated_json(puzzle.givens, difficulty));
  const int tenths = difficulty.rating.tenths;
  return concat(to_text(puzzle.givens), ' ', tenths / 10, '.', tenths % 10, ' ',
                key_of(difficulty.grade()), ' ', key_of(difficulty.hardest),
                difficulty.is_estimate() ? " estimate" : "");
}

Answer explain_one(const Puzzle& puzzle, bool as_json) {
  if (const auto sound = check_entries(puzzle.setup(), puzzle.entries); !sound)
    return pass_on(sound);
  const auto problem = pose({puzzle.digits(), puzzle.rules}, puzzle.candidates());
  if (!problem) return pass_on(problem);
  Walkthrough walkthrough(*problem);
  walkthrough.finish();
  if (!walkthrough.position().solved()) return beyond_techniques(walkthrough.position());
  const Ruleset& rules = *puzzle.rules;
  const std::string solution = to_text(walkthrough.position().board(), rules);
  if (as_json) {
    const auto step_of = [](const Deduction& each) {
      return api::step_json(each.step, each.position);
    };
    return api::to_line({{"puzzle", to_text(puzzle.givens, rules)},
                         {"steps", api::list_of(walkthrough.deductions(), step_of)},
                         {"solution", solution}});
  }
  std::string text = to_text(puzzle.digits(), rules) + '\n';
  for (int number = 1; const auto& [position, step] : walkthrough.deductions()) {
    text += concat(number++, ". ", step_text(step, position), '\n');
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
      .default_text("medium, or easy in size 4")
      .choice("--kind", goal.kind, choices(kKindNames),
              "The rules. Any puzzle but a classic 9x9 is written as an f-puzzles link")
      .option("--size", goal.size, {1, 99}, "Cells on a side: 4, 6, 9, 12 or 16")
      .choice("--technique", goal.technique, choices(practice_keys()),
              "Instead of a grade: the hardest technique that the puzzle needs, such as x_wing")
      .placeholder("KEY")
      .choice("--symmetry", goal.symmetry, choices(kSymmetryNames), "Of the pattern of givens")
      .example("quadrille sudoku generate --grade expert --symmetry rotational --count 6")
      .example("quadrille sudoku generate --kind killer --size 6 --grade hard")
      .example("quadrille sudoku generate --technique x_wing --seed 1 --json")
      .action([&options, &goal] {
        const Result<Order> order = order_of(goal);
        if (!order) return refuse(order.error());
        return generate_each(options, [&](Rng& rng) {
          return generate_one(*order, parse_technique(goal.technique), rng, options.json);
        });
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

  Command rating =
      group.command("rate", "Grade puzzles, and rate classic ones on Sukaku Explainer's scale");
  answer_puzzles(rating.example("quadrille sudoku rate puzzles.txt"), rate_one);

  Command explain = group.command("explain", "Solve puzzles step by step, as a person would");
  explain.example("quadrille sudoku generate --grade hard | quadrille sudoku explain")
      .example("quadrille sudoku explain --json pencil-marks.txt");
  answer_puzzles(explain, explain_one);
}

}  // namespace quadrille::cli
