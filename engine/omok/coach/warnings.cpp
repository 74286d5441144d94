#include "omok/coach/warnings.h"

#include <algorithm>

namespace quadrille::omok {
namespace {

// The stones in the fullest stretch of five around `point` that could still become a five.
Stones fullest_window(const Board& board, Color color, Point point, Direction direction) {
  Stones fullest;
  for (int first = 1 - kWinLength; first <= 0; ++first) {
    Stones stones;
    bool is_open = true;
    for (int n = first; n < first + kWinLength; ++n) {
      const Point at = step(point, direction, n);
      const bool is_own = at == point || board[at] == stone_of(color);
      if (is_own) stones.push_back(at);
      is_open = is_open && (is_own || board.is_empty(at));
    }
    if (is_open && stones.size() > fullest.size()) fullest = stones;
  }
  return fullest;
}

void add_warning(const Position& position, Color color, Warning::Kind kind, Point point,
                 Shape least, std::vector<Warning>& out) {
  Stones stones;
  for (const Stones& line : lines_through(position, color, point, least)) {
    stones.insert(stones.end(), line.begin(), line.end());
  }
  std::erase(stones, point);
  const auto same = std::ranges::find(out, stones, &Warning::stones);
  if (same == out.end()) {
    out.push_back({.color = color, .kind = kind, .stones = stones, .points = {point}});
  } else if (same->kind == kind) {
    same->points.push_back(point);
  }
}

}  // namespace

std::vector<Stones> lines_through(const Position& position, Color color, Point point, Shape least) {
  std::vector<Stones> lines;
  for (unsigned line = 0; line < kDirections.size(); ++line) {
    const Shape shape = shape_in(position.cross(color, point), line);
    if (shape < least || shape == Shape::kFoul) continue;
    lines.push_back(fullest_window(position.board(), color, point, kDirections[line]));
  }
  return lines;
}

bool makes_open_four(const Position& position, Color color, Point point) {
  for (unsigned line = 0; line < kDirections.size(); ++line) {
    int in_a_row = 1;
    for (const int way : {1, -1}) {
      for (int n = way; position.board()[step(point, kDirections[line], n)] == stone_of(color);
           n += way)
        ++in_a_row;
    }
    if (in_a_row == 4 && shape_in(position.cross(color, point), line) == Shape::kOpenFour)
      return true;
  }
  return false;
}

std::vector<Warning> warnings(const Position& position) {
  struct Rank {
    Warning::Kind kind;
    Threat threat;
    Shape least;  // Of the lines that belong to it.
  };
  constexpr std::array<Rank, 3> kRanks{{
      {Warning::Kind::kFour, Threat::kFive, Shape::kFive},
      {Warning::Kind::kThree, Threat::kWinningFour, Shape::kOpenFour},
      {Warning::Kind::kFork, Threat::kWinningFour | Threat::kFourThree | Threat::kDoubleThree,
       Shape::kOpenThree},
  }};

  std::vector<Warning> found;
  std::vector<std::pair<Color, Point>> named;
  for (const Rank& rank : kRanks) {
    for (const Color color : {position.to_move(), opponent(position.to_move())}) {
      Candidates points;
      position.collect_threats(color, rank.threat, points);
      for (const Candidate& candidate : points) {
        const Point point = candidate.point;
        if (!position.allows(color, point) ||
            std::ranges::contains(named, std::pair(color, point)) ||
            lines_through(position, color, point, rank.least).empty()) {
          continue;
        }
        named.emplace_back(color, point);
        add_warning(position, color, rank.kind, point, rank.least, found);
      }
    }
  }
  return found;
}

}  // namespace quadrille::omok
