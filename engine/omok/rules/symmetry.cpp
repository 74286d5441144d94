#include "omok/rules/symmetry.h"

#include <array>

#include "core/text.h"

namespace quadrille::omok {
namespace {

constexpr unsigned kSymmetries = 8;

Pos image(Pos at, unsigned symmetry) {
  if ((symmetry & 1U) != 0) at.col = -at.col;
  if ((symmetry & 2U) != 0) at.row = -at.row;
  if ((symmetry & 4U) != 0) std::swap(at.col, at.row);
  return at;
}

// From the center, as columns to the right and rows upwards.
struct OpeningFamily {
  char letter;
  Pos second;
  std::array<Pos, 13> thirds;
};

constexpr Pos toward(int right, int up) { return {.col = right, .row = -up}; }

constexpr std::array kFamilies{
    OpeningFamily{'D',
                  toward(0, 1),
                  {toward(0, 2), toward(1, 2), toward(2, 2), toward(1, 1), toward(2, 1),
                   toward(1, 0), toward(2, 0), toward(0, -1), toward(1, -1), toward(2, -1),
                   toward(0, -2), toward(1, -2), toward(2, -2)}},
    OpeningFamily{'I',
                  toward(1, 1),
                  {toward(2, 2), toward(2, 1), toward(2, 0), toward(2, -1), toward(2, -2),
                   toward(1, 0), toward(1, -1), toward(1, -2), toward(0, -1), toward(0, -2),
                   toward(-1, -1), toward(-1, -2), toward(-2, -2)}},
};

}  // namespace

bool are_alike(std::span<const Point> stones, Point a, Point b) {
  for (unsigned symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    // Whatever takes `a` to `b` takes what lies around the one to what lies around the other.
    bool keeps_stones = true;
    for (std::size_t i = 0; i < stones.size(); ++i) {
      const Pos wanted = image(pos_of(stones[i]) - pos_of(a), symmetry);
      bool is_there = false;
      for (std::size_t j = i % 2; j < stones.size(); j += 2)
        is_there = is_there || pos_of(stones[j]) - pos_of(b) == wanted;
      keeps_stones = keeps_stones && is_there;
    }
    if (keeps_stones) return true;
  }
  return false;
}

std::optional<std::string> opening_name(std::span<const Point> stones, Point center) {
  if (stones.size() < 3 || stones[0] != center) return std::nullopt;
  for (unsigned symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const auto seen = [&](Point stone) { return image(pos_of(stone) - pos_of(center), symmetry); };
    for (const auto& [letter, second, thirds] : kFamilies) {
      if (seen(stones[1]) != second) continue;
      for (int number = 1; const Pos third : thirds) {
        if (third == seen(stones[2])) return concat(letter, number);
        ++number;
      }
    }
  }
  return std::nullopt;
}

}  // namespace quadrille::omok
