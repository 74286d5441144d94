#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sudoku/solve/ladder.h"
#include "sudoku/solve/techniques/step.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {

// Every technique that a hint or a rating can name. Each has a lesson.
[[nodiscard]] std::vector<Technique> lessons();

// The technique itself, if puzzles can be made for it, and otherwise the nearest one. None are made
// for what the coach does without, nor for nested chains, which too few puzzles need.
[[nodiscard]] Technique practice_for(Technique technique);
// Of the techniques that classic puzzles can be made for.
[[nodiscard]] std::vector<std::string_view> practice_keys();

[[nodiscard]] std::optional<Step> clearest_instance(Technique technique, const Position& position);

// The clearest instance of the first technique that applies. If a single settles `focus`, that.
[[nodiscard]] std::optional<Step> next_step(const Position& position,
                                            AllowedTechniques allowed_techniques = {},
                                            std::optional<Cell> focus = std::nullopt);

// Takes steps until the position is solved or the allowed techniques give none.
Steps work_through(Position& position, AllowedTechniques allowed_techniques = {});

// The coach would reach the same position one single at a time, only more slowly.
void place_singles(Position& position);

// An empty cell in a hidden single's house that cannot take the digit.
struct RuledOut {
  Cell cell{};
  std::optional<Cell> blocker;  // The placed digit that it sees; none if only its notes say so.
};

// All the other empty cells of that house; none for any other step.
[[nodiscard]] std::vector<RuledOut> ruled_out(const Step& step, const Position& position);

// Where to send a player's eyes without giving the step away.
struct HintArea {
  HouseSet houses;
  CellSet cells;
  std::optional<Digit> digit;
};

[[nodiscard]] HintArea where_to_look(const Step& step, const Geometry& grid);
[[nodiscard]] HintArea where_to_look(Cell cell, const Geometry& grid);

}  // namespace quadrille::sudoku
