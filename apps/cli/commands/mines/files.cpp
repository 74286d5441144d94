#include <cmath>
#include <format>

#include "api/mines/json.h"
#include "cli/commands/mines/commands.h"
#include "cli/framework/batch.h"
#include "cli/framework/omissions.h"
#include "io/base64.h"
#include "mines/coach/hint.h"
#include "mines/formats/reader.h"
#include "mines/formats/writer.h"
#include "mines/generate/grade.h"

namespace quadrille::cli {
namespace {

using namespace mines;

FileReader make_reader() { return {}; }

struct ReplayStats {
  Performance performance;
  Status status;
  double seconds;
  Review review;
};

struct Stats {
  Size size;
  int mines = 0;
  std::optional<Measures> board;  // A position has no layout to measure.
  std::optional<Grade> grade;     // Only a board with a start has one.
  std::optional<ReplayStats> replay;
};

Stats stats_of(const Document& document) {
  const Position position = position_in(document);
  Stats stats{.size = position.size(), .mines = position.mines};
  if (const auto* replay = std::get_if<Replay>(&document)) {
    Budget budget = Budget::nodes(kReviewNodes);
    stats.replay = {.performance = performance_of(replay->end, replay->moves, replay->wasted),
                    .status = mines::Game::status(replay->end),
                    .seconds = static_cast<double>(replay->times.back()) / 1000,
                    .review = review(*replay->end.setup, replay->moves, budget)};
    stats.board = stats.replay->performance.board;
  } else if (const Layout* layout = layout_in(document)) {
    stats.board = measure(*layout);
  }
  if (const auto start = start_in(document)) stats.grade = grade(*layout_in(document), *start);
  return stats;
}

std::string stats_json(const Stats& stats) {
  const auto& [size, mine_count, board, graded, replay] = stats;
  Json json = {{"width", size.width},
               {"height", size.height},
               {"mines", mine_count},
               {"bbbv", board ? Json(board->bbbv) : Json()},
               {"openings", board ? Json(board->openings) : Json()},
               {"islands", board ? Json(board->islands) : Json()}};
  if (graded) json["logic"] = graded->logic;
  if (graded && !graded->exact) json["logic_exact"] = false;
  if (replay) {
    json.update(Json(replay->performance));
    json["status"] = to_text(replay->status);
    json["time"] = replay->seconds;
    json["guesses"] = replay->review.guesses;
    json["exact"] = replay->review.complete;
  }
  return api::to_line(json);
}

std::string describe_grade(const Grade& graded) {
  if (graded.logic) return concat("logic ", to_text(*graded.logic));
  return graded.exact ? "needs a guess" : "too costly to grade";
}

std::string describe_stats(const Stats& stats) {
  const auto& [size, mine_count, board, graded, replay] = stats;
  std::string text = std::format("{}x{}, mines {}", size.width, size.height, mine_count);
  if (!board) return text;
  text += std::format(", 3BV {}, openings {}, islands {}", board->bbbv, board->openings,
                      board->islands);
  if (graded) text += ", " + describe_grade(*graded);
  if (!replay) return text;
  return text + std::format("; {} at {:.2f} s, efficiency {}, needless guesses {}{}",
                            to_text(replay->status), replay->seconds,
                            percent(replay->performance.efficiency()),
                            std::ranges::count_if(replay->review.guesses, &Guess::was_needless),
                            replay->review.complete ? "" : " or more");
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
  Command command =
      group.command("stats", "Measure boards and replays: 3BV, openings, islands, logic");
  const BatchOptions& options = add_batch_options(command);
  command.example("quadrille mines stats game.avf board.mbf")
      .example("quadrille mines generate --count 100 --json | quadrille mines stats --json")
      .action([&] {
        return answer_each(options, make_reader, [&](const Document& document) {
          const Stats stats = stats_of(document);
          return options.json ? stats_json(stats) : describe_stats(stats);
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
        return answer_each(options, make_reader, [&](const Document& document) {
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
        Omissions omissions(to);
        return answer_each(options, make_reader, [&](const Document& document) {
          Answer text = converter.convert(document);
          if (text) omissions.report(left_out(document, format));
          return text;
        });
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
