#pragma once
#include <functional>

#include "mines/solve/counter.h"

namespace quadrille::mines {

// Opens a cell of a board that the player cannot see: its number, or none for a mine.
using Opener = std::function<std::optional<int>(Pos)>;

struct Played {
  bool won = false;
  int guesses = 0;  // Not counting the first click.
};

// Plays one game to its end from `start`. `counter` only lends its memory.
[[nodiscard]] Played autoplay(Size size, int mines, Pos start, const Opener& open,
                              Counter& counter);

[[nodiscard]] Opener opener_for(const Layout& layout);

}  // namespace quadrille::mines
