#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.h"
#include "omok/solve/alpha_beta.h"

namespace quadrille::omok {

// A move, what it is worth to its player, and the play that is expected to follow.
struct Variation {
  Score score = -kInfinity;
  std::vector<Point> moves;

  [[nodiscard]] Point move() const { return moves.front(); }
  // The same play from one move earlier, as the player of `first` sees it.
  [[nodiscard]] Variation after(Point first) const;
};

struct SearchOptions {
  int lines = 1;  // How many of the best moves get an exact score.
  int max_depth = 60;
  int breadth = kPointCount;  // Only so many of the most appealing moves are considered.
  Score noise = 0;  // Each move is favored by a random amount up to this, which varies the play.
  std::uint64_t seed = 0;
  // Not for what a seed must give again, since an engine may have no network, or a later one.
  bool uses_network = false;
  std::optional<Margins> margins;  // For tuning them.
};

// Iterative deepening from one position, in which the game must not be over. It can be run in
// slices: each call goes on where the last one ran out of budget.
class Search {
 public:
  Search(Position position, Memory& memory, const SearchOptions& options,
         std::shared_ptr<const network::Tables> network);

  // For another thread. From now on `memory` has this search's table, so each uses what the other
  // finds.
  [[nodiscard]] Search fork(Memory& memory) const;

  // Takes moves out of a search that has not begun. Returns false, and does nothing, if they are
  // all that it has.
  bool rule_out(std::span<const Point> points);

  // Searches one ply deeper. Returns false if the budget ran out first, or it is finished.
  bool deepen(Budget& budget);
  void run(Budget& budget);

  // There is nothing more to learn.
  [[nodiscard]] bool is_finished() const { return finished_; }
  // The result is known, though not yet the quickest way to it.
  [[nodiscard]] bool is_settled() const { return finished_ || decided_depths_ > 0; }
  // There is only one move, and it has a score.
  [[nodiscard]] bool is_forced() const;
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] std::size_t move_count() const { return moves_.size(); }
  [[nodiscard]] const Variation& best() const { return moves_.front().line; }
  // The best first.
  [[nodiscard]] std::vector<Variation> lines() const;

 private:
  struct RootMove {
    Variation line;
    Score favor = 0;
    bool loses = false;

    [[nodiscard]] Score favored(Score score) const {
      return is_decided(score) ? score : score + favor;
    }
  };

  bool search_line(AlphaBeta& tree, Budget& budget, std::size_t first);
  Score search_window(AlphaBeta& tree, Budget& budget, std::size_t first, AlphaBeta::Request root);

  Position position_;
  Evaluation evaluation_;
  Margins margins_;
  Memory* memory_;
  SearchOptions options_;
  std::vector<RootMove> moves_;
  int depth_ = 0;
  int decided_depths_ = 0;
  bool finished_ = false;
};

}  // namespace quadrille::omok
