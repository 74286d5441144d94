#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

// Looks for a move that holds a position, in place of one that lost it. A short search picks a
// candidate, and a long one for the opponent tries to refute it. Nothing less will do: many a move
// looks even for a million nodes and then loses by force.
class DefenceSearch {
 public:
  enum class Answer : std::uint8_t {
    kHolds,
    kMayHold,  // The nodes ran out before the check was through.
    kLost,
    kSeemsLost,  // Some move was given up without a forced win against it.
  };

  // With no `nodes` left, it still takes a short look at one candidate.
  DefenceSearch(Engine& engine, State state, Variation played, std::int64_t nodes);

  // Does one slice, and gives the nodes that it took.
  std::int64_t advance();

  // None while the search goes on.
  [[nodiscard]] std::optional<Answer> answer() const { return answer_; }
  // The move that holds, or the best of those that do not.
  [[nodiscard]] const Variation& best() const { return best_; }

 private:
  void begin_pick();
  void judge_pick();
  void judge_check();
  void reject_candidate();
  void give_up();

  Engine* engine_;
  State state_;
  std::int64_t nodes_left_;
  std::vector<Point> rejected_;
  std::optional<Search> search_;
  std::int64_t search_nodes_ = 0;
  std::optional<Point> candidate_;  // While it is being checked.
  Variation best_;
  std::optional<Answer> answer_;
};

}  // namespace quadrille::omok
