#include "sudoku/solve/solver.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/rng.h"
#include "sudoku/rules/classic.h"
#include "sudoku/solve/position.h"
#include "sudoku/solve/search.h"

namespace quadrille::sudoku {
namespace {

using solver::kAddresses;
using solver::Search;

constexpr int kBandCells = 3 * kSide;

// By a cell's digit, its candidates at the start: that digit, or all of them for Digit::kNone.
constexpr std::array<std::uint32_t, kSide + 1> kStartingCandidates = [] {
  std::array<std::uint32_t, kSide + 1> candidates{kDigits.bits()};
  for (const Digit digit : kDigits)
    candidates[std::to_underlying(digit)] = DigitSet::of(digit).bits();
  return candidates;
}();

// A word at a time: each cell of the top band shares one with the cells 3 and 6 rows below.
solver::Position pack(const Board& board) {
  solver::Position position;
#pragma GCC unroll 27
  for (int top = 0; top < kBandCells; ++top) {
    std::uint32_t word = 0;
    for (int band = 0; band < 3; ++band) {
      const Digit digit = board[cell_at(top + (band * kBandCells))];
      word |= kStartingCandidates[std::to_underlying(digit)] << (band * solver::kFieldWidth);
    }
    const solver::Address address = kAddresses[cell_at(top)];
    position.planes[address.spot][address.lane] = word;
  }
  return position;
}

Board unpack(const solver::Position& solved) {
  Board board;
#pragma GCC unroll 27
  for (int top = 0; top < kBandCells; ++top) {
    const solver::Address address = kAddresses[cell_at(top)];
    const std::uint32_t word = solved.planes[address.spot][address.lane];
    for (int band = 0; band < 3; ++band) {
      const int index = std::countr_zero(word >> (band * solver::kFieldWidth));
      board[cell_at(top + (band * kBandCells))] = to_digit(index + 1);
    }
  }
  return board;
}

SolveResult judge(const solver::Position& position) {
  Search search{.limit = 2};
  solver::run(search, position);
  if (search.found == 0) return {};
  return {.solutions = search.found == 1 ? Solutions::kUnique : Solutions::kMultiple,
          .solution = unpack(search.first)};
}

solver::Position pack(const Board& board, const Marks& allowed) {
  solver::Position position = pack(board);
  for (const Cell cell : kCells - filled_cells(board)) {
    position.remove(kAddresses[cell], kDigits - allowed[cell]);
  }
  return position;
}

std::uint64_t count_up_to(const solver::Position& position, std::uint64_t limit) {
  Search search{.limit = limit};
  solver::run(search, position);
  return search.found;
}

}  // namespace

SolveResult solve(const Board& board) { return judge(pack(board)); }

SolveResult solve(const Board& board, const Marks& allowed) { return judge(pack(board, allowed)); }

std::uint64_t count_solutions(const Board& board, std::uint64_t limit) {
  return count_up_to(pack(board), limit);
}

std::uint64_t count_solutions(const Board& board, const Marks& allowed, std::uint64_t limit) {
  return count_up_to(pack(board, allowed), limit);
}

bool has_solution_without(const Board& board, Candidate excluded) {
  solver::Position position = pack(board);
  position.remove(kAddresses[excluded.cell], DigitSet::of(excluded.digit));
  Search search{.limit = 1};
  solver::run(search, position);
  return search.found > 0;
}

Board random_solution(Rng& rng) {
  // The three boxes on the diagonal share no house, and any filling of them can be completed.
  Board board;
  for (const int box : {0, 4, 8}) {
    std::array<int, kSide> values{1, 2, 3, 4, 5, 6, 7, 8, 9};
    rng.shuffle(values);
    std::size_t next = 0;
    for (const Cell cell : kClassicGrid.cells_of(house_at(HouseKind::kBox, box))) {
      board[cell] = to_digit(values[next++]);
    }
  }
  Search search{.limit = 1, .rng = &rng};
  solver::run(search, pack(board));
  return unpack(search.first);
}

}  // namespace quadrille::sudoku
