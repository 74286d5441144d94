#include "mines/formats/binary.h"

#include "mines/formats/bytes.h"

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

bool has_avf_level(std::string_view file) {
  return file.size() > 5 && file[5] >= 3 && file[5] <= 6;
}

}  // namespace

bool has_mbf_length(std::string_view file) {
  Bytes bytes(file);
  const MbfHeader header(bytes);
  return !bytes.ran_out() && header.mines <= header.size.area() &&
         std::ssize(bytes.rest()) == 2 * header.mines;
}

Result<Document> read_binary_file(std::string_view file) {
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
