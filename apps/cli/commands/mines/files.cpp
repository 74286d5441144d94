#include <cmath>
#include <format>

#include "api/mines/json.h"
#include "cli/commands/mines/commands.h"
#include "cli/framework/batch.h"
#include "mines/coach/hint.h"
#include "mines/formats/writer.h"
#include "io/base64.h"

namespace quadrille::cli {
namespace {

using namespace mines;

Json replay_stats(const Replay& replay) {
  Budget budget = Budget::nodes(10 * kAdviceNodes);
  Json stats = performance_of(replay.end, replay.moves, replay.wasted);
  stats["status"] = to_text(Game::status(replay.end));
  stats["time"] = static_cast<double>(replay.times.back()) / 1000;
  const Review found = review(*replay.end.setup, replay.moves, budget);
  stats["guesses"] = found.gambles;
  stats["exact"] = found.complete;
  return stats;
}

// A position has a size and a count of mines, but no layout to measure.
Json stats_of(const Document& document) {
  const Position position = position_in(document);
  Json stats = {{"width", position.size().width},
                {"height", position.size().height},
                {"mines", position.mines},
                {"bbbv", nullptr},
                {"openings", nullptr},
                {"islands", nullptr}};
  if (const auto* replay = std::get_if<Replay>(&document)) {
    stats.update(replay_stats(*replay));
  } else if (const Layout* layout = layout_in(document)) {
    const auto [bbbv, openings, islands] = measure(*layout);
    stats.update({{"bbbv", bbbv}, {"openings", openings}, {"islands", islands}});
  }
  return stats;
}

std::string describe_stats(const Json& stats) {
  const auto number = [&](const char* field) { return stats[field].get<int>(); };
  std::string text =
      std::format("{}x{}, mines {}", number("width"), number("height"), number("mines"));
  if (stats["bbbv"].is_null()) return text;
  text += std::format(", 3BV {}, openings {}, islands {}", number("bbbv"), number("openings"),
                      number("islands"));
  if (!stats.contains("time")) return text;
  const auto is_needless = [](const Json& guess) { return guess["needless"].get<bool>(); };
  return text + std::format("; {} at {:.2f} s, efficiency {}, needless guesses {}{}",
                            stats["status"].get<std::string>(), stats["time"].get<double>(),
                            percent(stats["efficiency"].get<double>()),
                            std::ranges::count_if(stats["guesses"], is_needless),
                            stats["exact"].get<bool>() ? "" : " or more");
}

struct Analysis {
  Position position;
  Odds odds;
  std::optional<Pos> best;
};

std::string analysis_json(const Analysis& analysis) {
  const auto& [position, odds, best] = analysis;
  Json rows(position.size().height, Json::array());
  for_each_cell(position.size(),
                [&](Pos cell) { rows[cell.row].push_back(chance_json(position, odds, cell)); });
  return api::to_line({{"probability", rows},
                       {"exact", odds.exact},
                       {"safe", safe_cells(position, odds)},
                       {"best", best ? Json(*best) : Json()}});
}

// An open cell is its number, and a covered one its chance of a mine.
std::string describe_cell(const Analysis& analysis, Pos cell) {
  if (analysis.position.is_open(cell)) return concat(analysis.position.number(cell));
  const double chance = analysis.odds.chances[cell];
  if (chance == 0) return "ok";
  if (chance == 1) return "*";
  return concat(std::clamp(std::lround(100 * chance), 1L, 99L), '%');
}

std::string describe_analysis(const Analysis& analysis) {
  const auto& [position, odds, best] = analysis;
  std::string text;
  for_each_cell(position.size(), [&](Pos cell) {
    text += std::format("{:>4}", describe_cell(analysis, cell));
    if (cell.col == position.size().width - 1) text += '\n';
  });
  if (!odds.exact)
    text += "These chances are estimates: the position has too many layouts to count.\n";
  if (!best) return text + "Every covered cell is a mine.";
  const double risk = odds.chances[*best];
  return concat(text, "Open ", format_cell(*best),
                risk == 0 ? ": it is safe." : ": " + percent(risk) + " risk.");
}

Answer analyze(const Document& document, bool as_json) {
  if (std::holds_alternative<Board>(document)) {
    return fail("mines.not_a_position",
                "this shows its mines (*): a position has only 0-8, . and F");
  }
  Position position = position_in(document);
  Budget budget = Budget::nodes(4 * kAdviceNodes);
  auto odds = find_odds(position, budget);
  if (!odds) return pass_on(odds);
  const auto best =
      recommend(position, *odds).transform([](Recommendation advice) { return advice.cell; });
  const Analysis analysis{std::move(position), *std::move(odds), best};
  return as_json ? analysis_json(analysis) : describe_analysis(analysis);
}

// Makes one output of many items, which must come in order.
class Converter {
 public:
  Converter(Format format, bool as_json) : format_(format), as_json_(as_json) {}

  Answer convert(const Document& document) {
    auto file = write_file(document, format_);
    if (!file) return file;
    if (as_json_) {
      const bool is_text = format_ != Format::kMbf;
      return api::to_line({{is_text ? "text" : "base64", is_text ? *file : to_base64(*file)}});
    }
    ++written_;
    if (format_ == Format::kMbf)
      return written_ == 1 ? file : fail("mines.one_board", "an MBF file holds one board");
    file->pop_back();
    // Grids have no heading to part them.
    return format_ == Format::kGrid && written_ > 1 ? concat("# board ", written_, '\n', *file)
                                                    : *file;
  }

 private:
  Format format_;
  bool as_json_;
  int written_ = 0;
};

void add_stats(const Command& group) {
  Command command = group.command("stats", "Measure boards and replays: 3BV, openings, islands");
  const BatchOptions& options = add_batch_options(command);
  command.example("quadrille mines stats game.avf board.mbf")
      .example("quadrille mines generate --count 100 --json | quadrille mines stats --json")
      .action([&] {
        return answer_each(options, any_file_reader, [&](const Document& document) {
          const Json stats = stats_of(document);
          return options.json ? api::to_line(stats) : describe_stats(stats);
        });
      });
}

void add_analyze(const Command& group) {
  Command command =
      group.command("analyze", "Give the chance of a mine in every cell, and the best move");
  const BatchOptions& options = add_batch_options(command);
  command.example("quadrille mines analyze position.mine")
      .example(R"(echo '{"mines":2,"rows":["1...","1..."]}' | quadrille mines analyze --json)")
      .action([&] {
        return answer_each(options, any_file_reader, [&](const Document& document) {
          return analyze(document, options.json);
        });
      });
}

void add_convert(const Command& group) {
  Command command =
      group.command("convert", "Write boards, positions and replays in another format");
  auto& to = command.make<std::string>();
  command
      .choice("--to", to, {"mbf", "mine", "grid"},
              "A layout as MBF or a grid, or a position as .mine")
      .required();
  const BatchOptions& given = add_batch_options(command);
  command.example("quadrille mines convert --to grid game.avf")
      .example(
          "quadrille mines generate --no-guess | quadrille mines convert --to mbf --out board.mbf")
      .action([&] {
        const Format format = parse_format(to).value();
        BatchOptions options = given;
        options.threads = 1;
        options.binary = format == Format::kMbf && !options.json;
        Converter converter(format, options.json);
        return answer_each(options, any_file_reader,
                           [&](const Document& document) { return converter.convert(document); });
      });
}

}  // namespace

std::string percent(double share) { return std::format("{:.2f}%", 100 * share); }

void add_mines_file_commands(const Command& group) {
  add_stats(group);
  add_analyze(group);
  add_convert(group);
}

}  // namespace quadrille::cli
