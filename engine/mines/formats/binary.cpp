#include "mines/formats/binary.h"

#include <utility>

#include "mines/formats/reader.h"

namespace quadrille::mines {
namespace {

struct MbfHeader {
  explicit MbfHeader(Bytes& bytes) : size{bytes.u8(), bytes.u8()}, mines(bytes.u16()) {}

  Size size;
  int mines;
};

Result<Document> read_mbf(std::string_view file) {
  Bytes bytes(file);
  const MbfHeader header(bytes);
  auto layout = read_mine_list(bytes, "MBF", header.size, header.mines);
  if (!layout) return pass_on(layout);
  if (!bytes.rest().empty()) return damaged("MBF", "it goes on after its last mine");
  return Board{*std::move(layout), std::nullopt};
}

// MBF has no signature, but its length follows from its header.
bool has_mbf_length(std::string_view file) {
  Bytes bytes(file);
  const MbfHeader header(bytes);
  return !bytes.ran_out() && header.mines <= header.size.area() &&
         std::ssize(bytes.rest()) == 2 * header.mines;
}

bool has_avf_level(std::string_view file) {
  return file.size() > 5 && file[5] >= 3 && file[5] <= 6;
}

}  // namespace

Result<Layout> read_mine_list(Bytes& bytes, std::string_view format, Size size, int mines,
                              MineOrder order) {
  if (bytes.ran_out()) return cut_off(format);
  if (const auto checked = check_board(size, mines); !checked) return pass_on(checked);
  Layout layout(size);
  while (layout.mines() < mines) {
    Pos cell{bytes.u8() - order.origin, bytes.u8() - order.origin};
    if (order.row_first) std::swap(cell.col, cell.row);
    if (bytes.ran_out()) return cut_off(format);
    if (const auto checked = check_on_board(size, cell); !checked) return pass_on(checked);
    if (layout.is_mine(cell)) {
      return fail("mines.repeated_mine", "the mine at {col},{row} is listed twice",
                  {{"col", cell.col}, {"row", cell.row}});
    }
    layout.set_mine(cell);
  }
  return layout;
}

// UTF-16 has control characters too, and starts as an MBF of the largest width does.
bool FileReader::takes_bytes(std::string_view start) const {
  return has_mbf_length(start) || (is_binary(start) && start[0] != '\xFE' && start[0] != '\xFF');
}

bool FileReader::is_binary(std::string_view start) const {
  constexpr std::size_t kBytesToCheck = 64;
  return has_mbf_length(start) || has_control_characters(start.substr(0, kBytesToCheck));
}

// Finds the format from the content, since most of them have no signature and a pipe has no name.
Result<Document> FileReader::read_binary(std::string_view file) const {
  if (file.starts_with("*rmv")) return read_rmv(file);
  Result<Document> mbf = read_mbf(file);
  if (has_mbf_length(file)) return mbf;
  if (!kind_of_file(file).empty()) return unknown_format(kKnownFormats, file);

  // Each error below is believed only if the file got far enough to be of that format.
  const bool starts_as_mbf =
      !mbf && (mbf.error().code == "mines.cut_off" || mbf.error().code == "mines.damaged");
  if (has_avf_level(file)) {
    Result<Document> avf = read_avf(file);
    if (avf || (!starts_as_mbf && file[0] > 4)) return avf;
  }
  if (starts_as_mbf) return mbf;
  if (file[0] == 3 || file[0] == 4) return read_evf(file);
  return unknown_format(kKnownFormats, file);
}

}  // namespace quadrille::mines
