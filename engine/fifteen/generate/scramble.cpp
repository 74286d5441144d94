#include "fifteen/generate/scramble.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "fifteen/solve/optimal/search.h"
#include "fifteen/solve/shortcut.h"

namespace quadrille::fifteen {
namespace {

constexpr int kMostCellsToList = 9;

int farthest(Size size) {
  switch (size.area()) {
    // The longest of all shortest solutions.
    case 2 * 2: return 6;
    case 3 * 2: return 21;
    case 4 * 2: return 36;
    case 3 * 3: return 31;
    // Most of these boards are nearer than 40, so a climb would meet dead end after dead end.
    case 5 * 2:
    case 4 * 3: return 30;
    default: return kFarthestScramble;
  }
}

std::uint64_t key_of(const Board& board) {
  std::uint64_t key = 0;
  for (const Tile tile : board.tiles()) key = (key << 4U) | tile;
  return key;
}

// Lists the boards at each distance in turn, which reaches even the very farthest.
Board pick_from_all(Size size, int distance, Rng& rng) {
  std::vector<Board> layer{Board::goal(size)};
  std::unordered_set<std::uint64_t> seen{key_of(layer.front())};
  for (int reached = 0; reached < distance; ++reached) {
    std::vector<Board> next;
    for (Board& board : layer) {
      for (const Direction direction : kDirections) {
        if (!board.can_slide(direction)) continue;
        board.slide(direction);
        if (seen.insert(key_of(board)).second) next.push_back(board);
        board.slide(opposite(direction));
      }
    }
    layer = std::move(next);
  }
  return rng.pick(layer);
}

// Tells which moves lead away from the goal. A climb that is caught in a dead end asks about the
// same boards again and again, and about ones that are slow to prove.
class DistanceProver {
 public:
  // `next` is one move from a board at `distance`, and so is either one farther or one nearer.
  bool is_farther(const Board& next, int distance) {
    const auto [known, is_new] = distances_.try_emplace({next.tiles().begin(), next.tiles().end()});
    if (is_new) known->second = is_within(next, distance - 1) ? distance - 1 : distance + 1;
    return known->second > distance;
  }

 private:
  // Most climbs end sooner than pattern tables are built, so those wait for about as long.
  static constexpr std::int64_t kNodesWithoutTables = 8'000'000;

  bool is_within(const Board& board, int moves) {
    Budget unlimited = Budget::unlimited();
    const Board goal = Board::goal(board.size());
    if (!Tables::exist_for(board.size()))
      return find_way(board, goal, moves, unlimited).has_value();
    if (!tables_) {
      const bool is_found = find_way(board, goal, moves, without_tables_).has_value();
      if (!without_tables_.exhausted()) return is_found;
      tables_.emplace(board.size());
    }
    return find_optimal(*tables_, board, unlimited, moves).has_value();
  }

  std::map<std::vector<Tile>, int> distances_;
  Budget without_tables_ = Budget::nodes(kNodesWithoutTables);
  std::optional<Tables> tables_;
};

// A random walk on which every move is proven to lead away from the goal.
std::optional<Board> climb(const Board& board, int reached, int distance, DistanceProver& prover,
                           Rng& rng) {
  if (reached == distance) return board;
  std::vector<Board> neighbors;
  for (const Direction direction : kDirections) {
    if (board.can_slide(direction)) neighbors.emplace_back(board).slide(direction);
  }
  rng.shuffle(neighbors);
  // A proof's cost grows steeply with the moves that the Manhattan distance does not foresee.
  constexpr int kMostUnforeseen = 8;
  if (reached - manhattan_distance(board) >= kMostUnforeseen) {
    std::ranges::stable_sort(neighbors, std::greater{}, manhattan_distance);
  }
  for (const Board& next : neighbors) {
    if (!prover.is_farther(next, reached)) continue;
    if (auto top = climb(next, reached + 1, distance, prover, rng)) return top;
  }
  return std::nullopt;
}

}  // namespace

Board scramble(Size size, Rng& rng) {
  Board board = Board::goal(size);
  while (board.is_goal()) {
    for (int left = board.cells(); left > 1; --left) board.swap_cells(left - 1, rng.below(left));
    // This pairs each unsolvable board with one solvable board, so the draw stays uniform.
    if (!is_solvable(board)) board.swap_cells(board.cell_of(1), board.cell_of(2));
  }
  return board;
}

Result<void> check_distance(Size size, int distance) {
  if (distance >= 1 && distance <= farthest(size)) return {};
  return fail("fifteen.bad_distance",
              "the distance on this board is from 1 to {max}, not {distance}",
              {{"distance", distance}, {"max", farthest(size)}});
}

Result<Board> scramble_at(Size size, int distance, Rng& rng) {
  if (const auto possible = check_distance(size, distance); !possible) return pass_on(possible);
  if (size.area() <= kMostCellsToList) return pick_from_all(size, distance, rng);
  DistanceProver prover;
  return *climb(Board::goal(size), 0, distance, prover, rng);
}

}  // namespace quadrille::fifteen
