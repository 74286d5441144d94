#include "fifteen/solve/large/reduction.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "fifteen/solve/human_method.h"
#include "fifteen/solve/large/beam.h"

namespace quadrille::fifteen {
namespace {

int longer_side(Size size) { return std::max(size.width, size.height); }

class Reduction {
 public:
  Reduction(Board board, Pace pace) : board_(std::move(board)), pace_(pace) {}

  Path run() {
    // Up to this side, one search for the whole board beats going by bands.
    constexpr int kWholeSide = 7;
    constexpr int kCornerSide = 6;
    if (longer_side(board_.size()) > kWholeSide) {
      pursue(Objective::settle(board_.size()));
      peel_down_to(kCornerSide);
    }
    // A search that stalls has a few tiles far apart left over, and bands lead the gap to them.
    if (!pursue(Objective::whole_board(board_.size()))) {
      peel_down_to(3);
      pursue(Objective::whole_board(board_.size()));
    }
    make(solve_by_lessons(board_));
    return path_;
  }

 private:
  void make(const Path& moves) {
    board_.slide(moves);
    for (const Direction move : moves) path_.push_back(is_transposed_ ? transposed(move) : move);
  }

  bool pursue(const Objective& objective) {
    const BeamResult result = beam_search(board_, objective, pace_, static_cast<int>(path_.size()));
    make(result.moves);
    return result.reached;
  }

  // Takes rows off the top, and columns off the left as the rows of the transposed board.
  void peel_down_to(int side) {
    while (longer_side(board_.size()) > side && !pace_.exhausted()) {
      if (board_.size().width > board_.size().height) {
        board_ = board_.transposed();
        is_transposed_ = !is_transposed_;
      }
      // Two rows at once share more moves, but only a wide beam can tell how.
      constexpr int kWideBeam = 600;
      const bool is_wide = pace_.width(static_cast<int>(path_.size())) >= kWideBeam;
      const bool takes_two = is_wide && board_.size().height - 2 >= side;
      if (takes_two && pursue(Objective::band(board_.size(), 2))) {
        board_ = board_.below(2);
      } else {
        peel_row();
      }
    }
  }

  // A narrow beam may not find its way round the last two tiles, which the human method knows.
  void peel_row() {
    pursue(Objective::band(board_.size(), 1));
    const auto is_home = [&](int cell) { return board_.is_home(cell); };
    while (!std::ranges::all_of(std::views::iota(0, board_.size().width), is_home)) {
      make(next_lesson(board_)->moves);
    }
    board_ = board_.below(1);
  }

  Board board_;  // What is left to solve.
  bool is_transposed_ = false;
  Pace pace_;
  Path path_;
};

}  // namespace

Path solve_by_reduction(const Board& board, Pace pace) { return Reduction(board, pace).run(); }

}  // namespace quadrille::fifteen
