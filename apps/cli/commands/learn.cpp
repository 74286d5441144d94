#include <algorithm>
#include <array>

#include "api/json.h"
#include "cli/commands/commands.h"
#include "cli/commands/context.h"
#include "cli/framework/batch.h"
#include "core/text.h"
#include "fifteen/coach/skills.h"
#include "io/record_json.h"
#include "mines/coach/skills.h"
#include "omok/coach/skills.h"
#include "sudoku/coach/skills.h"

namespace quadrille::cli {
namespace {

struct Course {
  std::string_view game;
  std::vector<Skill> (*skills)();
};

constexpr auto kCourses = std::to_array<Course>({{"sudoku", sudoku::skills},
                                                 {"mines", mines::skills},
                                                 {"fifteen", fifteen::skills},
                                                 {"omok", omok::skills}});

std::vector<Skill> skills_of(std::string_view game) {
  return std::ranges::find(kCourses, game, &Course::game)->skills();
}

Exit list_skills(const std::vector<Skill>& skills, const OutputOptions& options) {
  const auto line_of = [&](std::size_t index) -> Answer {
    const auto [key, chapter] = skills[index];
    return options.json ? api::to_line({{"skill", key}, {"chapter", chapter}})
                        : concat(key, ' ', chapter);
  };
  Batch batch(options);
  batch.answer({.count = skills.size(), .answer = line_of});
  return batch.finish();
}

struct DrillOptions {
  std::string game;
  std::string skill;
};

// As text, the Record alone: every other command reads it, and it gives no answer away.
Exit drill_each(const GenerateOptions& options, const DrillOptions& wanted) {
  if (!std::ranges::contains(skills_of(wanted.game), wanted.skill, &Skill::key)) {
    return refuse(api::unknown_skill(wanted.game, wanted.skill).error());
  }
  return generate_each(options, [&](Rng& rng) -> Answer {
    const auto drill = context_of_this_thread().drill(wanted.game, wanted.skill, rng.next());
    if (!drill) return pass_on(drill);
    const Json record = write_record(api::record_of(wanted.game, *drill));
    if (!options.json) return api::to_line(record);
    return api::to_line({{"skill", wanted.skill}, {"record", record}, {"answers", drill->answers}});
  });
}

std::vector<std::string> course_names() {
  std::vector<std::string> games;
  games.reserve(kCourses.size());
  for (const Course& course : kCourses) games.emplace_back(course.game);
  return games;
}

}  // namespace

void add_skills_command(const Command& tool) {
  Command command = tool.command("skills", "List what there is to learn in a game, in order");
  const OutputOptions& options = add_output_options(command);
  auto& game = command.make<std::string>();
  command.choice("GAME", game, course_names(), "Whose skills to list")
      .required()
      .example("quadrille skills sudoku")
      .example("quadrille skills omok --json")
      .action([&options, &game] { return list_skills(skills_of(game), options); });
}

void add_drill_command(const Command& tool) {
  Command command = tool.command("drill", "Make positions in which to practice one skill");
  auto& wanted = command.make<DrillOptions>();
  command.choice("GAME", wanted.game, course_names(), "Whose skill it is").required();
  command.option("--skill", wanted.skill, "One of those that 'quadrille skills GAME' lists")
      .required()
      .placeholder("SKILL");
  const GenerateOptions& options = add_generate_options(command);
  command.example("quadrille drill sudoku --skill x_wing --count 5 --seed 1 --json")
      .action([&options, &wanted] { return drill_each(options, wanted); });
}

}  // namespace quadrille::cli
