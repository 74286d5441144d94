#include "fifteen/coach/splits.h"

#include <utility>

namespace quadrille::fifteen {
namespace {

std::size_t count_finished_parts(const Board& board) {
  const auto [width, height] = board.size();
  const int upper_cells = width * (height - 2);
  for (int cell = 0; cell < upper_cells; ++cell) {
    if (!board.is_home(cell)) return cell / width;
  }
  for (int col = 0; col < width - 2; ++col) {
    const int cell = upper_cells + col;
    if (!board.is_home(cell) || !board.is_home(cell + width)) return height - 2 + col;
  }
  return height - 2 + width - 2 + (board.is_goal() ? 1 : 0);
}

Split split_at(Size size, int index, std::size_t pushes) {
  const int col = index - (size.height - 2);
  if (col < 0) return {Part::kRow, index, pushes};
  return {col < size.width - 2 ? Part::kColumn : Part::kLastSquare, col, pushes};
}

}  // namespace

std::string_view key_of(Part part) {
  switch (part) {
    case Part::kRow: return "row";
    case Part::kColumn: return "column";
    case Part::kLastSquare: return "last_square";
  }
  std::unreachable();
}

std::vector<Split> splits_of(Board board, std::span<const Push> pushes) {
  std::vector<Split> splits;
  for (std::size_t made = 0; made <= pushes.size(); ++made) {
    if (made > 0) board.slide(Path(pushes[made - 1].count, pushes[made - 1].direction));
    const std::size_t finished = count_finished_parts(board);
    while (splits.size() > finished) splits.pop_back();
    while (splits.size() < finished) {
      splits.push_back(split_at(board.size(), static_cast<int>(splits.size()), made));
    }
  }
  return splits;
}

}  // namespace quadrille::fifteen
