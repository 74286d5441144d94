#include <array>

#include "mines/formats/binary.h"
#include "mines/formats/mouse.h"

namespace quadrille::mines {
namespace {

constexpr std::string_view kRmv = "RMV";
constexpr Pos kVersion1Border{12, 56};  // Its pixels count from the corner of the window.

// By event code. Code 1 is a mouse move, and 6 the middle button going down.
constexpr std::array<std::optional<Gesture>, 8> kGesturesByCode{
    std::nullopt,        std::nullopt,      Gesture::kLeftDown, Gesture::kLeftUp,
    Gesture::kRightDown, Gesture::kRightUp, std::nullopt,       Gesture::kMiddleUp};

struct Sections {
  Bytes board;
  Bytes early_flags;
  Bytes properties;
};

// Leaves `bytes` at the events.
Sections read_sections(Bytes& bytes, int version) {
  bytes.take(version == 1 ? 4 : 6);  // The program and the size of the file.
  int texts = version == 1 ? bytes.u16() : 0;
  texts += bytes.u16();
  texts += bytes.u16();
  const int board = bytes.u16();
  const int early_flags = bytes.u16();
  const int properties = bytes.u16();
  const int extensions = version == 1 ? 0 : bytes.u16();
  bytes.take(6 + texts);  // The sizes of the events and the checksum come first.
  const Sections sections{Bytes(bytes.take(board)), Bytes(bytes.take(early_flags)),
                          Bytes(bytes.take(properties))};
  bytes.take(extensions);
  return sections;
}

Result<void> read_events(Bytes& bytes, int version, Recording& recording) {
  for (int code = bytes.u8(); !bytes.ran_out(); code = bytes.u8()) {
    if (code >= 15 && code <= 17) return {};  // The end of the game.
    if (code > 28 || code == 8) return damaged(kRmv, "it has events of an unknown kind");
    if (code == 0 || code > 8) {
      bytes.take(code == 0 ? 4 : 2);  // A timestamp, a change of the board or a small move.
      continue;
    }
    const int time = bytes.u24();
    bytes.take(1);
    const Pos pixel = Pos{bytes.i16(), bytes.i16()} - (version == 1 ? kVersion1Border : Pos{});
    if (kGesturesByCode[code]) recording.events.push_back({*kGesturesByCode[code], time, pixel});
  }
  return cut_off(kRmv);
}

}  // namespace

Result<Replay> read_rmv(std::string_view file) {
  Bytes bytes(file);
  bytes.take(4);
  const int version = bytes.u16();
  auto [board, early_flags, properties] = read_sections(bytes, version);
  if (bytes.ran_out()) return cut_off(kRmv);
  if (version != 1 && version != 2) return damaged(kRmv, "its version is neither 1 nor 2");

  board.take(4);
  const Size size{board.u8(), board.u8()};
  const int mines = board.u16();
  const auto layout = read_mine_list(board, kRmv, size, mines);
  if (!layout) return pass_on(layout);

  Recording recording{.question_marks = properties.u8() != 0};
  properties.take(5);
  if (version == 2) recording.cell_pixels = std::max(1, properties.u8());
  for (int flags = early_flags.u16(); flags > 0 && !early_flags.rest().empty(); --flags) {
    const Pos cell{early_flags.u8(), early_flags.u8()};
    recording.events.push_back({Gesture::kEarlyFlag, 0, cell * recording.cell_pixels});
  }
  if (const auto read = read_events(bytes, version, recording); !read) return pass_on(read);
  return play_back(*layout, recording);
}

}  // namespace quadrille::mines
