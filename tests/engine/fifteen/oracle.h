#pragma once

// The puzzle once more, as plainly as it can be written and with none of the engine's logic.

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>
#include <string_view>
#include <vector>

#include "fifteen/rules/board.h"
#include "fifteen/rules/notation.h"

namespace quadrille::fifteen::oracle {

using Tiles = std::vector<int>;

inline Tiles goal(Size size) {
  Tiles tiles(size.area());
  std::iota(tiles.begin(), tiles.end() - 1, 1);
  return tiles;
}

// False, with nothing moved, if the frame is in the way.
inline bool slide(Size size, Tiles& tiles, char letter) {
  const auto gap = static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin());
  const int col = gap % size.width + (letter == 'L') - (letter == 'R');
  const int row = gap / size.width + (letter == 'U') - (letter == 'D');
  if (col < 0 || col >= size.width || row < 0 || row >= size.height) return false;
  std::swap(tiles[gap], tiles[row * size.width + col]);
  return true;
}

inline Tiles tiles_of(const Board& board) { return {board.tiles().begin(), board.tiles().end()}; }

inline bool solves(const Board& board, const Path& path) {
  Tiles tiles = tiles_of(board);
  for (const char letter : format_path(path)) {
    if (!slide(board.size(), tiles, letter)) return false;
  }
  return tiles == goal(board.size());
}

// Every board that slides can reach, with its distance from the goal.
inline std::map<Tiles, int> flood(Size size) {
  std::map<Tiles, int> distances{{goal(size), 0}};
  for (std::deque<Tiles> queue{goal(size)}; !queue.empty(); queue.pop_front()) {
    const int distance = distances.at(queue.front());
    for (const char letter : std::string_view("UDLR")) {
      Tiles next = queue.front();
      if (slide(size, next, letter) && distances.emplace(next, distance + 1).second) {
        queue.push_back(next);
      }
    }
  }
  return distances;
}

inline const std::map<Tiles, int>& distances(Size size) {
  static std::map<std::pair<int, int>, std::map<Tiles, int>> known;
  auto& found = known[{size.width, size.height}];
  if (found.empty()) found = flood(size);
  return found;
}

inline int distance_of(const Board& board) { return distances(board.size()).at(tiles_of(board)); }

}  // namespace quadrille::fifteen::oracle
