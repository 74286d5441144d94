#include "mines/formats.h"

namespace quadrille::mines {

std::vector<std::string> rows_of(const Layout& layout) {
  std::vector<std::string> rows(layout.size().height);
  for_each_cell(layout.size(),
                [&](Pos cell) { rows[cell.row] += layout.is_mine(cell) ? '*' : '.'; });
  return rows;
}

}  // namespace quadrille::mines
