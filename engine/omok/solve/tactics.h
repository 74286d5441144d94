#pragma once

#include <optional>

#include "omok/solve/position.h"

// What follows from the threats on the board without any search. Every function speaks for the
// side to move, and those that list moves replace the contents of `out`.
namespace quadrille::omok {

// The plies to a win that nothing can prevent, if the threats alone show one.
[[nodiscard]] std::optional<int> evident_win(const Position& position, Candidates& scratch);

// A legal point with any of these threats.
[[nodiscard]] std::optional<Point> find_threat(const Position& position, Color color, Threat any_of,
                                               Candidates& scratch);

// Every legal move that may stop the opponent's four. There is one at most, except in Caro.
void list_blocks(const Position& position, Candidates& out);

// Against an open three, or any other threat of a winning four: every move that spoils all of them,
// and the mover's own fours, legal or not. Returns false, with nothing listed, if there is no such
// threat to rely on. With `certain`, it relies only on threats that no stone can make forbidden.
bool list_defences(const Position& position, Candidates& out, bool certain);

// The moves worth a look: blocks, or else defences, or else the points near stones. Forbidden
// points may be among them.
void list_moves(const Position& position, Candidates& out);

void list_empty_points(const Position& position, Candidates& out);

// The fours that lie on a line with `point`, at most four steps away, can build on a stone there.
[[nodiscard]] bool are_aligned(Point a, Point b);

}  // namespace quadrille::omok
