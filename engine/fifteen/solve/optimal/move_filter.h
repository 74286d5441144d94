#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "fifteen/rules/board.h"

namespace quadrille::fifteen {

// Duplicate pruning without a table of positions (Taylor and Korf, 1993): an automaton that follows
// the gap and refuses every run of moves that does the same as a shorter run, or as an equally long
// one earlier in dictionary order. Each position keeps one shortest solution that it allows.
class MoveFilter {
 public:
  using State = std::uint16_t;
  struct Move {
    State next;
    std::uint8_t from;  // The cell of the tile that slides.
    Direction direction;
  };
  struct Choices {
    std::array<Move, kDirections.size()> moves;
    std::uint8_t count;
  };

  // For boards of up to 16 cells. Learns the runs of up to `depth` moves.
  MoveFilter(Size size, int depth);

  // A move that stands for having made none.
  [[nodiscard]] static Move start(int gap) {
    return {
        .next = static_cast<State>(gap), .from = static_cast<std::uint8_t>(gap), .direction = {}};
  }
  [[nodiscard]] const Choices& choices(State state) const { return choices_[state]; }
  [[nodiscard]] std::size_t bytes() const { return choices_.size() * sizeof(Choices); }

 private:
  std::vector<Choices> choices_;
};

}  // namespace quadrille::fifteen
