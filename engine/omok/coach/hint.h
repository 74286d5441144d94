#pragma once

#include <optional>
#include <vector>

#include "omok/coach/tactic.h"
#include "omok/coach/warnings.h"
#include "omok/solve/analyzer.h"

namespace quadrille::omok {

// Why a move is good. The front end words and draws it.
struct Reason {
  Tactic tactic{};
  std::vector<Stones> lines;
  std::vector<Point> sequence;  // A forced line of play, to be numbered.
  std::optional<int> count;     // The winner's moves in it.
};

struct Hint {
  Point move;
  std::vector<Point> area;  // Holds the move, but does not give it away.
  Reason reason;
};

// Explains a move of the side to move, with its proof if it wins by force.
[[nodiscard]] Hint hint_for(Engine& engine, const Position& position, Point move,
                            const std::optional<Proof>& proof);
// Explains the best move that `analyzer` has found.
[[nodiscard]] Hint hint_from(Engine& engine, const Analyzer& analyzer);

}  // namespace quadrille::omok
