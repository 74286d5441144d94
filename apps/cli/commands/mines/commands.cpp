#include <cmath>
#include <limits>
#include <map>

#include "api/mines/json.h"
#include "cli/commands/commands.h"
#include "cli/commands/mines/commands.h"
#include "cli/framework/batch.h"
#include "mines/formats/rows.h"
#include "mines/generate/generator.h"
#include "mines/generate/grade.h"
#include "mines/generate/graded_dealer.h"
#include "mines/rules/measures.h"
#include "mines/solve/autoplay.h"

namespace quadrille::cli {
namespace {

using namespace mines;

// The engine knows the limits of a board, and names them when it refuses one.
constexpr Range kAnyNumber{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

struct BoardOptions {
  int width = 30;
  int height = 16;
  int mines = 99;
  std::string start;
  bool no_guess = false;
  std::string logic;
};

std::string board_text(const Layout& layout, Pos start) {
  return concat("# start ", format_cell(start), ", 3BV ", measure(layout).bbbv, '\n',
                join(rows_of(layout), "\n"));
}

Json board_json(const Layout& layout, Pos start) {
  return {{"width", layout.size().width},
          {"height", layout.size().height},
          {"mines", layout.mines()},
          {"rows", rows_of(layout)},
          {"start", start},
          {"bbbv", measure(layout).bbbv}};
}

Exit generate_ungraded(const Plan& plan, Pos start, const GenerateOptions& options) {
  return generate_each(options, [&](Rng& rng) -> Answer {
    const auto layout = generate(plan, start, rng);
    if (!layout) return pass_on(layout);
    if (!options.json) return board_text(*layout, start);
    Json json = board_json(*layout, start);
    if (plan.mode == Mode::kNoGuess) json["logic"] = grade(*layout, start).logic;
    return api::to_line(json);
  });
}

Exit generate_graded(const Plan& plan, Pos start, Logic logic, const GenerateOptions& options) {
  const auto dealer = GradedDealer::prepare(plan, start, logic);
  if (!dealer) return refuse(dealer.error());
  return generate_each(options, [&](Rng& rng) -> Answer {
    const auto layout = dealer->deal(rng);
    if (!layout) return pass_on(layout);
    if (!options.json) return board_text(*layout, start);
    Json json = board_json(*layout, start);
    json["logic"] = logic;
    json["unbiased"] = dealer->is_unbiased();
    return api::to_line(json);
  });
}

Exit generate_boards(const BoardOptions& board, const GenerateOptions& options) {
  const Plan plan{.size = {board.width, board.height},
                  .mines = board.mines,
                  .mode = board.no_guess || !board.logic.empty() ? Mode::kNoGuess : Mode::kClassic};
  if (const auto checked = check_board(plan.size, plan.mines); !checked)
    return refuse(checked.error());
  const Result<Pos> start = board.start.empty() ? Pos{board.width / 2, board.height / 2}
                                                : parse_cell(board.start, plan.size);
  if (!start) return refuse(start.error());
  for (const Logic logic : kLogics) {
    if (to_text(logic) == board.logic) return generate_graded(plan, *start, logic, options);
  }
  return generate_ungraded(plan, *start, options);
}

std::vector<std::string> logic_names() {
  std::vector<std::string> names;
  names.reserve(kLogics.size());
  for (const Logic logic : kLogics) names.emplace_back(to_text(logic));
  return names;
}

void add_generate(const Command& group) {
  Command command = group.command("generate", "Lay mines around a start cell that opens an area");
  auto& board = command.make<BoardOptions>();
  command.option("--width", board.width, kAnyNumber, "Columns, 2 to 256")
      .option("--height", board.height, kAnyNumber, "Rows, 2 to 256")
      .option("--mines", board.mines, kAnyNumber, "From 1 to all cells but one")
      .option("--start", board.start, "The first click, from 0,0 at the top left; else the middle")
      .placeholder("C,R")
      .flag("--no-guess", board.no_guess, "Only boards that reasoning alone clears from the start")
      .choice("--logic", board.logic, logic_names(), "Only no-guess boards of this grade");
  const GenerateOptions& options = add_generate_options(command);
  command.example("quadrille mines generate --width 9 --height 9 --mines 10 --start 4,4")
      .example("quadrille mines generate --no-guess --count 100 --seed 7 --json")
      .example("quadrille mines generate --height 20 --mines 130 --no-guess --logic evil")
      .action([&] { return generate_boards(board, options); });
}

struct AutoplayOptions {
  std::string preset = "expert";
  std::string first_click = "classic";
  std::int64_t games = 1000;
  std::optional<std::uint64_t> seed;
};

Plan plan_of(const AutoplayOptions& autoplay) {
  const std::map<std::string, Plan> presets{
      {"beginner", {{9, 9}, 10}}, {"intermediate", {{16, 16}, 40}}, {"expert", {{30, 16}, 99}}};
  Plan plan = presets.at(autoplay.preset);
  plan.first_click = autoplay.first_click == "modern" ? FirstClick::kOpening : FirstClick::kSafe;
  return plan;
}

Played play_one(const Plan& plan, Rng rng) {
  thread_local Counter counter;
  const Pos start = customary_start(plan);
  const Layout layout = generate(plan, start, rng).value();
  return autoplay(plan.size, plan.mines, start, opener_for(layout), counter);
}

struct Score {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t guesses = 0;
};

Score play_many(const AutoplayOptions& autoplay, int threads) {
  constexpr std::int64_t kRound = 4096;  // Bounds the results held at once.
  const Plan plan = plan_of(autoplay);
  const std::uint64_t seed = seed_or_random(autoplay.seed);
  Progress progress;
  Score score;
  while (score.games < autoplay.games) {
    const std::uint64_t first_game = score.games;
    std::vector<Played> round(std::min(kRound, autoplay.games - score.games));
    const auto play = [&](std::size_t i) { round[i] = play_one(plan, Rng(seed, first_game + i)); };
    run_in_order(round.size(), threads, play, [&](std::size_t first, std::size_t end) {
      for (const Played& played : std::span(round).subspan(first, end - first)) {
        ++score.games;
        score.wins += played.won ? 1 : 0;
        score.guesses += played.guesses;
      }
      progress.show(score.games,
                    static_cast<double>(score.games) / static_cast<double>(autoplay.games));
    });
  }
  return score;
}

// Wilson's 95% interval, which stays sound for few games and for rates near 0 or 1.
std::pair<double, double> confidence_interval(double rate, double games) {
  constexpr double kZ = 1.959964;
  const double pull = kZ * kZ / games;
  const double spread = std::sqrt((pull * rate * (1 - rate)) + (pull * pull / 4));
  return {(rate + (pull / 2) - spread) / (1 + pull), (rate + (pull / 2) + spread) / (1 + pull)};
}

std::string describe_score(const Score& score, bool as_json) {
  const auto games = static_cast<double>(score.games);
  const double rate = static_cast<double>(score.wins) / games;
  const auto [low, high] = confidence_interval(rate, games);
  if (!as_json) {
    return concat("won ", score.wins, " of ", score.games, " games: ", percent(rate),
                  " (95% interval ", percent(low), " to ", percent(high), ')');
  }
  return api::to_line({{"games", score.games},
                       {"wins", score.wins},
                       {"rate", rate},
                       {"interval", {low, high}},
                       {"guesses", score.guesses}});
}

void add_autoplay(const Command& group) {
  Command command =
      group.command("autoplay", "Let the engine play random boards, and count its wins");
  auto& autoplay = command.make<AutoplayOptions>();
  command
      .choice("--preset", autoplay.preset, {"beginner", "intermediate", "expert"},
              "9x9 with 10 mines, 16x16 with 40, or 30x16 with 99")
      .choice("--first-click", autoplay.first_click, {"classic", "modern"},
              "Merely safe, in a corner; or opening an area, at 3,3")
      .option("--games", autoplay.games, {1, 1'000'000'000}, "How many to play")
      .option("--seed", autoplay.seed, "The same seed gives the same games; random if not given");
  const OutputOptions& options = add_output_options(command);
  command.example("quadrille mines autoplay --preset expert --first-click modern --games 10000")
      .action([&] {
        Batch batch(options);
        const std::string result =
            describe_score(play_many(autoplay, options.threads), options.json);
        batch.answer({.count = 1, .answer = [&](std::size_t) { return Answer(result); }});
        return batch.finish();
      });
}

}  // namespace

void add_mines_commands(const Command& tool) {
  const Command group = tool.command("mines", "Minesweeper boards, odds and self-play");
  add_generate(group);
  add_mines_file_commands(group);
  add_autoplay(group);
}

}  // namespace quadrille::cli
