#pragma once
#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/error.h"
#include "core/grid.h"

namespace quadrille::mines {

inline constexpr int kSmallestSide = 2;
inline constexpr int kLargestSide = 256;

[[nodiscard]] Result<void> check_size(Size size);
// The size, and that the mines are at least one and leave a cell free.
[[nodiscard]] Result<void> check_board(Size size, int mines);
[[nodiscard]] Result<void> check_on_board(Size size, Pos cell);

constexpr int squared_distance(Pos from, Pos to) {
  const Pos away = to - from;
  return (away.col * away.col) + (away.row * away.row);
}

// In reading order.
void for_each_cell(Size size, auto visit) {
  for (int row = 0; row < size.height; ++row) {
    for (int col = 0; col < size.width; ++col) visit(Pos{col, row});
  }
}

void for_each_neighbor(Size size, Pos center, auto visit) {
  const int last_row = std::min(center.row + 1, size.height - 1);
  const int last_col = std::min(center.col + 1, size.width - 1);
  for (int row = std::max(center.row - 1, 0); row <= last_row; ++row) {
    for (int col = std::max(center.col - 1, 0); col <= last_col; ++col) {
      if (row != center.row || col != center.col) visit(Pos{col, row});
    }
  }
}

// Offers `enter` the start, and then each neighbor of every cell for which it answers true. It must
// do so at most once for a cell. The stack is explicit, since one opening can hold 65,535 cells.
void flood(Size size, Pos start, auto enter) {
  if (!enter(start)) return;
  std::vector<Pos> pending{start};
  while (!pending.empty()) {
    const Pos cell = pending.back();
    pending.pop_back();
    for_each_neighbor(size, cell, [&](Pos next) {
      if (enter(next)) pending.push_back(next);
    });
  }
}

// Where the mines are: the secret that no solver is given.
class Layout {
 public:
  explicit Layout(Size size) : cells_(size) {}

  [[nodiscard]] Size size() const { return cells_.size(); }
  [[nodiscard]] int mines() const { return mines_; }
  [[nodiscard]] int safe_cells() const { return size().area() - mines_; }
  [[nodiscard]] bool is_mine(Pos cell) const { return cells_[cell].is_mine; }
  [[nodiscard]] int number(Pos cell) const { return cells_[cell].number; }
  [[nodiscard]] bool is_zero(Pos cell) const { return !is_mine(cell) && number(cell) == 0; }

  void set_mine(Pos cell, bool is_mine = true);

  friend bool operator==(const Layout&, const Layout&) = default;

 private:
  struct Site {
    bool is_mine = false;
    std::uint8_t number = 0;

    friend bool operator==(Site, Site) = default;
  };

  Grid<Site> cells_;
  int mines_ = 0;
};

// A layout that came from outside: that it has the mines it claims, and a safe start if it has one.
[[nodiscard]] Result<void> check_layout(const Layout& layout, int mines, std::optional<Pos> start);

// What a player sees of a cell, as the character that stands for it. An open cell is its digit.
enum class Face : char { kCovered = '.', kFlag = 'F', kQuestion = '?' };

constexpr Face face_of(int number) { return static_cast<Face>('0' + number); }

// What a player sees of a game. It has no room for the mines, so a solver that takes it cannot
// peek.
struct Position {
  Grid<Face> faces;
  int mines = 0;

  [[nodiscard]] Size size() const { return faces.size(); }
  [[nodiscard]] int number(Pos cell) const { return static_cast<char>(faces[cell]) - '0'; }
  [[nodiscard]] bool is_open(Pos cell) const { return number(cell) >= 0 && number(cell) <= 8; }
  [[nodiscard]] bool is_flagged(Pos cell) const { return faces[cell] == Face::kFlag; }

  friend bool operator==(const Position&, const Position&) = default;
};

// That no number is larger than its count of covered neighbors. Deeper faults take a solver to
// find.
[[nodiscard]] Result<void> check_numbers_have_room(const Position& position);
[[nodiscard]] std::unexpected<Error> impossible_number(const Position& position, Pos cell);

}  // namespace quadrille::mines
