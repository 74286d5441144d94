#pragma once

#include <compare>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace quadrille {

// A cell's place, from 0 at the top left.
struct Pos {
  int col = 0;
  int row = 0;

  friend constexpr Pos operator+(Pos a, Pos b) { return {a.col + b.col, a.row + b.row}; }
  friend constexpr Pos operator-(Pos a, Pos b) { return {a.col - b.col, a.row - b.row}; }
  friend constexpr Pos operator*(Pos step, int n) { return {step.col * n, step.row * n}; }
  friend constexpr auto operator<=>(Pos, Pos) = default;
};

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr int area() const { return width * height; }
  [[nodiscard]] constexpr bool contains(Pos at) const {
    return at.col >= 0 && at.col < width && at.row >= 0 && at.row < height;
  }
  // Cells are numbered in reading order.
  [[nodiscard]] constexpr int index_of(Pos at) const { return at.row * width + at.col; }
  [[nodiscard]] constexpr Pos pos_of(int index) const { return {index % width, index / width}; }

  friend constexpr bool operator==(Size, Size) = default;
};

// Reads "30x16", width first. Each game checks its own limits.
[[nodiscard]] Result<Size> parse_size(std::string_view text);
[[nodiscard]] std::string to_text(Size size);

// One value a cell. Not for bool, whose vector hands out no references.
template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, const T& fill = T{})
      : size_(size), cells_(static_cast<std::size_t>(size.area()), fill) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::span<T> cells() { return cells_; }
  [[nodiscard]] std::span<const T> cells() const { return cells_; }

  T& operator[](int index) { return cells_[static_cast<std::size_t>(index)]; }
  const T& operator[](int index) const { return cells_[static_cast<std::size_t>(index)]; }
  T& operator[](Pos at) { return (*this)[size_.index_of(at)]; }
  const T& operator[](Pos at) const { return (*this)[size_.index_of(at)]; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Size size_;
  std::vector<T> cells_;
};

}  // namespace quadrille
