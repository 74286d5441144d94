#include "mines/formats/rows.h"

#include <ranges>
#include <utility>
#include "core/text.h"
#include "io/plain_text.h"
#include "io/table.h"

namespace quadrille::mines {
namespace {

constexpr std::string_view kSeparators = " \t,;|\"";
constexpr std::string_view kLayoutCells = "*.012345678";
// In .mine files `?` is a mine shown after a loss, and JSMinesweeper also writes `O` and `I`.
constexpr std::string_view kAllCells = "*.012345678hHfF?oOiI";

std::string without_separators(std::string_view text) { return join(words(text, kSeparators), ""); }

bool has_words(std::string_view line) {
  constexpr std::size_t kShortestWord = 3;
  if (line.contains('*') || line.contains("..")) return false;
  const auto is_word = [](std::string_view run) { return run.size() >= kShortestWord; };
  // An o or an i may stand for a cell, but is much likelier to be part of a word.
  const bool has_stray =
      without_separators(to_plain_text(line)).find_first_not_of(kAllCells) != line.npos;
  return has_stray &&
         std::ranges::any_of(words(line, concat(kLayoutCells, kSeparators, "HF?")), is_word);
}

// A cell a field, and perhaps annotations beside them.
bool is_row_of_fields(const Fields& fields) {
  const auto is_cell = [](std::string_view field) {
    return field.size() == 1 && kAllCells.contains(field.front());
  };
  const auto fits = [](std::string_view field) { return field.size() <= 1 || has_words(field); };
  return std::ranges::count_if(fields, is_cell) >= 2 && std::ranges::all_of(fields, fits);
}

// A square, or an Expert board.
bool is_usual(Size size) { return size.width == size.height || size == Size{30, 16}; }

std::unexpected<Error> bad_character(std::string_view character, Pos cell) {
  return fail("mines.bad_character", R"(cell {col},{row} cannot be "{character}")",
              {{"character", character}, {"col", cell.col}, {"row", cell.row}});
}

Face face_for(char character) {
  if (is_digit(character)) return static_cast<Face>(character);
  return to_lower(character) == 'f' || to_lower(character) == 'o' ? Face::kFlag : Face::kCovered;
}

}  // namespace

Rows::Rows(Heading heading) : heading_(heading) {
  if (!heading.width || !heading.height) return;
  if (const auto checked = check_size({*heading.width, *heading.height}); !checked)
    fault_ = checked.error();
}

void Rows::add(std::string_view text, int line) {
  const std::string cells = cells_of_row(text);
  if (cells.empty()) return;
  if (!heading_.width) heading_.width = static_cast<int>(cells.size());
  if (!fault_) {
    if (const auto checked = check(cells); !checked)
      fault_ = at_line(line, checked.error()).error();
    if (count_ < kLargestSide && *heading_.width <= kLargestSide) cells_ += cells;
  }
  ++count_;
}

bool Rows::ends_at_blank_line() {
  if (heading_.height || count_ == 0) return false;
  if (gaps_.empty() || gaps_.back() != count_) gaps_.push_back(count_);
  return count_ > 1 && is_usual({heading_.width.value_or(0), count_}) && cells_.contains('*');
}

bool Rows::ends_before(std::string_view row) const {
  return !heading_.height && count_ > 1 && std::ssize(cells_of_row(row)) != heading_.width;
}

// Whether each block of rows between blank lines would be a board by itself.
bool Rows::could_be_several() const {
  const int width = heading_.width.value_or(0);
  if (gaps_.empty() || gaps_.front() == count_ || is_usual({width, count_})) return false;
  for (int top = 0; const int bottom : gaps_) {
    if (bottom - std::exchange(top, bottom) < 2 || count_ - bottom == 1) return false;
  }
  return cells_.contains('*');
}

Result<void> Rows::check(std::string_view cells) const {
  if (const std::size_t stray = cells.find_first_not_of(kAllCells); stray != cells.npos) {
    return bad_character(character_at(cells, stray), {static_cast<int>(stray), count_});
  }
  if (std::ssize(cells) == heading_.width) return {};
  return fail("mines.ragged_row", "row {row} (from 0) has {count} cells, not {width}",
              {{"row", count_}, {"count", cells.size()}, {"width", *heading_.width}});
}

Result<Document> Rows::finish() const {
  if (fault_) return std::unexpected(*fault_);
  if (heading_.height && !is_full()) {
    return fail("mines.missing_rows", "there are {found} rows, not the {height} of the heading",
                {{"found", count_}, {"height", *heading_.height}});
  }
  if (could_be_several()) {
    return fail("mines.one_or_several",
                "these rows may be one board or several: take out the blank lines between them, "
                "or put a line with # there");
  }
  const Size size{heading_.width.value_or(0), count_};
  if (const auto checked = check_size(size); !checked) return pass_on(checked);
  return cells_.contains('*') ? to_board(size) : to_position(size);
}

Result<Document> Rows::to_board(Size size) const {
  Layout layout(size);
  for (int index = 0; index < size.area(); ++index) {
    if (!kLayoutCells.contains(cells_[index]))
      return bad_character(cells_.substr(index, 1), size.pos_of(index));
    layout.set_mine(size.pos_of(index), cells_[index] == '*');
  }
  const auto checked =
      check_layout(layout, heading_.mines.value_or(layout.mines()), heading_.start);
  if (!checked) return pass_on(checked);
  return Board{std::move(layout), heading_.start};
}

Result<Document> Rows::to_position(Size size) const {
  if (!heading_.mines) {
    return fail("mines.no_mine_count",
                "these rows hold no mine (*), and a position needs its count of mines: "
                R"(a first line such as "30x16x99", or "mines" in JSON)");
  }
  if (const auto checked = check_board(size, *heading_.mines); !checked) return pass_on(checked);
  Position position{Grid<Face>(size, Face::kCovered), *heading_.mines};
  std::ranges::transform(cells_, position.faces.cells().begin(), face_for);
  if (const auto checked = check_numbers_have_room(position); !checked) return pass_on(checked);
  return position;
}

std::string cells_of_row(std::string_view line) {
  const std::string plain = to_plain_text(line);
  const auto fields = table_row(plain, is_row_of_fields);
  if (!fields) return without_separators(plain);
  // What stands between cells stays, to be refused: a blank field as a space.
  const auto is_cell = [](const std::string& field) { return field.size() == 1; };
  const auto end = std::ranges::find_if(std::views::reverse(*fields), is_cell).base();
  std::string cells;
  for (auto field = std::ranges::find_if(*fields, is_cell); field != end; ++field) {
    cells += field->empty() ? " " : *field;
  }
  return cells;
}

bool is_prose(std::string_view line) {
  return has_words(line) && !table_row(line, is_row_of_fields);
}

bool is_blank_row(std::string_view line) { return trim(to_plain_text(line), kSeparators).empty(); }

std::vector<std::string> rows_of(const Layout& layout) {
  std::vector<std::string> rows(layout.size().height);
  for_each_cell(layout.size(),
                [&](Pos cell) { rows[cell.row] += layout.is_mine(cell) ? '*' : '.'; });
  return rows;
}

std::vector<std::string> rows_of(const Position& position, char covered) {
  std::vector<std::string> rows(position.size().height);
  for_each_cell(position.size(), [&](Pos cell) {
    const bool is_shown = position.is_open(cell) || position.is_flagged(cell);
    rows[cell.row] += is_shown ? static_cast<char>(position.faces[cell]) : covered;
  });
  return rows;
}

}  // namespace quadrille::mines
