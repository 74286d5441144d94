#include "mines/rules/board.h"

namespace quadrille::mines {

Result<void> check_size(Size size) {
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  if (shorter >= kSmallestSide && longer <= kLargestSide) return {};
  return fail("mines.bad_size", "a board is {least} to {most} cells each way, not {width}x{height}",
              {{"width", size.width},
               {"height", size.height},
               {"least", kSmallestSide},
               {"most", kLargestSide}});
}

Result<void> check_board(Size size, int mines) {
  if (const auto checked = check_size(size); !checked) return checked;
  if (mines >= 1 && mines < size.area()) return {};
  return fail("mines.bad_count", "a {width}x{height} board takes 1 to {most} mines, not {mines}",
              {{"width", size.width},
               {"height", size.height},
               {"mines", mines},
               {"most", size.area() - 1}});
}

Result<void> check_on_board(Size size, Pos cell) {
  if (size.contains(cell)) return {};
  return fail(
      "mines.off_board", "cell {col},{row} is outside the {width}x{height} board",
      {{"col", cell.col}, {"row", cell.row}, {"width", size.width}, {"height", size.height}});
}

Result<void> check_layout(const Layout& layout, int mines, std::optional<Pos> start) {
  if (const auto checked = check_board(layout.size(), mines); !checked) return checked;
  if (layout.mines() != mines) {
    return fail("mines.wrong_count", "the board holds {found} mines, not the {mines} it names",
                {{"found", layout.mines()}, {"mines", mines}});
  }
  if (!start) return {};
  if (const auto checked = check_on_board(layout.size(), *start); !checked) return checked;
  if (!layout.is_mine(*start)) return {};
  return fail("mines.start_on_mine", "the start cell {col},{row} holds a mine",
              {{"col", start->col}, {"row", start->row}});
}

std::unexpected<Error> impossible_number(const Position& position, Pos cell) {
  return fail("mines.impossible_number",
              "the {number} at {col},{row} cannot be satisfied by the cells and numbers around it",
              {{"number", position.number(cell)}, {"col", cell.col}, {"row", cell.row}});
}

Result<void> check_numbers_have_room(const Position& position) {
  for (int index = 0; index < position.size().area(); ++index) {
    const Pos cell = position.size().pos_of(index);
    if (!position.is_open(cell) || position.number(cell) == 0) continue;
    int covered = 0;
    for_each_neighbor(position.size(), cell,
                      [&](Pos next) { covered += position.is_open(next) ? 0 : 1; });
    if (covered < position.number(cell)) return impossible_number(position, cell);
  }
  return {};
}

void Layout::set_mine(Pos cell, bool is_mine) {
  if (cells_[cell].is_mine == is_mine) return;
  const int change = is_mine ? 1 : -1;
  cells_[cell].is_mine = is_mine;
  mines_ += change;
  for_each_neighbor(size(), cell, [&](Pos next) {
    cells_[next].number = static_cast<std::uint8_t>(cells_[next].number + change);
  });
}

}  // namespace quadrille::mines
