#include <array>
#include <utility>

#include "mines/formats/binary.h"
#include "mines/formats/mouse.h"

namespace quadrille::mines {
namespace {

constexpr std::string_view kEvf = "EVF";
constexpr int kTopBit = 0x80;
constexpr int kTranscoded = 0x08;
constexpr int kLastMouseEvent = 12;
constexpr int kPause = 255;

enum Button : std::uint8_t { kLeft, kRight, kMiddle };

// Turns event types into gestures. The last three types flip a button, so it keeps their state.
class Events {
 public:
  explicit Events(Recording& recording) : recording_(recording) {}

  void add(int type, std::int64_t time, Pos pixel) {
    if (const auto gesture = gesture_of(type)) recording_.events.push_back({*gesture, time, pixel});
  }

 private:
  std::optional<Gesture> gesture_of(int type) {
    if (type < 2 || type > kLastMouseEvent) return std::nullopt;
    if (type <= 7) return set((type - 2) / 2, type % 2 == 0);  // Each button down, then up.
    if (type == 8) return Gesture::kEarlyFlag;
    if (type == 9) return set(is_down_[kLeft] ? kRight : kLeft, true);
    return set(type - 10, !is_down_[type - 10]);
  }

  std::optional<Gesture> set(int button, bool down) {
    is_down_[button] = down;
    if (button == kLeft) return down ? Gesture::kLeftDown : Gesture::kLeftUp;
    if (button == kRight) return down ? Gesture::kRightDown : Gesture::kRightUp;
    return down ? std::nullopt : std::optional(Gesture::kMiddleUp);
  }

  Recording& recording_;
  std::array<bool, 3> is_down_{};  // By Button.
};

bool is_won(const Result<Replay>& replay) {
  return replay && Game::status(replay->end) == Status::kWon;
}

void skip_texts(Bytes& bytes, int count) {
  for (; count > 0; --count) bytes.skip_text();
}

Result<Layout> read_bitmap(Bytes& bytes, Size size, int mines) {
  const std::string_view bitmap = bytes.take((size.area() + 7) / 8);
  if (bytes.ran_out()) return cut_off(kEvf);
  if (const auto checked = check_size(size); !checked) return pass_on(checked);
  Layout layout(size);
  for (int index = 0; index < size.area(); ++index) {
    layout.set_mine(size.pos_of(index), (bitmap[index / 8] & (kTopBit >> (index % 8))) != 0);
  }
  return check_layout(layout, mines, std::nullopt).transform([&] { return std::move(layout); });
}

Result<void> read_version_3_events(Bytes& bytes, Events events) {
  for (int type = bytes.u8(); type != 0 && type != 255; type = bytes.u8()) {
    const int time = bytes.u24();
    events.add(type, time, {bytes.u16(), bytes.u16()});
  }
  return {};
}

// Each event holds its distance from the one before.
Result<void> read_version_4_events(Bytes& bytes, Events events) {
  skip_texts(bytes, bytes.u16());
  std::int64_t time = 0;
  Pos pixel;
  for (int type = bytes.u8(); type != 0; type = bytes.u8()) {
    if (type >= 100 && type != kPause) return damaged(kEvf, "it has events of an unknown kind");
    time += type == kPause ? bytes.u16() : bytes.u8();
    if (type > kLastMouseEvent) continue;
    const Pos moved = pixel + Pos{bytes.i16(), bytes.i16()};
    pixel = {static_cast<std::int16_t>(moved.col), static_cast<std::int16_t>(moved.row)};
    events.add(type, time, pixel);
  }
  return {};
}

}  // namespace

Result<Replay> read_evf(std::string_view file) {
  Bytes bytes(file);
  const int version = bytes.u8();
  const int summary = bytes.u8();
  Recording recording{.question_marks = (bytes.u8() & kTopBit) != 0};
  const int height = bytes.u8();
  const Size size{bytes.u8(), height};
  const int mines = bytes.u16();
  recording.cell_pixels = std::max(1, bytes.u8());
  if (version == 3) {
    bytes.take(7);  // The mode, the 3BV and the time.
    skip_texts(bytes, 8);
  } else {
    bytes.take(26);  // The same, the country and two timestamps.
    skip_texts(bytes, (summary & kTranscoded) != 0 ? 6 : 4);
    bytes.take(bytes.u16());
  }

  const auto layout = read_bitmap(bytes, size, mines);
  if (!layout) return pass_on(layout);
  const auto read_events = version == 3 ? read_version_3_events : read_version_4_events;
  if (const auto read = read_events(bytes, Events(recording)); !read) return pass_on(read);
  if (bytes.ran_out()) return cut_off(kEvf);
  auto replay = play_back(*layout, recording);
  // Metasweeper sets the bit for question marks when they are on, and its specification when they
  // are off. A game that is marked as completed shows which of them the file follows.
  if ((summary & kTopBit) == 0 || is_won(replay)) return replay;
  recording.question_marks = !recording.question_marks;
  auto other = play_back(*layout, recording);
  return is_won(other) ? other : replay;
}

}  // namespace quadrille::mines
