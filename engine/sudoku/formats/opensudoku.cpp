#include "sudoku/formats/opensudoku.h"

#include <algorithm>
#include <optional>

#include "core/text.h"

namespace quadrille::sudoku {
namespace {

std::unexpected<Error> bad_game(std::string_view cause) {
  return fail("sudoku.bad_game_data", "a game's data cannot be read: {cause}", {{"cause", cause}});
}

// Data version 1 lists marks, as "1,2," or "-"; later versions have a decimal mask.
std::optional<DigitSet> parse_marks(std::string_view text, bool listed) {
  if (listed) return parse_digits(join(words(text, ",-"), ""), kSide);
  const auto mask = parse_int(text);
  if (!mask || *mask < 0 || *mask > kDigits.bits()) return std::nullopt;
  return DigitSet::from_bits(static_cast<std::uint16_t>(*mask));
}

// "version: 3", a line end, and then "value|marks|editable|" for each cell. From version 4 on
// center marks follow the corner marks, and from version 5 on a color follows those.
Result<Puzzle> read_progress(std::string_view data) {
  const auto fields = words(data, " \r\n|");
  constexpr std::size_t kHeader = 2;
  const int version = fields.size() < kHeader ? 1 : parse_int(fields[1]).value_or(0);
  if (version < 1 || version > 5) return bad_game(concat("its version is ", fields[1]));
  const std::size_t width = std::max(version, 3);
  if (fields.size() != kHeader + (width * kCellCount)) return bad_game("it does not have 81 cells");

  Puzzle puzzle;
  Marks marks;
  for (const Cell cell : kCells) {
    const std::size_t first = kHeader + (width * place_of(cell));
    const auto digit = fields[first].size() == 1 ? parse_digit(fields[first][0]) : std::nullopt;
    const bool has_center = version >= 4 && fields[first + 2] != "0";
    const auto noted = parse_marks(fields[first + (has_center ? 2 : 1)], version == 1);
    const std::string_view editable = fields[first + width - 1];
    if (!digit || !noted || (editable != "0" && editable != "1")) {
      return bad_game(concat(to_text(cell), " is damaged"));
    }
    (editable == "1" ? puzzle.entries : puzzle.givens)[cell] = *digit;
    if (*digit == Digit::kNone) marks[cell] = *noted;
  }
  if (marks != Marks{}) puzzle.marks = marks;
  return puzzle;
}

}  // namespace

Result<Puzzle> read_opensudoku_game(const XmlElement& game) {
  const auto data = trim(game.field(game.fields.contains("cells_data") ? "cells_data" : "data"));
  if (data.empty()) return bad_game("it is missing");
  if (data.starts_with("version:")) return read_progress(data);
  return read_givens(data);
}

Result<std::string> write_opensudoku(const Puzzle& puzzle) {
  std::string data = to_text(puzzle.givens);
  std::ranges::replace(data, '.', '0');
  return concat("  <game data=\"", data, "\"/>");
}

Result<std::string> write_opensudoku2(const Puzzle& puzzle) {
  const Board digits = puzzle.digits();
  const Marks marks = puzzle.marks.value_or(Marks{});
  std::string data = "version: 3&#10;";
  for (const Cell cell : kCells) {
    const bool editable = puzzle.givens[cell] == Digit::kNone;
    data += concat(value_of(digits[cell]), '|', marks[cell].bits(), editable ? "|1|" : "|0|");
  }
  const bool is_new = puzzle == Puzzle{.givens = puzzle.givens, .rules = puzzle.rules};
  return concat(R"(    <game created="0" state=")", is_new ? 1 : 0,
                R"(" time="0" last_played="0" data=")", data, "\"/>");
}

}  // namespace quadrille::sudoku
