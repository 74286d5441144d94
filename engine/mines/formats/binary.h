#pragma once
#include <string_view>

#include "io/bytes.h"
#include "mines/formats/document.h"

namespace quadrille::mines {

// How a format lists a mine: two bytes.
struct MineOrder {
  bool row_first = false;
  int origin = 0;
};

[[nodiscard]] Result<Layout> read_mine_list(Bytes& bytes, std::string_view format, Size size,
                                            int mines, MineOrder order = {});

[[nodiscard]] Result<Replay> read_avf(std::string_view file);  // Minesweeper Arbiter
[[nodiscard]] Result<Replay> read_evf(std::string_view file);  // Metasweeper, versions 3 and 4
[[nodiscard]] Result<Replay> read_rmv(std::string_view file);  // Viennasweeper, versions 1 and 2

}  // namespace quadrille::mines
