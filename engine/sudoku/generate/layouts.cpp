#include "sudoku/generate/layouts.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "sudoku/generate/symmetry.h"
#include "sudoku/rules/classic.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku {
namespace {

int sum_in(const Board& solution, const auto& cells) {
  int sum = 0;
  for (const Cell cell : cells) sum += value_of(solution[cell]);
  return sum;
}

class CageMaker {
 public:
  CageMaker(const Board& solution, const Geometry& geometry)
      : solution_(&solution), geometry_(&geometry), free_(geometry.cells()) {}

  [[nodiscard]] bool is_done() const { return free_.empty(); }
  [[nodiscard]] const std::vector<CellSet>& cages() const { return cages_; }

  // Starts in the tightest corner, or that would be left over. Says whether its cell is in a cage.
  bool add_cage(int size, Rng& rng) {
    std::vector<Cell> free(std::from_range, free_);
    rng.shuffle(free);
    const Cell first = std::ranges::min(
        free, {}, [&](Cell cell) { return (geometry_->neighbors_of(cell) & free_).size(); });
    CellSet cage{first};
    free_.erase(first);
    while (cage.size() < size) {
      CellSet joinable;
      for (const Cell cell : cage) joinable |= geometry_->neighbors_of(cell) & free_;
      for (const Cell cell : CellSet(joinable)) {
        if (!may_join(cage, cell)) joinable.erase(cell);
      }
      if (joinable.empty()) break;
      cage.insert(any_cell_of(joinable, rng));
      free_ -= cage;
    }
    if (cage.size() == 1) return join_a_neighbor(first);
    cages_.push_back(cage);
    return true;
  }

 private:
  // A cage fits into a square of three, or is a bar of four.
  [[nodiscard]] bool may_join(CellSet cage, Cell cell) const {
    constexpr int kLargestCage = 6;
    const HouseSet lines = geometry_->houses_touching(cage | cell);
    const auto [narrow, wide] = std::minmax({(lines & kRows).size(), (lines & kColumns).size()});
    const auto repeats = [&](Cell other) { return (*solution_)[other] == (*solution_)[cell]; };
    return cage.size() < kLargestCage && wide <= (narrow == 1 ? 4 : 3) &&
           std::ranges::none_of(cage, repeats);
  }

  bool join_a_neighbor(Cell cell) {
    CellSet* smallest = nullptr;
    for (CellSet& cage : cages_) {
      if (!cage.intersects(geometry_->neighbors_of(cell)) || !may_join(cage, cell)) continue;
      if (smallest == nullptr || cage.size() < smallest->size()) smallest = &cage;
    }
    if (smallest != nullptr) smallest->insert(cell);
    return smallest != nullptr;
  }

  const Board* solution_;
  const Geometry* geometry_;
  CellSet free_;
  std::vector<CellSet> cages_;
};

class LineMaker {
 public:
  using Line = std::vector<Cell>;
  // Whether a line may be, or may go on to become, what is wanted.
  using Test = std::function<bool(const Line&)>;

  explicit LineMaker(const Geometry& geometry) : geometry_(&geometry), free_(geometry.cells()) {}

  // Up to `count` lines, each from a cell drawn by lot.
  std::vector<Line> lay(std::size_t count, const Test& may_grow, const Test& is_whole, Rng& rng) {
    std::vector<Line> lines;
    Line starts(std::from_range, free_);
    rng.shuffle(starts);
    for (const Cell start : starts) {
      Line line{start};
      if (lines.size() == count || !free_.contains(start) || !extend(line, may_grow, is_whole, rng))
        continue;
      free_ -= CellSet::from(line);
      for (std::size_t i = 1; i < line.size(); ++i) mark_corner(line[i - 1], line[i]);
      lines.push_back(std::move(line));
    }
    return lines;
  }

 private:
  static Pos step_between(Cell from, Cell to) {
    return {col_of(to) - col_of(from), row_of(to) - row_of(from)};
  }
  // A slanted step passes through the lower right corner of this cell.
  static Cell corner_between(Cell from, Cell to) {
    return cell_at(std::min(row_of(from), row_of(to)), std::min(col_of(from), col_of(to)));
  }
  void mark_corner(Cell from, Cell to) {
    if (row_of(from) != row_of(to) && col_of(from) != col_of(to))
      crossed_.insert(corner_between(from, to));
  }

  [[nodiscard]] bool may_step(const Line& line, Cell next) const {
    const Pos step = step_between(line.back(), next);
    if (!free_.contains(next) || std::ranges::contains(line, next)) return false;
    if (step.col != 0 && step.row != 0 && crossed_.contains(corner_between(line.back(), next)))
      return false;
    const Pos last = line.size() > 1 ? step_between(line[line.size() - 2], line.back()) : step;
    return (step.col * last.col) + (step.row * last.row) >= 0;
  }

