#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.h"
#include "omok/solve/evaluation.h"
#include "omok/solve/fours.h"
#include "omok/solve/history.h"
#include "omok/solve/position.h"
#include "omok/solve/transposition_table.h"

namespace quadrille::omok {

// What searches learn that helps later ones.
struct Memory {
  void clear();

  std::shared_ptr<TranspositionTable> table;  // Threads on one position share it.
  History history;
  FourChaser fours;
};

// Principal-variation search below the root.
class AlphaBeta {
 public:
  struct Request {
    Score alpha = -kInfinity;
    Score beta = kInfinity;
    int depth = 0;
    int ply = 0;
    bool expects_cut = false;
    Point excluded = kNowhere;

    [[nodiscard]] bool is_principal() const { return beta - alpha > 1; }
  };

  AlphaBeta(Position& position, Evaluation& evaluation, const Margins& margins, Memory& memory,
            Budget& budget);

  // Plays `move` from the position of `parent`, and scores it for its player. A move that is not
  // the first is expected to fail, and is first tried with a null window and `reduction`. The score
  // is meaningless once the budget is exhausted.
  Score try_move(const Request& parent, Point move, int depth, std::optional<int> reduction);

  // The line of best play after the move just tried at the root, if that raised alpha.
  [[nodiscard]] std::span<const Point> line() const { return frames_[1].line; }

  [[nodiscard]] int late_reduction(int depth, int rank) const;

 private:
  struct Frame {
    Candidates moves;
    Candidates tried;
    std::vector<Point> line;
    Score estimate = 0;
    Point killer = kNowhere;  // The reply that refuted the last move tried here.
  };
  struct Node;

  Score search(Request request);
  Score search_leaf(const Request& request);
  std::optional<Score> try_shortcuts(Node& node);
  std::optional<Score> try_pass(const Node& node);
  int singular_extension(const Node& node);
  Score search_moves(Node& node);
  void list_rated_moves(const Node& node);
  void search_move(Node& node, Candidate move, int extension);
  [[nodiscard]] bool is_hopeless(const Node& node, Candidate move) const;
  [[nodiscard]] int reduction_of(const Node& node, Candidate move) const;
  Score conclude(const Node& node);

  Position& position_;
  Evaluation& evaluation_;
  const Margins margins_;
  Memory& memory_;
  Budget& budget_;
  std::vector<Frame> frames_;
};

}  // namespace quadrille::omok
