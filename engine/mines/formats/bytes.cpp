#include "mines/formats/bytes.h"

#include <utility>

namespace quadrille::mines {

Result<Layout> read_mine_list(Bytes& bytes, std::string_view format, Size size, int mines,
                              MineOrder order) {
  if (bytes.ran_out()) return cut_off(format);
  if (const auto checked = check_board(size, mines); !checked) return pass_on(checked);
  Layout layout(size);
  while (layout.mines() < mines) {
    Pos cell{bytes.u8() - order.origin, bytes.u8() - order.origin};
    if (order.row_first) std::swap(cell.col, cell.row);
    if (bytes.ran_out()) return cut_off(format);
    if (const auto checked = check_on_board(size, cell); !checked) return pass_on(checked);
    if (layout.is_mine(cell)) {
      return fail("mines.repeated_mine", "the mine at {col},{row} is listed twice",
                  {{"col", cell.col}, {"row", cell.row}});
    }
    layout.set_mine(cell);
  }
  return layout;
}

}  // namespace quadrille::mines
