#include "fifteen/rules/board.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace quadrille::fifteen {
namespace {

int first_missing(std::span<const int> tiles) {
  int tile = 0;
  while (std::ranges::find(tiles, tile) != tiles.end()) ++tile;
  return tile;
}

// The exchanges of two pieces, the gap among them, that would sort the board.
int swaps_to_sort(Board board) {
  int swaps = 0;
  for (int cell = 0; cell + 1 < board.cells(); ++cell) {
    while (!board.is_home(cell)) {
      const Tile tile = board.at(cell);
      board.swap_cells(cell, tile == kGap ? board.cells() - 1 : home_of(tile));
      ++swaps;
    }
  }
  return swaps;
}

}  // namespace

Result<Size> checked_size(Size size) {
  if (std::min(size.width, size.height) < kMinSide ||
      std::max(size.width, size.height) > kMaxSide) {
    return fail(
        "fifteen.bad_size", "a board is from {min}x{min} to {max}x{max}, not {width}x{height}",
        {{"width", size.width}, {"height", size.height}, {"min", kMinSide}, {"max", kMaxSide}});
  }
  return size;
}

Board::Board(Size size, std::vector<Tile> tiles)
    : size_(size), tiles_(std::move(tiles)), gap_(cell_of(kGap)) {}

Board Board::goal(Size size) {
  const int cells = size.area();
  std::vector<Tile> tiles(static_cast<std::size_t>(cells), kGap);
  std::iota(tiles.begin(), tiles.end() - 1, Tile{1});
  return {size, std::move(tiles)};
}

Result<Board> Board::from_tiles(Size size, std::span<const int> tiles) {
  if (const auto checked = checked_size(size); !checked) return pass_on(checked);
  const int highest = size.area() - 1;
  std::vector<Tile> placed;
  for (const int tile : tiles) {
    if (tile < 0 || tile > highest) {
      return fail("fifteen.tile_out_of_range",
                  "there is a tile {tile}, but this board's tiles end at {max}; {missing} is "
                  "missing (0 is the gap)",
                  {{"tile", tile}, {"max", highest}, {"missing", first_missing(tiles)}});
    }
    if (std::ranges::find(placed, tile) != placed.end()) {
      return fail("fifteen.repeated_tile", "tile {tile} is there twice, and {missing} is missing",
                  {{"tile", tile}, {"missing", first_missing(tiles)}});
    }
    placed.push_back(static_cast<Tile>(tile));
  }
  return Board(size, std::move(placed));
}

int Board::cell_of(Tile tile) const {
  return static_cast<int>(std::ranges::find(tiles_, tile) - tiles_.begin());
}

bool Board::is_goal() const {
  return std::ranges::all_of(std::views::iota(0, cells() - 1),
                             [&](int cell) { return is_home(cell); });
}

void Board::slide(Direction direction) {
  if (const auto source = source_of(size_, gap_, direction)) swap_cells(gap_, *source);
}

void Board::slide(std::span<const Direction> path) {
  for (const Direction direction : path) slide(direction);
}

void Board::swap_cells(int first, int second) {
  std::swap(tiles_[static_cast<std::size_t>(first)], tiles_[static_cast<std::size_t>(second)]);
  if (at(first) == kGap) gap_ = first;
  if (at(second) == kGap) gap_ = second;
}

Board Board::transposed() const {
  std::vector<Tile> tiles(tiles_.size(), kGap);
  for (int cell = 0; cell < cells(); ++cell) {
    if (cell == gap_) continue;
    tiles[fifteen::transposed(size_, cell)] =
        tile_for(fifteen::transposed(size_, home_of(at(cell))));
  }
  return {{size_.height, size_.width}, std::move(tiles)};
}

Board Board::reversed() const {
  std::vector<Tile> tiles;
  for (const Tile tile : std::views::reverse(tiles_)) {
    tiles.push_back(tile == kGap ? kGap : static_cast<Tile>(cells() - tile));
  }
  return {size_, std::move(tiles)};
}

Board Board::below(int rows) const {
  const int finished = rows * size_.width;
  std::vector<Tile> tiles;
  for (const Tile tile : std::span(tiles_).subspan(finished)) {
    tiles.push_back(tile == kGap ? kGap : tile_for(home_of(tile) - finished));
  }
  return {{size_.width, size_.height - rows}, std::move(tiles)};
}

// A slide is one exchange and one step of the gap, so the two counts stay odd or even together.
// Unlike the rules that count inversions, this one is the same for every shape.
bool is_solvable(const Board& board) {
  const int gap_steps = steps_between(board.size(), board.gap(), board.cells() - 1);
  return swaps_to_sort(board) % 2 == gap_steps % 2;
}

Result<Board> require_solvable(Board board) {
  if (is_solvable(board)) return board;
  return fail("fifteen.unsolvable",
              "this board cannot be solved, as its parity is wrong: slides can sort every other "
              "tile, but {first} and {second} "
              "would end up swapped",
              {{"first", board.cells() - 2}, {"second", board.cells() - 1}});
}

int manhattan_distance(const Board& board) {
  int distance = 0;
  for (int cell = 0; cell < board.cells(); ++cell) {
    const Tile tile = board.at(cell);
    if (tile != kGap) distance += steps_between(board.size(), cell, home_of(tile));
  }
  return distance;
}

}  // namespace quadrille::fifteen
