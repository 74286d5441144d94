#pragma once
#include <cstdint>
#include <optional>
#include <vector>

#include "mines/formats/document.h"

// Replay files record the mouse, not the moves.
namespace quadrille::mines {

enum class Gesture : std::uint8_t {
  kLeftDown,
  kLeftUp,
  kRightDown,
  kRightUp,
  kMiddleUp,
  kChordDown,  // Both buttons at once, or the left with Shift.
  kEarlyFlag,  // A flag that was there when the recording began.
};

struct MouseEvent {
  Gesture gesture;
  std::int64_t time;  // In milliseconds.
  Pos pixel;
};

struct Recording {
  std::vector<MouseEvent> events;
  int cell_pixels = 16;
  bool question_marks = false;     // A right click turns a flag into one.
  bool left_click_chords = false;  // A left click on a number is a chord.
};

// Plays the recording on `layout`, up to the end of the game.
[[nodiscard]] Result<Replay> play_back(const Layout& layout, const Recording& recording);

}  // namespace quadrille::mines
