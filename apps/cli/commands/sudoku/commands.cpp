#include <cstdint>
#include <cstdio>
#include <limits>
#include <string>
#include <vector>

#include "api/sudoku/json.h"
#include "cli/commands/commands.h"
#include "cli/commands/sudoku/coach.h"
#include "cli/framework/batch.h"
#include "cli/framework/omissions.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"
#include "sudoku/solve/any_kind.h"

namespace quadrille::cli {
namespace {

using sudoku::Puzzle;
using sudoku::Solutions;

sudoku::PuzzleReader make_reader() { return {}; }

// The answer is then about the clues alone, which the one who asked must hear.
void note_hidden_rules(const Puzzle& puzzle, Json& line) {
  if (!puzzle.rules->design().may_hide_rules()) return;
  line["rules_in_prose"] = true;
  std::fputs(concat("note: ", sudoku::rules_in_prose().error().message, '\n').c_str(), stderr);
}

Answer solve(const Puzzle& puzzle, bool json) {
  const Result<sudoku::SolveResult> result = puzzle.is_sukaku
                                                 ? sudoku::solve(puzzle.givens, puzzle.candidates())
                                                 : sudoku::solve(puzzle.setup());
  if (!result) return pass_on(result);
  Json line = json ? describe(puzzle.setup(), *result) : Json();
  if (result->solutions != Solutions::kUnique) note_hidden_rules(puzzle, line);
  if (json) return api::to_line(line);
  if (result->solutions == Solutions::kNone) return "none";
  std::string text = to_text(result->solution, *puzzle.rules);
  if (result->solutions == Solutions::kMultiple) text += " multiple";
  return text;
}

void add_solve(Command command) {
  const auto& options = add_batch_options(command);
  command.example("quadrille sudoku solve puzzles.txt")
      .example("quadrille sudoku solve --json --out solved.jsonl collection.opensudoku")
      .action([&] {
        return answer_each(options, make_reader,
                           [&](const Puzzle& puzzle) { return solve(puzzle, options.json); });
      });
}

Answer count(const Puzzle& puzzle, std::uint64_t limit, bool json) {
  const Result<std::uint64_t> found =
      puzzle.is_sukaku ? count_solutions(puzzle.givens, puzzle.candidates(), limit)
                       : count_solutions(puzzle.setup(), limit);
  if (!found) return pass_on(found);
  Json line;
  if (json)
    line = {{"puzzle", to_text(puzzle.givens, *puzzle.rules)},
            {"count", *found},
            {"limit_reached", *found == limit}};
  if (*found != 1) note_hidden_rules(puzzle, line);
  return json ? api::to_line(line) : std::to_string(*found);
}

void add_count(Command command) {
  const auto& options = add_batch_options(command);
  auto& limit = command.make<std::int64_t>() = 1'000'000;
  command
      .option("--limit", limit, {1, std::numeric_limits<std::int64_t>::max()},
              "Stop counting at this many solutions")
      .example("quadrille sudoku count --limit 1000 puzzles.txt")
      .action([&] {
        return answer_each(options, make_reader, [&](const Puzzle& puzzle) {
          return count(puzzle, static_cast<std::uint64_t>(limit), options.json);
        });
      });
}

// The message may quote anything, so it goes to standard error alone.
std::string xml_comment(const Error& error) {
  return concat("  <!-- error in line ", error.line, ": ", error.code, " -->");
}

Exit convert(BatchOptions options, const sudoku::Format& format) {
  if (format.header.starts_with("<?xml")) {
    options.envelope = {.header = format.header, .footer = format.footer, .stand_in = xml_comment};
  }
  Omissions omissions(format.name);
  return answer_each(options, make_reader, [&](const Puzzle& puzzle) -> Answer {
    const auto text = write_puzzle(format, puzzle);
    if (text) omissions.report(left_out(puzzle, format));
    if (!text || !options.json) return text;
    return api::to_line({{"puzzle", to_text(puzzle.givens, *puzzle.rules)},
                         {"text", concat(format.header, *text, format.footer)}});
  });
}

void add_convert(Command command) {
  const auto& options = add_batch_options(command);
  auto& name = command.make<std::string>();
  std::vector<std::string> names;
  for (const sudoku::Format& format : sudoku::formats()) names.emplace_back(format.name);
  command.choice("--to", name, names, "The format to write")
      .required()
      .example("quadrille sudoku convert --to grid puzzle.sdk")
      .example("quadrille sudoku convert --to link killer.json")
      .example("quadrille sudoku convert --to opensudoku --out phone.opensudoku puzzles.txt")
      .action([&] { return convert(options, sudoku::find_format(name).value()); });
}

}  // namespace

void add_sudoku_commands(const Command& tool) {
  const Command group = tool.command("sudoku", "Solve, rate, explain, generate and convert Sudoku");
  add_solve(group.command("solve", "Solve puzzles, and say whether the solution is unique"));
  add_count(group.command("count", "Count each puzzle's solutions"));
  add_sudoku_coach_commands(group);
  add_convert(group.command("convert", "Write puzzles in another format"));
}

}  // namespace quadrille::cli
