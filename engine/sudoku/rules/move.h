#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/error.h"
#include "sudoku/rules/classic.h"

namespace quadrille::sudoku {

enum class Color : std::uint8_t { kNone };  // 1 to 9. The front end has the palette.

enum class Action : std::uint8_t {
  kPlace,         // r4c5=7
  kPlaceAndTidy,  // r4c5=7!   Also takes the digit from the peers' notes.
  kPlaceAndHide,  // r4c5=7*   As "!", but the notes come back once the digit has gone.
  kErase,         // r4c5=0    Digits and notes; colors if there is nothing else.
  kToggleCorner,  // r4c5^7    Off if every cell has it, else on.
  kToggleCenter,  // r4c5~7
  kAddCenter,     // r4c5+79
  kRemove,        // r4c5-79   A cell without center notes gets those that then remain.
  kColor,         // r4c5#3
};

// Digits above 9 are A to G.
// One action on one or several cells: "r1c1,r1c2~7".
struct CellEdit {
  Action action = Action::kPlace;
  CellSet cells;
  DigitSet digits;  // A color is given by its number.
};

// "notes": each empty cell's center notes become the digits that its peers allow.
struct ResetNotes {};

// "notes+": the same, but without the candidates that the player has removed.
struct FillNotes {};

// "fill=53..7....": sets every cell at once.
struct FillGrid {
  Board digits;
  int side = kSide;
};

using Edit = std::variant<CellEdit, ResetNotes, FillNotes, FillGrid>;

// Edits joined by ';', which are made in order and undone as one.
using Move = std::vector<Edit>;

[[nodiscard]] Result<Move> parse_move(std::string_view text, int side = kSide);
[[nodiscard]] std::string to_text(const Move& move);

}  // namespace quadrille::sudoku
