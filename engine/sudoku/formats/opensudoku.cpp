#include "sudoku/formats/opensudoku.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>
// The parser under Boost.PropertyTree. The tree itself would bring streams and locales along.
#include <boost/property_tree/detail/rapidxml.hpp>

#include "core/text.h"
#include "sudoku/formats/symbols.h"
#include "sudoku/formats/xml_depth.h"

namespace quadrille::sudoku {
namespace {

namespace xml = boost::property_tree::detail::rapidxml;

constexpr int kDeepestNesting = 64;

// Turns offsets, asked for in ascending order, into line numbers.
class LineCounter {
 public:
  LineCounter(std::string_view text, int first_line) : text_(text), line_(first_line) {}

  int line_at(std::size_t offset) {
    line_ += static_cast<int>(std::ranges::count(text_.substr(passed_, offset - passed_), '\n'));
    passed_ = offset;
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t passed_ = 0;
  int line_;
};

std::unexpected<Error> bad_game(std::string_view cause) {
  return fail("sudoku.bad_game_data", "a game's data cannot be read: {cause}", {{"cause", cause}});
}

// Data version 1 lists marks, as "1,2," or "-"; later versions have a decimal mask.
std::optional<DigitSet> parse_marks(std::string_view text, bool listed) {
  if (listed) return parse_digits(join(words(text, ",-"), ""));
  const auto mask = parse_int(text);
  if (!mask || *mask < 0 || *mask > kDigits.bits()) return std::nullopt;
  return DigitSet::from_bits(static_cast<std::uint16_t>(*mask));
}

// "version: 3", a line end, and then "value|marks|editable|" for each cell.
Result<Puzzle> read_progress(std::string_view data) {
  const auto fields = words(data, " \r\n|");
  constexpr std::size_t kHeader = 2;
  if (fields.size() != kHeader + (3 * kCellCount)) return bad_game("it does not have 81 cells");
  const int version = parse_int(fields[1]).value_or(0);
  if (version < 1 || version > 3) return bad_game(concat("its version is ", fields[1]));

  Puzzle puzzle;
  Marks marks;
  for (const Cell cell : kCells) {
    const std::size_t first = kHeader + (3 * index_of(cell));
    const auto digit = fields[first].size() == 1 ? parse_digit(fields[first][0]) : std::nullopt;
    const auto noted = parse_marks(fields[first + 1], version == 1);
    const std::string_view editable = fields[first + 2];
    if (!digit || !noted || (editable != "0" && editable != "1")) {
      return bad_game(concat(to_text(cell), " is damaged"));
    }
    (editable == "1" ? puzzle.entries : puzzle.givens)[cell] = *digit;
    if (*digit == Digit::kNone) marks[cell] = *noted;
  }
  if (marks != Marks{}) puzzle.marks = marks;
  return puzzle;
}

Result<Puzzle> read_game(const xml::xml_node<>& game) {
  const auto* attribute = game.first_attribute("data");
  if (attribute == nullptr) return bad_game("it is missing");
  const std::string_view data = trim({attribute->value(), attribute->value_size()});
  if (data.starts_with("version:")) return read_progress(data);
  return read_symbols(data).transform([](const Board& givens) { return Puzzle{givens}; });
}

void find_games(const xml::xml_node<>& parent, std::vector<const xml::xml_node<>*>& games) {
  for (const auto* node = parent.first_node(); node != nullptr; node = node->next_sibling()) {
    if (std::string_view(node->name(), node->name_size()) == "game") {
      games.push_back(node);
    } else {
      find_games(*node, games);
    }
  }
}

}  // namespace

void read_opensudoku(std::string_view text, int first_line, Findings<Puzzle>& out) {
  LineCounter lines(text, first_line);
  if (const auto offset = too_deep_at(text, kDeepestNesting)) {
    out.push_back({lines.line_at(*offset),
                   fail("xml.too_deep", "the XML is nested deeper than the limit of {limit} levels",
                        {{"limit", kDeepestNesting}})});
    return;
  }

  std::string buffer(text);  // The parser works in place.
  const auto document = std::make_unique<xml::xml_document<>>();
  try {
    document->parse<xml::parse_validate_closing_tags>(buffer.data());
  } catch (const xml::parse_error& error) {
    const auto offset = static_cast<std::size_t>(error.where<char>() - buffer.data());
    out.push_back(
        {lines.line_at(std::min(offset, trim(text).size())),
         fail("sudoku.bad_xml", "the XML is damaged: {cause}", {{"cause", error.what()}})});
    return;
  }

  std::vector<const xml::xml_node<>*> games;
  if (const auto* root = document->first_node("opensudoku")) find_games(*root, games);
  if (games.empty()) {
    out.push_back({first_line, fail("sudoku.no_games", "the XML holds no OpenSudoku games")});
  }
  for (const auto* game : games) {
    const auto offset = static_cast<std::size_t>(game->name() - buffer.data());
    out.push_back({lines.line_at(offset), read_game(*game)});
  }
}

std::string opensudoku_givens(const Puzzle& puzzle) {
  std::string data = to_text(puzzle.givens);
  std::ranges::replace(data, '.', '0');
  return data;
}

std::string opensudoku_progress(const Puzzle& puzzle) {
  const Board digits = puzzle.digits();
  const Marks marks = puzzle.marks.value_or(Marks{});
  std::string data = "version: 3&#10;";
  for (const Cell cell : kCells) {
    const bool editable = puzzle.givens[cell] == Digit::kNone;
    data += concat(value_of(digits[cell]), '|', marks[cell].bits(), editable ? "|1|" : "|0|");
  }
  return data;
}

}  // namespace quadrille::sudoku
