#include "sudoku/generate/example.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "sudoku/coach/coach.h"
#include "sudoku/generate/disguise.h"
#include "sudoku/generate/generator.h"

namespace quadrille::sudoku {
namespace {

constexpr int kDisguiseAttempts = 4;

// In the order of Technique. Each is the output of
// `quadrille sudoku generate --technique KEY --symmetry rotational --seed 1`.
constexpr auto kStock = std::to_array<std::string_view>({
    "2.478961591.654237..6.3294.35.92.87.76.8.5.23.42.71.96.2546.7..683297.514975183.2",
    "2...89.15...65..3...6..29...5.92.......8.5.......71.9...54..7...8..97...49.51...2",
    "2...8..3....1..2..1.4..6.5...93...2.....4.....8...57...9.6..8.2..6..4....7..9...3",
    "....89.15...65..3...6..29...5.92.......8.5.......71.9...54..7...8..97...49.51....",
    ".......7...21......7.2.6..4..175.9..89..2..43..7.841..5..4.7.6......83...6.......",
    "....47.3....5....9......872.35.8.9....26.54....6.3.28.957......1....9....2.45....",
    ".....7..3...3..6..7.2.86...5......464..6.9..587......9...17.4.2..5..4...1..9.....",
    "..29...83..7...9..84............523.5..7.4..8.213............61..4...8..31...75..",
    "3.74....1....3..9...9..263.5..82.9.............8.93..7.542..3...1..8....7....45.2",
    "83..27.....2..1..8......4...16.3..5.39.....42.8..5.96...3......1..7..2.....26..14",
    ".....7.2.47..3..6...8..4..9..7...19.2.4...3.8.91...2..8..4..9...6..8..13.4.5.....",
    ".....7.3....5....9......872.35.8.9....26.54....6.3.28.957......1....9....2.4.....",
    ".7..2...6..2.67.45...8.51........5..25.....98..4........86.2...64.17.3..7...4..8.",
    "1..8..4...4....7.8...3.9..6....71.5...3...9...7.49....7..9.2...3.1....9...4..8..5",
    "8...2.4.......4936.....928..1.9....8..3...7..9....7.1..691.....2874.......5.3...9",
    "7.4.......358..7......479.5.2.96.......4.5.......12.9.5.832......2..815.......4.8",
    ".1.4..5..6.....8.1.......74..85.7..2..5.2.9..2..1.47..78.......5.1.....9..2..3.4.",
    "..2.....5..7.594..6......2...4.98...82.....67...72.8...7......8..167.2..4.....3..",
    "....6.7.4.......9.1....4.2..916.8..55.......16..9.583..5.7....3.2.......3.8.4....",
    "3..452.....89......1.......7.6.3.18..3.8.9.6..84.6.2.9.......4......47.....198..6",
    "5.69..7..7...68....2.3......89......2.4...9.1......65......3.6....84...9..5..68.4",
    "41..5.9....58........142.5..8...6.1.6.......8.3.5...4..6.934........58....1.7..29",
    "4..9....7.....41..568..2....7....2.1....3....1.4....8....6..753..64.....9....7..8",
    ".....67.2...4...6.....1.38.16..382...3.....9...579..36.48.6.....2...5...7.13.....",
    "8...6..1.9..5.1...6..24.....6...75..58.....62..36...9.....86..3...3.5..4.5..9...6",
    ".5.1....4..46..7..8.6.941..7..9.....9.3...5.6.....6..8..176.9.2..7..28..3....9.6.",
    "....21.35.1.........93....7.35.....1.741.295.1.....48.9....85.........4.35.49....",
    "7....2.3..8.9.4.1...6.8.9.........8.36.8.7.59.7.........4.7.2...2.6.9.4..5.2....8",
    "824....9...7.5....5.....7.3...86...1..83.42..2...95...9.2.....8....1.9...8....564",
    "8...15.....29....86.3.8..5...15....7....2....9....64...1..7.2.57....28.....64...9",
    ".4...92.....5...7...5.24.9..6......3..21964..1......2..2.48.5...8...1.....62...8.",
    "5..4.3..9.9..87.2.8..9......3.....9.9.5.3.7.4.2.....6......5..3.5.26..4.6..3.4..8",
    "..2..5.4.5...72....6.4....2..4...26.3.......5.58...4..2....7.5....52...7.3.6..1..",
    "5..7..91.73........92.85........14.9.1..5..8.9.62........52.89........54.57..8..6",
    "...19..24.....76.55...6...1..6.8..9...........4..2.5..6...4...28.49.....23..58...",
    ".357..4....7.1....2...3..9..7......2.238.956.5......8..6..7...4....8.2....2..681.",
    "..683.27.........6.2...519....4....92.7...4.16....8....736...5.9.........18.976..",
    "....8...7.....764...1.4..383....6.2...28.39...1.4....385..6.4...435.....1...9....",
    "....3.45.1..5..6..3.......9.6..12.....14.32.....68..3.4.......5..9..1..4.32.6....",
    "..71....9...54.17......9..2.4....2..1.9...7.6..3....1.9..4......28.97...7....26..",
    "..584...6..3...5..6......18.7.31.......5.9.......72.3.84......3..9...6..2...314..",
});
static_assert(kStock.size() == std::to_underlying(Technique::kNestedForcingChain));

std::optional<Example> as_example(const Board& puzzle, Technique technique) {
  Position position(puzzle);
  Steps steps = work_through(position, {.hardest = technique});
  const auto first_use = std::ranges::find(steps, technique, &Step::technique);
  if (!position.solved() || first_use == steps.end()) return std::nullopt;
  steps.erase(first_use + 1, steps.end());
  return Example{puzzle, std::move(steps)};
}

// For a technique that no puzzle is made for: its smallest instance in a puzzle of its grade, once
// the plainer techniques have run out. One grid in a few has one.
Example find_example(Technique technique, Rng& rng) {
  const Grade grade = grade_of(technique);
  const Technique plainer = grade <= Grade::kHard     ? Technique::kHiddenSingle
                            : grade == Grade::kExpert ? Technique::kXyzWing
                                                      : Technique::kAic;
  const auto size_of = [](const Step& step) {
    return std::pair(step.remove.size(), reason_cells(step).size());
  };
  while (true) {
    const Board puzzle = generate(grade, Symmetry::kRotational, rng).value().givens;
    Position position(puzzle);
    Steps steps = work_through(position, {.hardest = plainer});
    const Steps found = instances(technique, position);
    if (found.empty()) continue;
    steps.push_back(std::ranges::min(found, {}, size_of));
    return {puzzle, std::move(steps)};
  }
}

}  // namespace

Position Example::position() const {
  Position reached(puzzle);
  for (const Step& step : std::span(steps).first(steps.size() - 1)) apply(step, reached);
  return reached;
}

Example example_of(Technique technique, Rng& rng, int attempts) {
  if (practice_for(technique) != technique) return find_example(technique, rng);
  if (const auto fresh = generate(technique, Symmetry::kRotational, rng, Budget::nodes(attempts))) {
    return as_example(fresh->givens, technique).value();
  }
  // A disguise can change the coach's choice among equal steps, and so what it needs later.
  const Board stock = parse_board(kStock.at(std::to_underlying(technique))).value();
  for (int attempt = 0; attempt < kDisguiseAttempts; ++attempt) {
    const Board disguised = Disguise::keeping_symmetry(rng)(stock);
    if (auto example = as_example(disguised, technique)) return *std::move(example);
  }
  return as_example(stock, technique).value();
}

}  // namespace quadrille::sudoku
