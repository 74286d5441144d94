#include "mines/formats/writer.h"

#include "core/text.h"
#include "mines/formats/rows.h"

namespace quadrille::mines {
namespace {

Result<std::string> write_mbf(const Layout& layout) {
  constexpr int kLargestByte = 255;
  const auto [width, height] = layout.size();
  if (std::max(width, height) > kLargestByte) {
    return fail("mines.too_large_for_mbf", "an MBF board is at most {most} cells each way",
                {{"most", kLargestByte}});
  }
  std::string file;
  const auto put = [&](int first, int second) {
    file += {static_cast<char>(first), static_cast<char>(second)};
  };
  put(width, height);
  put(layout.mines() / 256, layout.mines() % 256);
  for_each_cell(layout.size(), [&](Pos cell) {
    if (layout.is_mine(cell)) put(cell.col, cell.row);
  });
  return file;
}

}  // namespace

Result<Format> parse_format(std::string_view name) {
  if (name == "mbf") return Format::kMbf;
  if (name == "mine") return Format::kMine;
  if (name == "grid") return Format::kGrid;
  return fail("mines.bad_format", R"(the formats are mbf, mine and grid, not "{text}")",
              {{"text", name}});
}

std::string_view extension_of(Format format) {
  if (format == Format::kGrid) return "txt";
  return format == Format::kMbf ? "mbf" : "mine";
}

std::vector<std::string_view> left_out(const Document& document, Format format) {
  std::vector<std::string_view> lost;
  const auto* board = std::get_if<Board>(&document);
  const bool is_replay = std::holds_alternative<Replay>(document);
  if (format == Format::kMine && (is_replay || board != nullptr)) lost.emplace_back("layout");
  if (is_replay || (board != nullptr && board->start)) lost.emplace_back("start");
  if (is_replay) lost.emplace_back("moves");
  return lost;
}

Result<std::string> write_file(const Document& document, Format format) {
  if (format == Format::kMine) {
    const Position position = position_in(document);
    return concat(quadrille::to_text(position.size()), 'x', position.mines, '\n',
                  join(rows_of(position, 'H'), "\n"), '\n');
  }
  const Layout* layout = layout_in(document);
  if (layout == nullptr) {
    return fail("mines.no_layout",
                "a position does not say where its mines are, so it can only be written as .mine");
  }
  return format == Format::kMbf ? write_mbf(*layout) : join(rows_of(*layout), "\n") + '\n';
}

}  // namespace quadrille::mines
