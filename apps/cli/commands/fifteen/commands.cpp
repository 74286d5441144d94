#include <algorithm>
#include <map>

#include "api/json.h"
#include "cli/commands/commands.h"
#include "cli/commands/fifteen/table_cache.h"
#include "cli/framework/batch.h"
#include "fifteen/formats/reader.h"
#include "fifteen/generate/scramble.h"
#include "fifteen/rules/notation.h"
#include "fifteen/solve/solver.h"
#include "platform/folders.h"

namespace quadrille::cli {
namespace {

using namespace fifteen;

struct ScrambleOptions {
  std::string size = "4x4";
  std::optional<int> distance;
};

Exit scramble_each(const GenerateOptions& options, const ScrambleOptions& wanted) {
  const auto size = parse_size(wanted.size).and_then(checked_size);
  if (!size) return refuse(size.error());
  if (wanted.distance) {
    if (const auto possible = check_distance(*size, *wanted.distance); !possible) {
      return refuse(possible.error());
    }
  }
  return generate_each(options, [&](Rng& rng) -> Answer {
    const auto board =
        wanted.distance ? scramble_at(*size, *wanted.distance, rng) : scramble(*size, rng);
    if (!board) return pass_on(board);
    return options.json ? api::to_line({{"board", format_board(*board)}}) : format_board(*board);
  });
}

void add_scramble(const Command& group) {
  Command command = group.command("scramble", "Make random boards that can be solved");
  auto& wanted = command.make<ScrambleOptions>();
  command.option("--size", wanted.size, "Width and height, from 2x2 to 20x20").placeholder("WxH");
  command.option("--distance", wanted.distance, {1, kFarthestScramble},
                 "Exactly this many moves from the goal, instead of uniformly random");
  const GenerateOptions& options = add_generate_options(command);
  command.example("quadrille fifteen scramble --size 5x4 --count 10 --seed 1").action([&] {
    return scramble_each(options, wanted);
  });
}

struct SolveOptions {
  std::optional<int> time_ms;
  std::string goal = "gap-last";
  std::string cache = platform::cache_folder().string();
};

Budget budget_for(Size size, std::optional<int> time_ms) {
  constexpr int kDefaultTimeMs = 1000;
  if (!time_ms && size.width <= 4 && size.height <= 4) return Budget::unlimited();
  return Budget::time(std::chrono::milliseconds(time_ms.value_or(kDefaultTimeMs)));
}

std::string report_unsolvable(const Board& board, const Error& reason, bool as_json) {
  if (!as_json) return concat("unsolvable: ", reason.message);
  return api::to_line({{"board", format_board(board)},
                       {"status", "unsolvable"},
                       {"moves", nullptr},
                       {"length", nullptr},
                       {"optimal", false},
                       {"reason", reason.message}});
}

std::string report_solution(const Board& board, const Solution& solution, bool as_json) {
  const std::string moves = format_path(solution.moves);
  if (as_json) {
    return api::to_line({{"board", format_board(board)},
                         {"status", "solved"},
                         {"moves", moves},
                         {"length", moves.size()},
                         {"optimal", solution.optimal}});
  }
  if (moves.empty()) return "already solved";
  return concat(moves, " (", moves.size(), moves.size() == 1 ? " move, " : " moves, ",
                solution.optimal ? "optimal" : "not proven optimal", ")");
}

Exit solve_each(const BatchOptions& options, const SolveOptions& limits) {
  // Whoever sets a time would not thank us for seconds spent on building the large tables.
  const TableSet wanted = limits.time_ms ? TableSet::kCompact : TableSet::kLarge;
  static std::map<TableSet, TableCache> caches;  // The npm package runs many commands in a row.
  TableCache& cache = caches.try_emplace(wanted, limits.cache, wanted).first->second;
  const auto answer = [&](const Board& board) -> Answer {
    const bool gap_first = limits.goal == "gap-first";
    const Board posed = gap_first ? board.reversed() : board;
    if (auto solvable = require_solvable(posed); !solvable) {
      if (is_solvable(posed.reversed())) {
        solvable.error().message +=
            gap_first ? "; with the gap last in the goal it can be solved: --goal gap-last"
                      : "; with the gap first in the goal it can be solved: --goal gap-first";
      }
      return report_unsolvable(board, solvable.error(), options.json);
    }
    const Tables* tables = cache.tables_for(board.size());
    Solution solution = solve(posed, tables, budget_for(board.size(), limits.time_ms));
    if (gap_first) std::ranges::transform(solution.moves, solution.moves.begin(), opposite);
    return report_solution(board, solution, options.json);
  };
  return answer_each(options, [] { return BoardReader(); }, answer);
}

void add_solve(const Command& group) {
  constexpr Range kUpToADay{1, 86'400'000};
  Command command = group.command(
      "solve", "Find the shortest solution up to 4x4, and a short one on larger boards");
  auto& limits = command.make<SolveOptions>();
  command.option("--time-ms", limits.time_ms, kUpToADay,
                 "Time for each board (default: no limit up to 4x4, else 1000)");
  command.choice("--goal", limits.goal, {"gap-last", "gap-first"},
                 "Where the gap is in the goal; papers have it first");
  command.option("--cache", limits.cache, "Where the 4x4 tables are kept")
      .placeholder("FOLDER")
      .default_text("in the user's cache folder")
      .environment("QUADRILLE_CACHE");
  const BatchOptions& options = add_batch_options(command);
  command.example("echo '8 6 7/2 5 4/3 0 1' | quadrille fifteen solve")
      .example(
          "quadrille fifteen scramble --size 7x7 | quadrille fifteen solve --time-ms 200 --json")
      .action([&] { return solve_each(options, limits); });
}

}  // namespace

void add_fifteen_commands(const Command& tool) {
  Command group = tool.command("fifteen", "The sliding puzzle: scramble, solve, export");
  group.example("quadrille fifteen scramble --size 4x4");
  add_scramble(group);
  add_solve(group);
}

}  // namespace quadrille::cli
