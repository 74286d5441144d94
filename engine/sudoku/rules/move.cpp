#include "sudoku/rules/move.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.h"

namespace quadrille::sudoku {
namespace {

constexpr std::string_view kResetNotes = "notes";
constexpr std::string_view kFillNotes = "notes+";
constexpr std::string_view kFillGrid = "fill=";
constexpr std::size_t kLongestMove = 8000;  // Setting every cell's notes on 16x16 takes 6,000.
constexpr int kColorCount = 9;

// How an action is written after its cells: `sign`, its digits, `suffix`.
struct Spelling {
  Action action;
  std::string_view sign;
  std::string_view suffix;
  int most_digits;
};

constexpr auto kSpellings = std::to_array<Spelling>({
    {Action::kPlace, "=", "", 1},
    {Action::kPlaceAndTidy, "=", "!", 1},
    {Action::kPlaceAndHide, "=", "*", 1},
    {Action::kErase, "=0", "", 0},
    {Action::kToggleCorner, "^", "", 1},
    {Action::kToggleCenter, "~", "", 1},
    {Action::kAddCenter, "+", "", kLargestSide},
    {Action::kRemove, "-", "", kLargestSide},
    {Action::kColor, "#", "", 1},
    {Action::kColor, "#0", "", 0},
});

bool takes(const Spelling& spelling, DigitSet digits) {
  return digits.size() <= spelling.most_digits && digits.empty() == (spelling.most_digits == 0);
}

std::optional<DigitSet> digits_in(std::string_view text, const Spelling& spelling, int side) {
  if (!text.starts_with(spelling.sign)) return std::nullopt;
  text.remove_prefix(spelling.sign.size());
  if (!text.ends_with(spelling.suffix)) return std::nullopt;
  text.remove_suffix(spelling.suffix.size());
  const auto digits = parse_digits(text, spelling.action == Action::kColor ? kColorCount : side);
  if (!digits || !takes(spelling, *digits)) return std::nullopt;
  return digits;
}

std::optional<CellSet> parse_cells(std::string_view text, int side) {
  CellSet cells;
  for (const std::string_view name : split(text, ',')) {
    const auto cell = parse_cell(name, side);
    if (!cell) return std::nullopt;
    cells.insert(*cell);
  }
  return cells;
}

std::optional<Edit> parse_edit(std::string_view text, int side) {
  if (text == kResetNotes) return ResetNotes{};
  if (text == kFillNotes) return FillNotes{};
  if (text.starts_with(kFillGrid)) {
    const auto digits = parse_board(text.substr(kFillGrid.size()), side);
    if (!digits) return std::nullopt;
    return FillGrid{*digits, side};
  }
  const std::size_t sign = std::min(text.find_first_not_of("rc0123456789,"), text.size());
  const auto cells = parse_cells(text.substr(0, sign), side);
  if (!cells) return std::nullopt;
  for (const Spelling& spelling : kSpellings) {
    if (const auto digits = digits_in(text.substr(sign), spelling, side)) {
      return CellEdit{.action = spelling.action, .cells = *cells, .digits = *digits};
    }
  }
  return std::nullopt;
}

std::string spell(const CellEdit& edit) {
  std::vector<std::string> names;
  for (const Cell cell : edit.cells) names.push_back(to_text(cell));
  for (const Spelling& spelling : kSpellings) {
    if (spelling.action == edit.action && takes(spelling, edit.digits)) {
      return concat(join(names, ","), spelling.sign, to_text(edit.digits), spelling.suffix);
    }
  }
  return join(names, ",");  // Digits that do not suit the action: parse_move will refuse this.
}

std::string spell(ResetNotes /*edit*/) { return std::string(kResetNotes); }
std::string spell(FillNotes /*edit*/) { return std::string(kFillNotes); }
std::string spell(const FillGrid& edit) {
  return concat(kFillGrid, to_text(edit.digits, edit.side));
}

std::unexpected<Error> bad_move(std::string_view text) {
  return fail("sudoku.bad_move", "'{text}' is not a move such as r4c5=7", {{"text", text}});
}

}  // namespace

Result<Move> parse_move(std::string_view text, int side) {
  if (text.size() > kLongestMove) return bad_move(text);
  Move move;
  for (const std::string_view part : split(text, ';')) {
    const auto edit = parse_edit(part, side);
    if (!edit) return bad_move(part);
    move.push_back(*edit);
  }
  return move;
}

std::string to_text(const Move& move) {
  std::vector<std::string> parts;
  for (const Edit& edit : move) {
    parts.push_back(std::visit([](const auto& part) { return spell(part); }, edit));
  }
  return join(parts, ";");
}

}  // namespace quadrille::sudoku
