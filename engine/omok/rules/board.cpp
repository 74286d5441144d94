#include "omok/rules/board.h"

namespace quadrille::omok {

Board::Board(Size size) : size_(size) {
  stones_.fill(Stone::kWall);
  for (const Point point : points()) stones_[point] = Stone::kEmpty;
}

Point Board::center() const { return point_at({.col = size_.width / 2, .row = size_.height / 2}); }

std::vector<Point> Board::points() const {
  std::vector<Point> all;
  for (int row = 0; row < size_.height; ++row) {
    for (int col = 0; col < size_.width; ++col) all.push_back(point_at({.col = col, .row = row}));
  }
  return all;
}

std::vector<Point> Board::points_with(Stone stone) const {
  std::vector<Point> found = points();
  std::erase_if(found, [&](Point point) { return stones_[point] != stone; });
  return found;
}

}  // namespace quadrille::omok
