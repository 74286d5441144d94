#include "mines/solve/autoplay.h"

#include "mines/solve/guess.h"

namespace quadrille::mines {

Played autoplay(Size size, int mines, Pos start, const Opener& open, Counter& counter) {
  Knowledge knowledge(size, mines);
  knowledge.mark_safe(knowledge.index_of(start));
  Played played;
  for (int covered = size.area() - mines; covered > 0; --covered) {
    const auto [cell, basis] = choose_cell(knowledge, counter);
    if (basis != Basis::kCertain) ++played.guesses;
    const std::optional<int> number = open(knowledge.pos_of(cell));
    if (!number) return played;
    knowledge.open(cell, *number);
  }
  played.won = true;
  return played;
}

Opener opener_for(const Layout& layout) {
  return [&layout](Pos cell) {
    return layout.is_mine(cell) ? std::nullopt : std::optional(layout.number(cell));
  };
}

}  // namespace quadrille::mines
