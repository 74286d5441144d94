#include <algorithm>

#include "api/json.h"
#include "cli/commands/commands.h"
#include "cli/commands/context.h"
#include "cli/framework/batch.h"
#include "core/text.h"
#include "io/record_json.h"

namespace quadrille::cli {
namespace {

std::vector<Skill> skills_of(const std::string& game) {
  return context_of_this_thread().skills(game);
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
    Json line = {{"skill", wanted.skill}, {"record", record}, {"answers", drill->answers}};
    if (drill->details.contains("asked")) line["asked"] = drill->details["asked"];
    return api::to_line(line);
  });
}

std::vector<std::string> course_names() {
#define QUADRILLE_NAME(game) #game,
  return {QUADRILLE_FOR_EACH_GAME(QUADRILLE_NAME)};
#undef QUADRILLE_NAME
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
