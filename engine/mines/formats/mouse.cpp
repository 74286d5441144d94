#include "mines/formats/mouse.h"

#include <utility>

namespace quadrille::mines {
namespace {

// The classic buttons: a flag on the right press, an opening on the left release, and with both
// down a chord on the first release and nothing on the second.
class Player {
 public:
  Player(const Layout& layout, const Recording& recording)
      : layout_(layout),
        recording_(recording),
        replay_{.end = Game::start({.plan = {.size = layout.size(), .mines = layout.mines()}})} {}

  Result<Replay> run() && {
    for (const MouseEvent& event : recording_.events) {
      if (Game::status(replay_.end) != Status::kPlaying) break;
      now_ = event.time;
      // Division rounds towards zero, which would pull a pixel just off the board onto it.
      const auto to_cell = [&](int pixel) {
        return pixel < 0 ? -1 : pixel / recording_.cell_pixels;
      };
      cell_ = {to_cell(event.pixel.col), to_cell(event.pixel.row)};
      if (const auto handled = handle(event.gesture); !handled) return pass_on(handled);
    }
    if (!started_at_) return fail("mines.no_opening", "the replay never opens a cell");
    return std::move(replay_);
  }

 private:
  Result<void> handle(Gesture gesture) {
    switch (gesture) {
      case Gesture::kLeftDown: press_left(right_down_); break;
      case Gesture::kChordDown: press_left(true); break;
      case Gesture::kRightDown: press_right(); break;
      case Gesture::kLeftUp: return release_left();
      case Gesture::kRightUp: release_right(); break;
      case Gesture::kMiddleUp: click(Action::kChord); break;
      case Gesture::kEarlyFlag: click(Action::kFlag); break;
    }
    return {};
  }

  void press_left(bool starts_chord) {
    left_down_ = true;
    left_spent_ = false;
    chording_ = starts_chord;
    // A right press that did nothing was only the start of this chord.
    if (std::exchange(right_was_idle_, false)) --replay_.wasted;
  }

  void press_right() {
    right_down_ = true;
    chording_ = left_down_;
    if (chording_ || !is_on_board()) return;
    const Face face = replay_.end.seen.faces[cell_];
    const bool is_question =
        face == Face::kQuestion || (face == Face::kFlag && recording_.question_marks);
    right_was_idle_ = !click(is_question ? Action::kQuestion : Action::kFlag);
  }

  void release_right() {
    right_down_ = false;
    right_was_idle_ = false;
    if (!std::exchange(chording_, false)) return;
    left_spent_ = true;
    click(Action::kChord);
  }

  Result<void> release_left() {
    left_down_ = false;
    const bool was_chording = std::exchange(chording_, false);
    if ((std::exchange(left_spent_, false) && !was_chording) || !is_on_board()) return {};
    const Position& seen = replay_.end.seen;
    if (was_chording || (recording_.left_click_chords && seen.is_open(cell_))) {
      click(Action::kChord);
      return {};
    }
    if (!started_at_ && !seen.is_flagged(cell_)) {
      const auto setup = setup_of({cell_, layout_});
      if (!setup) return pass_on(setup);
      replay_.end.setup = std::make_shared<const Setup>(*setup);
      started_at_ = now_;
    }
    click(Action::kOpen);
    return {};
  }

  // Whether it did anything.
  bool click(Action action) {
    if (!is_on_board()) return false;
    if (!make_move(replay_.end, {action, cell_})) {
      ++replay_.wasted;
      return false;
    }
    const std::int64_t earliest = replay_.times.empty() ? 0 : replay_.times.back();
    replay_.moves.push_back({action, cell_});
    replay_.times.push_back(std::max(earliest, now_ - started_at_.value_or(now_)));
    return true;
  }

  [[nodiscard]] bool is_on_board() const { return layout_.size().contains(cell_); }

  const Layout& layout_;
  const Recording& recording_;
  Replay replay_;
  std::optional<std::int64_t> started_at_;
  std::int64_t now_ = 0;
  Pos cell_;
  bool left_down_ = false;
  bool right_down_ = false;
  bool chording_ = false;
  bool left_spent_ = false;
  bool right_was_idle_ = false;
};

}  // namespace

Result<Replay> play_back(const Layout& layout, const Recording& recording) {
  return Player(layout, recording).run();
}

}  // namespace quadrille::mines
