#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "fifteen/rules/board.h"
#include "fifteen/rules/notation.h"

namespace quadrille::fifteen {

// What the human method finishes at a time: each row but the last two, then each column of those
// but the last two, then the square that is left.
enum class Part : std::uint8_t { kRow, kColumn, kLastSquare };

[[nodiscard]] std::string_view key_of(Part part);

struct Split {
  Part part;
  int line;            // Which row or column, from 0.
  std::size_t pushes;  // After so many, this part and all before it were in place for good.
};

// The parts that are finished after `pushes`, which must be legal, in the method's order.
[[nodiscard]] std::vector<Split> splits_of(Board board, std::span<const Push> pushes);

}  // namespace quadrille::fifteen
