#include "fifteen/coach/skills.h"

#include <algorithm>
#include <array>

#include "api/json.h"
#include "cli/commands/commands.h"
#include "cli/framework/batch.h"
#include "core/text.h"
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

}  // namespace

void add_skills_command(const Command& tool) {
  Command command = tool.command("skills", "List what there is to learn in a game, in order");
  const OutputOptions& options = add_output_options(command);
  auto& game = command.make<std::string>();
  std::vector<std::string> games;
  for (const Course& course : kCourses) games.emplace_back(course.game);
  command.choice("GAME", game, games, "Whose skills to list")
      .required()
      .example("quadrille skills sudoku")
      .example("quadrille skills omok --json")
      .action([&options, &game] {
        return list_skills(std::ranges::find(kCourses, game, &Course::game)->skills(), options);
      });
}

}  // namespace quadrille::cli
