#pragma once

#include <gtest/gtest.h>

#include "core/text.h"
#include "mines/formats/rows.h"
#include "mines/generate/generator.h"

namespace quadrille {

inline std::ostream& operator<<(std::ostream& out, Pos cell) {
  return out << cell.col << ',' << cell.row;
}

}  // namespace quadrille

namespace quadrille::mines {

// Rows are parted by slashes.
inline Document document_of(std::string_view text, std::optional<int> mines = std::nullopt) {
  Rows rows({.mines = mines});
  for (const std::string_view row : split(text, '/')) rows.add(row);
  return rows.finish().value();
}

inline Layout layout_of(std::string_view rows) { return std::get<Board>(document_of(rows)).layout; }
inline Position position_of(std::string_view rows, int mines) {
  return std::get<Position>(document_of(rows, mines));
}

inline std::string show(const Position& position) {
  return concat(join(rows_of(position), "/"), " with ", position.mines);
}

template <class T>
std::string code_of(const Result<T>& result) {
  return result ? "no error" : result.error().code;
}

// A random board on which each safe cell is open with the chance `openness`.
inline Position scattered_position(Size size, int mines, double openness, Rng& rng) {
  const Plan plan{.size = size, .mines = mines, .first_click = FirstClick::kSafe};
  const Pos stays_covered = size.pos_of(rng.below(size.area()));
  const Layout layout = generate(plan, stays_covered, rng).value();
  Position position{Grid(size, Face::kCovered), mines};
  for_each_cell(size, [&](Pos cell) {
    if (cell != stays_covered && !layout.is_mine(cell) && rng.unit() < openness) {
      position.faces[cell] = face_of(layout.number(cell));
    }
  });
  return position;
}

}  // namespace quadrille::mines
