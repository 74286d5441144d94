#include "sudoku/formats/solo.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/text.h"
#include "sudoku/rules/kinds/kinds.h"
#include "sudoku/rules/soundness.h"

namespace quadrille::sudoku {
namespace {

constexpr int kMostCells = kLargestSide * kLargestSide;

struct Parameters {
  int side = 0;
  int box_height = 0;  // None in a jigsaw.
  bool has_diagonals = false;
  bool has_cages = false;
};

// "2x3" or "9j", and then 'x' and 'k'.
std::optional<Parameters> parse_parameters(std::string_view text) {
  const std::size_t flags = text.find_last_not_of("xk") + 1;
  const std::string_view shape = text.substr(0, flags);
  const bool is_jigsaw = shape.ends_with('j');
  const std::size_t mark = shape.find(is_jigsaw ? 'j' : 'x');
  if (mark == std::string_view::npos || shape.size() > 5) return std::nullopt;
  const std::optional<int> first = parse_int(shape.substr(0, mark));
  const std::optional<int> second = is_jigsaw ? 1 : parse_int(shape.substr(mark + 1));
  // "9x9:" is a label, since no grid has 81 digits.
  if (first < 1 || second < 1 || *first * *second > 2 * kLargestSide) return std::nullopt;
  return Parameters{*first * *second, is_jigsaw ? 0 : *first, text.substr(flags).contains('x'),
                    text.substr(flags).contains('k')};
}

std::unexpected<Error> bad_part(std::string_view part) {
  return fail("sudoku.bad_solo_id", "the {part} of this Solo ID do not fit its size",
              {{"part", part}});
}

// Letters are runs of cells without a number, 'a' for one; '_' parts two numbers.
std::vector<std::string_view> numbers_in(std::string_view text) {
  std::vector<std::string_view> numbers;
  for (std::size_t at = 0; at < text.size() && numbers.size() <= kMostCells;) {
    const char symbol = text[at];
    const std::size_t end =
        is_digit(symbol) ? std::min(text.find_first_not_of("0123456789", at), text.size()) : at + 1;
    if (symbol >= 'a' && symbol <= 'z') {
      numbers.insert(numbers.end(), symbol - 'a' + 1, "0");
    } else if (symbol != '_') {
      numbers.push_back(text.substr(at, end - at));
    }
    at = end;
  }
  return numbers;
}

std::optional<PerCell<int>> number_grid(std::string_view text, const Geometry& grid, int largest) {
  const std::vector<std::string_view> numbers = numbers_in(text);
  if (std::ssize(numbers) != grid.cells().size()) return std::nullopt;
  PerCell<int> values;
  for (const Cell cell : grid.cells()) {
    values[cell] = parse_int(numbers[grid.place_of(cell)]).value_or(-1);
    if (values[cell] < 0 || values[cell] > largest) return std::nullopt;
  }
  return values;
}

// The text lists the inner edges: the upright ones by row, then the level ones by column. '_' is a
// wall, 'a' to 'y' are so many gaps and a wall, and 'z' is 25 gaps. One wall too many ends it.
std::optional<std::vector<CellSet>> blocks_in(std::string_view text, const Geometry& grid) {
  constexpr int kLongestRun = 25;
  const int inner = grid.side() - 1;
  const int edge_count = 2 * grid.side() * inner;
  std::vector<CellSet> blocks;
  for (const Cell cell : grid.cells()) blocks.push_back({cell});
  const auto open_up = [&](int edge) {
    const int line = edge / inner % grid.side();
    const int at = edge % inner;
    const CellSet pair = edge < edge_count / 2 ? CellSet{cell_at(line, at), cell_at(line, at + 1)}
                                               : CellSet{cell_at(at, line), cell_at(at + 1, line)};
    CellSet joined;
    for (const CellSet block : blocks) joined |= block.intersects(pair) ? block : CellSet{};
    std::erase_if(blocks, [&](CellSet block) { return block.intersects(pair); });
    blocks.push_back(joined);
  };
  int edge = 0;
  for (const char symbol : text) {
    if (symbol != '_' && (symbol < 'a' || symbol > 'z')) return std::nullopt;
    const int gaps = symbol == '_' ? 0 : std::min(symbol - 'a' + 1, kLongestRun);
    if (edge + gaps > edge_count) return std::nullopt;
    for (int gap = 0; gap < gaps; ++gap) open_up(edge++);
    edge += symbol == 'z' ? 0 : 1;
  }
  if (edge != edge_count + 1) return std::nullopt;
  std::ranges::sort(blocks, {}, &CellSet::front);
  return blocks;
}

Result<void> add_regions(std::string_view text, const Geometry& grid, Design& design) {
  const auto blocks = blocks_in(text, grid);
  const auto is_whole = [&](CellSet block) { return block.size() == grid.side(); };
  if (!blocks || !std::ranges::all_of(*blocks, is_whole)) return bad_part("regions");
  for (std::size_t number = 0; number < blocks->size(); ++number) {
    for (const Cell cell : (*blocks)[number]) design.regions[cell] = number;
  }
  return {};
}

Result<void> add_cages(std::string_view walls, std::string_view numbers, const Geometry& grid,
                       Design& design) {
  const auto blocks = blocks_in(walls, grid);
  const auto sums = number_grid(numbers, grid, kMostCells);
  if (!blocks || !sums) return bad_part(blocks ? "sums" : "cages");
  for (const CellSet block : *blocks) {
    Clue& cage = design.clues.emplace_back(&rule::kCage, std::vector(std::from_range, block));
    for (const Cell cell : block) {
      if ((*sums)[cell] != 0) cage.values.push_back((*sums)[cell]);
    }
    if (cage.values.size() > 1) return bad_part("sums");
  }
  return {};
}

Result<Puzzle> read_parts(Parameters parameters, std::vector<std::string_view> parts) {
  const auto [side, box_height, has_diagonals, has_cages] = parameters;
  if (side == kSide && box_height == 3 && !has_diagonals && !has_cages) {
    return read_givens(join(numbers_in(parts[0]), ""));
  }
  if (const auto fits = check_side(side); !fits) return pass_on(fits);
  parts.resize(4);
  const Geometry grid(side, {});
  Design design{.side = side, .regions = plain_boxes(side, box_height)};
  const auto givens = number_grid(parts[0], grid, side);
  if (!givens) return bad_part("givens");
  const std::size_t cages = box_height == 0 ? 2 : 1;
  Result<void> added = box_height == 0 ? add_regions(parts[1], grid, design) : Result<void>();
  if (added && has_cages) added = add_cages(parts[cages], parts[cages + 1], grid, design);
  if (!added) return pass_on(added);
  if (has_diagonals)
    design.clues.append_range(
        std::array<Clue, 2>{{{&rule::kRisingDiagonal}, {&rule::kFallingDiagonal}}});
  Puzzle puzzle{.rules = rules_of(std::move(design))};
  for (const Cell cell : grid.cells()) puzzle.givens[cell] = to_digit((*givens)[cell]);
  if (const auto checked = check_clues(*puzzle.rules); !checked) return pass_on(checked);
  return puzzle;
}

}  // namespace

std::optional<Result<Puzzle>> read_solo_id(std::string_view line) {
  constexpr std::string_view kBetweenFields = " \t,;\"'`#";
  for (std::size_t colon = line.find(':'); colon < line.size(); colon = line.find(':', colon + 1)) {
    const std::string_view before =
        line.substr(colon - std::min<std::size_t>(colon, 8), std::min<std::size_t>(colon, 8));
    const auto parameters =
        parse_parameters(before.substr(before.find_last_of(kBetweenFields) + 1));
    if (!parameters) continue;
    const std::string_view rest = line.substr(colon + 1);
    const std::string_view description = rest.substr(0, rest.find_first_of(" \t;\"'`"));
    if (!description.empty()) return read_parts(*parameters, split(description, ','));
  }
  return std::nullopt;
}

}  // namespace quadrille::sudoku
