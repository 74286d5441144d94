#include <array>
#include <ctime>
#include <print>

#include "api/omok/json.h"
#include "cli/commands/omok/input.h"
#include "omok-native/helpers.h"
#include "omok-native/network.h"
#include "omok/rules/notation.h"
#include "omok/solve/analyzer.h"

namespace quadrille::cli {
namespace {

using namespace omok;

constexpr std::size_t kTableBytes = 16 * Engine::kMegabyte;

struct AnalyzeOptions {
  int time_ms = 1000;
  std::optional<int> nodes;
  int lines = 1;
  int threads = 1;
};

std::string describe(const Variation& line, bool proven, const State& state) {
  const Size size = state.board.size();
  std::string value = concat(line.score > 0 ? "+" : "", line.score);
  if (const auto moves = moves_to_win(line.score)) {
    value =
        concat(*moves > 0 ? "wins in " : "loses in ", std::abs(*moves), proven ? " (proven)" : "");
  }
  return concat(to_text(line.move(), size), ' ', value, ": ", join(to_text(line.moves, size), " "));
}

std::string report(const Analyzer& analyzer, std::int64_t nodes, const State& state, bool as_json) {
  const std::vector<Variation> lines = analyzer.lines();
  const Variation& best = lines.front();
  if (as_json) {
    return api::to_line({{"best", to_text(best.move(), state.board.size())},
                         {"score", best.score},
                         {"line", to_text(best.moves, state.board.size())},
                         {"forced_win", analyzer.proof().has_value()},
                         {"to_move", name_of(state.to_move)},
                         {"depth", analyzer.depth()},
                         {"nodes", nodes},
                         {"lines", variations_json(lines, state)}});
  }
  std::vector<std::string> parts;
  parts.reserve(lines.size());
  for (const Variation& line : lines)
    parts.push_back(describe(line, parts.empty() && analyzer.proof(), state));
  return join(parts, "; ");
}

std::string report_ended(const State& state, bool as_json) {
  if (!as_json) return concat("the game is over: ", name_of(state.result));
  return api::to_line({{"best", nullptr},
                       {"score", final_score(state)},
                       {"line", Json::array()},
                       {"forced_win", false},
                       {"result", name_of(state.result)}});
}

std::string analyze(const State& state, const AnalyzeOptions& options, bool as_json) {
  if (state.result != BoardResult::kOpen) return report_ended(state, as_json);
  thread_local Engine engine(kTableBytes);
  engine.forget();
  engine.set_network(chosen_network());
  Analyzer analyzer(engine, engine.position(state), options.lines);
  Helpers helpers(analyzer.search(), options.threads - 1);
  analyzer.advance(options.nodes ? Budget::nodes(*options.nodes)
                                 : Budget::time(std::chrono::milliseconds(options.time_ms)));
  return report(analyzer, analyzer.nodes() + helpers.stop(), state, as_json);
}

Exit bench(int depth, bool uses_network) {
  struct Case {
    std::string_view setup;
    std::string_view moves;
  };
  constexpr auto kCases = std::to_array<Case>({
      {"15 freestyle", "c3d4e3c5e5"},
      {"15 freestyle", "h8h7i7g9k8j9"},
      {"20 freestyle", "j10k11m10l9j12h9"},
      {"15 standard", "l12k11j12m10k9"},
      {"15 renju", "h8i9j10i10i8g8"},
      {"17 korean", "i9j10k9j9j8"},
      {"15 caro", "h8i8g9h9f7"},
  });

  Engine engine(kTableBytes);
  if (uses_network) engine.set_network(chosen_network());
  std::int64_t nodes = 0;
  std::clock_t ticks = 0;
  for (const auto& [setup_text, moves] : kCases) {
    const Setup setup = parse_setup(setup_text).value();
    const State state = play_stones(setup, parse_points(moves, setup.size()).value()).value();
    engine.forget();
    Search search =
        engine.search(engine.position(state), {.max_depth = depth, .uses_network = uses_network});
    Budget budget = Budget::unlimited();
    const std::clock_t started = std::clock();
    search.run(budget);
    ticks += std::clock() - started;
    nodes += budget.spent();
  }
  std::println("{} nodes", nodes);
  std::println(stderr, "{} nodes a second",
               nodes * CLOCKS_PER_SEC / std::max<std::clock_t>(ticks, 1));
  return Exit::kAnswered;
}

}  // namespace

void add_omok_analysis(const Command& group) {
  Command command = group.command("analyze", "Find the best move, and prove forced wins");
  const OmokInput& input = add_omok_input(command);
  auto& options = command.make<AnalyzeOptions>();
  command.option("--time-ms", options.time_ms, {1, 86'400'000}, "For each position")
      .option("--nodes", options.nodes, {1, 2'000'000'000},
              "Stop by nodes instead, with the same answer on every machine")
      .option("--lines", options.lines, {1, 20}, "How many of the best moves to show")
      .option("--search-threads", options.threads, {1, kMostSearchThreads},
              "On each position; with more than one, answers vary")
      .example("echo h8i9h9h10 | quadrille omok analyze --time-ms 500 --lines 3")
      .example("quadrille omok analyze --rule renju --json game.sgf")
      .action([&] {
        return answer_each_game(input, [&](const Document& /*document*/, const State& state) {
          return analyze(state, options, input.batch->json);
        });
      });

  Command benchmark =
      group.command("bench", "Print a node count that changes only when the search does");
  auto& depth = benchmark.make<int>();
  depth = 14;
  auto& uses_network = benchmark.make<bool>();
  benchmark.option("--depth", depth, {1, 40}, "Of each search")
      .flag("--network", uses_network, "Judge by the network, as `analyze` does")
      .example("quadrille omok bench")
      .action([&] { return bench(depth, uses_network); });
}

}  // namespace quadrille::cli
