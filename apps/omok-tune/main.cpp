#include <cstdio>
#include <exception>

#include "cli/framework/batch.h"
#include "omok-native/network.h"
#include "omok-tune/examples.h"
#include "omok-tune/fit.h"
#include "omok-tune/match.h"
#include "omok-tune/puzzle_maker.h"
#include "omok/generate/openings.h"
#include "omok/rules/notation.h"

namespace quadrille::omok::tune {
namespace {

using cli::Answer;
using cli::Command;
using cli::Exit;

constexpr cli::Range kNodeRange{1, 1'000'000'000};

Engine& engine_of_this_thread() {
  thread_local Engine engine(2 * Engine::kMegabyte);
  return engine;
}

struct Conditions {
  std::string rule = "freestyle";
  int size = 15;
  std::int64_t nodes = 0;

  [[nodiscard]] Setup setup() const { return {.side = size, .rule = parse_rule(rule).value()}; }
};

std::vector<std::string> rule_names() {
  std::vector<std::string> names;
  names.reserve(kRules.size());
  for (const Rule rule : kRules) names.emplace_back(name_of(rule));
  return names;
}

const Conditions& add_conditions(Command& command, std::int64_t nodes) {
  auto& conditions = command.make<Conditions>();
  conditions.nodes = nodes;
  command.choice("--rule", conditions.rule, rule_names(), "The rule set")
      .option("--size", conditions.size, {9, kMaxSide}, "The board's side")
      .option("--nodes", conditions.nodes, kNodeRange, "For each search");
  return conditions;
}

class TrainingGameReader final : public Reader<TrainingGame> {
 public:
  TrainingGameReader() : Reader({"input.unknown_format", "lines of text"}) {}

 protected:
  void read_line(const Line& line) override {
    const std::string_view text = trim(line.text);
    if (!text.empty()) emit(line.number, parse_training_game(text));
  }
  void read_json(const JsonText& text) override {
    emit(text.line, text.item.and_then(parse_training_game));
  }
};

// Gives every game of `files`, or the first line that is none.
Result<std::vector<TrainingGame>> read_games(const std::vector<std::string>& files) {
  std::vector<TrainingGame> games;
  for (const std::string& path : files) {
    const auto refuse = [&](int line, const Error& cause) {
      return fail(cause.code, concat(path, ':', line, ": ", cause.describe()));
    };
    cli::Input input(path);
    TrainingGameReader reader;
    cli::Pieces pieces(input, reader);
    while (pieces.advance()) {
      for (const auto& [line, game] : pieces.current()) {
        if (!game) return refuse(line, game.error());
        games.push_back(*game);
      }
    }
    if (pieces.failure()) return refuse(0, *pieces.failure());
  }
  return games;
}

void add_play(const Command& tool) {
  Command command = tool.command("play", "Play training games against itself");
  const auto& options = cli::add_generate_options(command);
  const Conditions& conditions = add_conditions(command, 5000);
  auto& network = command.make<std::string>();
  command.option("--network", network, "The network to play with")
      .example("quadrille-omok-tune play --rule renju --count 2000 --out renju.games")
      .action([&] {
        const auto weights = network.empty() ? nullptr : read_network(network);
        if (!weights) return cli::refuse(weights.error());
        return cli::generate_each(options, [&](Rng& rng) -> Answer {
          Engine& engine = engine_of_this_thread();
          engine.set_network(*weights);
          return to_text(self_play(engine, conditions.setup(), conditions.nodes, rng));
        });
      });
}

struct MatchOptions {
  std::string first;
  std::string second;
  int pairs = 200;
  std::optional<std::uint64_t> seed;
};

MatchOptions& add_match_options(Command& command) {
  auto& options = command.make<MatchOptions>();
  command.option("first", options.first, "As in \"network=FILE nodes=15000 razor_base=120\"")
      .required()
      .option("--pairs", options.pairs, {1, 1'000'000}, "Of games, with the colors swapped")
      .option("--seed", options.seed, "Plays the same games again");
  return options;
}

void add_match(const Command& tool) {
  Command command = tool.command("match", "Say how many points one setting takes from another");
  auto& options = add_match_options(command);
  auto& rule = command.make<std::string>();
  rule = "freestyle";
  command.option("second", options.second, "The other; by default the weights of the shapes")
      .choice("--rule", rule, rule_names(), "The rule set")
      .example("quadrille-omok-tune match 'network=new.network' 'network=old.network'")
      .action([&] {
        const auto first = read_contestant(options.first);
        const auto second = read_contestant(options.second);
        if (!first || !second) return cli::refuse((first ? second : first).error());
        Rng rng(cli::seed_or_random(options.seed));
        std::vector<double> pairs(options.pairs);
        for (double& points : pairs)
          points = play_pair(*first, *second, {.rule = parse_rule(rule).value()}, rng);
        std::puts(summarize(pairs).c_str());
        return Exit::kAnswered;
      });
}

void add_margins(const Command& tool) {
  Command command = tool.command("margins", "Tune the search's margins by games");
  auto& options = add_match_options(command);
  command.example("quadrille-omok-tune margins 'network=new.network' --pairs 5000").action([&] {
    const auto start = read_contestant(options.first);
    if (!start) return cli::refuse(start.error());
    Rng rng(cli::seed_or_random(options.seed));
    std::puts(
        to_text(tune_margins(*start, {{}, {.rule = Rule::kRenju}}, options.pairs, rng)).c_str());
    return Exit::kAnswered;
  });
}

Exit write_fit(std::span<const TrainingGame> games, int epochs, const std::string& folder) {
  if (games.empty()) return cli::refuse(fail("omok.no_games", "the files hold no game").error());
  const Rule rule = games.front().setup.rule;
  if (!std::ranges::all_of(games,
                           [&](const TrainingGame& game) { return game.setup.rule == rule; })) {
    return cli::refuse(fail("omok.mixed_rules", "the games must all have one rule set").error());
  }
  const Fit result = fit(rule, games, epochs);
  for (const Color color : kColors) {
    cli::Output output(concat(folder, '/', weights::file_name(rule, color)));
    output.write(to_source(result.weights[color]));
    output.commit();
  }
  std::printf("%zu positions; held-out loss: value %.4f -> %.4f, move order %.4f -> %.4f\n",
              result.positions, result.before.value, result.after.value, result.before.policy,
              result.after.policy);
  return Exit::kAnswered;
}

void add_fit(const Command& tool) {
  struct Options {
    std::vector<std::string> files;
    int epochs = 12;
    std::string folder = "engine/omok/solve/weights";
  };
  Command command = tool.command("fit", "Fit a rule set's weights to its training games");
  auto& options = command.make<Options>();
  command.option("files", options.files, "What `play` wrote")
      .required()
      .option("--epochs", options.epochs, {1, 1000}, "Passes over the games")
      .option("--into", options.folder, "The folder of weights; rebuild afterwards")
      .example("quadrille-omok-tune fit renju.games")
      .action([&] {
        const auto games = read_games(options.files);
        return games ? write_fit(*games, options.epochs, options.folder)
                     : cli::refuse(games.error());
      });
}

void add_examples(const Command& tool) {
  struct Options {
    std::vector<std::string> files;
    std::string folder;
  };
  Command command = tool.command("examples", "Turn training games into examples for the network");
  auto& options = command.make<Options>();
  command.option("files", options.files, "What `play` wrote")
      .required()
      .option("--into", options.folder, "A folder, for `./run train`")
      .required()
      .example("quadrille-omok-tune examples *.games --into build/examples")
      .action([&] {
        const auto games = read_games(options.files);
        if (!games) return cli::refuse(games.error());
        std::printf("%zu positions\n", write_examples(*games, options.folder));
        return Exit::kAnswered;
      });
}

void add_openings(const Command& tool) {
  Command command = tool.command("openings", "Make balanced openings for matches");
  const auto& options = cli::add_generate_options(command);
  const Conditions& conditions = add_conditions(command, 200'000);
  command.example("quadrille-omok-tune openings --count 100 --seed 1").action([&] {
    return cli::generate_each(options, [&](Rng& rng) -> Answer {
      Engine& engine = engine_of_this_thread();
      engine.forget();
      const Balance balance{.stones = 4 + rng.below(5), .nodes = conditions.nodes};
      const auto stones = balanced_stones(engine, Game::start(conditions.setup()), balance, rng);
      return join(omok::to_text(stones, conditions.setup().size()), "");
    });
  });
}

void add_puzzles(const Command& tool) {
  struct Options {
    std::optional<std::uint64_t> seed;
    std::string out;
  };
  Command command = tool.command("puzzles", "Collect \"win in N\" puzzles from self-play");
  auto& options = command.make<Options>();
  command.option("--seed", options.seed, "Makes the same puzzles again")
      .option("--out", options.out, "The file to write")
      .example("quadrille-omok-tune puzzles --seed 1 --out engine/omok/generate/puzzles.inc")
      .action([&] {
        cli::Output output(options.out);
        output.write(make_puzzles(cli::seed_or_random(options.seed)));
        output.commit();
        return Exit::kAnswered;
      });
}

void add_wins(const Command& tool) {
  Command command = tool.command("wins", "Make positions that are won in a given number of moves");
  const auto& options = cli::add_generate_options(command);
  auto& moves = command.make<int>();
  moves = 4;
  command.option("--moves", moves, {3, 8}, "The winner's moves, with the five")
      .example("quadrille-omok-tune wins --moves 5 --count 52 --seed 1")
      .action([&] {
        return cli::generate_each(options, [&](Rng& rng) -> Answer {
          return game_won_in(moves, engine_of_this_thread(), rng);
        });
      });
}

}  // namespace
}  // namespace quadrille::omok::tune

int main(int argc, char** argv) {
  namespace tune = quadrille::omok::tune;
  try {
    return std::to_underlying(tune::Command::run_tool(argc, argv, [](const tune::Command& tool) {
      tune::add_play(tool);
      tune::add_fit(tool);
      tune::add_examples(tool);
      tune::add_match(tool);
      tune::add_margins(tool);
      tune::add_openings(tool);
      tune::add_puzzles(tool);
      tune::add_wins(tool);
    }));
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "quadrille-omok-tune: %s\n", failure.what());
    return std::to_underlying(tune::Exit::kFailure);
  }
}
