#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mines/rules/board.h"

namespace quadrille::mines {

enum class Mode : std::uint8_t { kNoGuess, kClassic };
enum class FirstClick : std::uint8_t { kOpening, kSafe };

// What a player chooses before a game.
struct Plan {
  Size size;
  int mines = 0;
  Mode mode = Mode::kClassic;
  FirstClick first_click = FirstClick::kOpening;
};

// What the first opening adds. The promise of no guess holds from this start alone.
struct Deal {
  Pos start;
  Layout layout;
};

// As text: "9x9/10 no-guess opening", then once dealt the start and a bitmap of the mines in hex.
struct Setup {
  Plan plan;
  std::optional<Deal> deal;
};

[[nodiscard]] constexpr std::string_view to_text(Mode mode) {
  return mode == Mode::kNoGuess ? "no-guess" : "classic";
}
[[nodiscard]] constexpr std::string_view to_text(FirstClick rule) {
  return rule == FirstClick::kOpening ? "opening" : "safe";
}

// The best first click, where published win rates start too: a corner if the first click is merely
// safe, since a corner is likeliest to open an area, and otherwise three cells in from it.
[[nodiscard]] Pos customary_start(const Plan& plan);

// "3,4" is column 3 of row 4, both from 0.
[[nodiscard]] Result<Pos> parse_cell(std::string_view text, Size size);
[[nodiscard]] std::string format_cell(Pos cell);

[[nodiscard]] Result<Setup> parse_setup(std::string_view text);
[[nodiscard]] std::string format_setup(const Setup& setup);

// The classic game on a board that came from elsewhere.
[[nodiscard]] Result<Setup> setup_of(Deal deal);

}  // namespace quadrille::mines