  // It goes as far as it can before it settles for what it has.
  bool extend(Line& line, const Test& may_grow, const Test& is_whole, Rng& rng) const {
    std::array<Pos, 4> straight{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    std::array<Pos, 4> slanted{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    for (auto* steps : {&straight, &slanted}) {
      rng.shuffle(*steps);
      for (const Pos step : *steps) {
        const Pos to = Pos{col_of(line.back()), row_of(line.back())} + step;
        if (!geometry_->has(to.row, to.col) || !may_step(line, cell_at(to.row, to.col))) continue;
        line.push_back(cell_at(to.row, to.col));
        if (may_grow(line) && extend(line, may_grow, is_whole, rng)) return true;
        line.pop_back();
      }
    }
    return is_whole(line);
  }

  const Geometry* geometry_;
  CellSet free_;
  CellSet crossed_;
};

}  // namespace

std::vector<Clue> cages_over(const Board& solution, const Geometry& geometry, Grade grade,
                             Rng& rng) {
  constexpr auto kSizesByGrade = std::to_array<std::array<int, 6>>({{2, 2, 2, 2, 3, 3},
                                                                    {2, 2, 2, 3, 3, 3},
                                                                    {2, 2, 2, 3, 3, 4},
                                                                    {2, 3, 3, 3, 4, 4},
                                                                    {2, 3, 3, 3, 4, 4},
                                                                    {3, 3, 3, 4, 4, 4}});
  // A small grid needs larger cages to be as hard.
  const bool is_small = geometry.side() < kSide && grade >= Grade::kHard;
  const auto& sizes = is_small ? kSizesByGrade.back() : kSizesByGrade[std::to_underlying(grade)];
  CageMaker maker(solution, geometry);
  while (!maker.is_done()) {
    if (!maker.add_cage(rng.pick(sizes), rng)) return {};
  }
  std::vector<Clue> clues;
  for (const CellSet cage : maker.cages())
    clues.push_back({&rule::kCage, {std::from_range, cage}, {sum_in(solution, cage)}});
  std::ranges::sort(clues, {}, &Clue::cells);
  return clues;
}

std::vector<Clue> thermometers_over(const Board& solution, const Geometry& geometry, Rng& rng) {
  constexpr std::size_t kCount = 8;
  const auto rises = [&](const LineMaker::Line& line) {
    return line.size() <= 6 && solution[line.back()] > solution[line[line.size() - 2]];
  };
  const auto is_long = [](const LineMaker::Line& line) { return line.size() >= 4; };
  std::vector<Clue> clues;
  for (auto& line : LineMaker(geometry).lay(kCount, rises, is_long, rng))
    clues.push_back({&rule::kThermometer, std::move(line)});
  return clues;
}

std::vector<Clue> arrows_over(const Board& solution, const Geometry& geometry, Rng& rng) {
  constexpr std::size_t kCount = 9;
  const auto still_to_add = [&](const LineMaker::Line& line) {
    return (2 * value_of(solution[line[0]])) - sum_in(solution, line);
  };
  const auto fits = [&](const LineMaker::Line& line) {
    return line.size() <= 5 && still_to_add(line) >= 0;
  };
  const auto adds_up = [&](const LineMaker::Line& line) {
    return line.size() >= 3 && still_to_add(line) == 0;
  };
  std::vector<Clue> clues;
  for (const auto& line : LineMaker(geometry).lay(kCount, fits, adds_up, rng)) {
    clues.push_back({.rule = &rule::kArrow, .cells = line, .partners = {line[0]}});
  }
  return clues;
}

std::vector<Clue> dots_over(const Board& solution, const Geometry& geometry, Grade grade,
                            Rng& rng) {
  constexpr std::array kPercentShown{85, 75, 65, 60, 55};
  std::vector<Clue> clues;
  for (const Cell cell : geometry.cells()) {
    for (const Cell other : geometry.neighbors_of(cell)) {
      const auto [low, high] = std::minmax({value_of(solution[cell]), value_of(solution[other])});
      const Rule* dot = high == 2 * low   ? &rule::kBlackDot
                        : high == low + 1 ? &rule::kWhiteDot
                                          : nullptr;
      if (cell < other && dot != nullptr &&
          rng.below(100) < kPercentShown[std::to_underlying(grade)])
        clues.push_back({dot, {cell, other}});
    }
  }
  return clues;
}

}  // namespace quadrille::sudoku
