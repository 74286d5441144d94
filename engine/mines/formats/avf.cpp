#include <array>

#include "mines/formats/binary.h"
#include "mines/formats/mouse.h"

namespace quadrille::mines {
namespace {

constexpr std::string_view kAvf = "AVF";
constexpr std::size_t kRecordSize = 8;
constexpr char kQuestionMarksOn = 17;

Result<Layout> read_layout(Bytes& bytes) {
  const auto list = [&](Size size, int mines) {
    return read_mine_list(bytes, kAvf, size, mines, {.row_first = true, .origin = 1});
  };
  bytes.take(5);
  switch (bytes.u8()) {
    case 3: return list({8, 8}, 10);
    case 4: return list({16, 16}, 40);
    case 5: return list({30, 16}, 99);
    default: break;
  }
  const Size size{bytes.u8() + 1, bytes.u8() + 1};
  return list(size, bytes.u16());
}

// Where the text such as "[0|17.4.2018...|B28T4.07]" starts.
std::size_t find_summary(std::string_view data) {
  for (std::size_t at = data.find('[', 2); at < data.size(); at = data.find('[', at + 1)) {
    const std::string_view mark = data.substr(at, 3);
    if (mark.size() == 3 && mark[1] >= '0' && mark[1] <= '3' && mark[2] == '|') return at;
  }
  return data.npos;
}

std::optional<Gesture> gesture_of(int code) {
  switch (code) {
    case 3: return Gesture::kLeftDown;
    case 5:
    case 21: return Gesture::kLeftUp;
    case 9: return Gesture::kRightDown;
    case 17:
    case 145: return Gesture::kRightUp;
    case 65:
    case 193: return Gesture::kMiddleUp;
    case 11: return Gesture::kChordDown;
    default: return std::nullopt;
  }
}

// The first record has no mark, but is known by being in the first second and near the left.
bool starts_with_record(std::string_view data) {
  return data.size() >= kRecordSize && (data[1] == 0 || data[1] == 1) && data[2] == 1;
}

}  // namespace

Result<Replay> read_avf(std::string_view file) {
  Bytes bytes(file);
  const auto layout = read_layout(bytes);
  if (!layout) return pass_on(layout);

  const std::size_t summary = find_summary(bytes.rest());
  if (summary == file.npos) return cut_off(kAvf);
  Recording recording{.question_marks = bytes.rest()[summary - 2] == kQuestionMarksOn};
  bytes.take(bytes.rest().find(']', summary));
  while (!bytes.ran_out() && !starts_with_record(bytes.rest())) bytes.take(1);

  for (;;) {
    std::array<int, kRecordSize> record{};
    for (int& byte : record) byte = bytes.u8();
    if (bytes.ran_out()) return cut_off(kAvf);
    const auto [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = record;
    const int seconds = (256 * seconds_high) + seconds_low - 1;
    if (seconds < 0) return play_back(*layout, recording);
    if (const auto gesture = gesture_of(code)) {
      recording.events.push_back({.gesture = *gesture,
                                  .time = (1000 * seconds) + (10 * hundredths),
                                  .pixel = {(256 * x_high) + x_low, (256 * y_high) + y_low}});
    }
  }
}

}  // namespace quadrille::mines
