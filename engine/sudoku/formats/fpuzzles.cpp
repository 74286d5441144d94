#include "sudoku/formats/fpuzzles.h"

#include <algorithm>
#include <charconv>
#include <memory>

#include "core/text.h"
#include "io/lz_string.h"
#include "sudoku/rules/fpuzzles/fields.h"
#include "sudoku/rules/fpuzzles/fpuzzles.h"

namespace quadrille::sudoku {
namespace {

// A '+' may have become a space on the way, and anything may have been percent-encoded.
std::string payload_in(std::string_view text) {
  std::string payload;
  text = text.substr(0, text.find_first_of("&?#\"',;\t)>]"));
  while (!text.empty()) {
    unsigned char byte = text.front();
    const bool is_escape = byte == '%' && text.size() >= 3;
    if (is_escape)
      std::from_chars(std::to_address(text.begin() + 1), std::to_address(text.begin() + 3), byte,
                      16);
    payload += static_cast<char>(byte == ' ' ? '+' : byte);
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return payload;
}

// Where the line's payload begins, or npos.
std::size_t find_payload(std::string_view line) {
  for (const std::string_view lead : {"load=", "fpuzzles=", "fpuzzles", "fpuz"}) {
    const std::size_t at = line.find(concat(lead, kPayloadStart));
    if (at != std::string_view::npos) return at + lead.size();
  }
  return trim(line, " \t\"").starts_with(concat(kPayloadStart, 'g')) ? line.find(kPayloadStart)
                                                                     : std::string_view::npos;
}

// What names the puzzle in a link to SudokuPad.
std::optional<std::string_view> sudokupad_id(std::string_view line) {
  if (!line.contains("sudokupad.") && !line.contains("crackingthecryptic.")) return std::nullopt;
  for (const std::string_view lead : {"puzzleid=", "/sudoku/", ".app/", ".com/"}) {
    const std::size_t at = line.find(lead);
    if (at != std::string_view::npos) return line.substr(at + lead.size());
  }
  return std::nullopt;
}

std::optional<Result<Puzzle>> refuse_other_link(std::string_view line) {
  const std::optional<std::string_view> id = sudokupad_id(line);
  if ((id && id->starts_with("fpuz")) || line.contains("f-puzzles.com/?load="))
    return link_cut_off();
  if (id && (id->starts_with("scl") || id->starts_with("ctc"))) {
    return fail("sudoku.drawing_link",
                "this SudokuPad link holds a drawing (scl) and not the rules; ask for the puzzle's "
                "f-puzzles link");
  }
  if ((id && id->starts_with("scf")) || line.contains("sudokumaker.app/") ||
      line.contains("SCv7_32_")) {
    return fail("sudoku.foreign_link",
                "this link is in its site's own format, which is not supported; ask for the "
                "puzzle's f-puzzles link");
  }
  const bool has_cells = std::ranges::count_if(line, is_cell_symbol) >= kCellCount;
  if (has_cells ||
      !(id || line.contains("f-puzzles.com/?id=") || line.contains("sudoku.coach/en/s/") ||
        line.contains("sudoku.coach/s/") || line.contains("tinyurl.com/")))
    return std::nullopt;
  return fail("sudoku.short_link",
              "this is a short link, and only its own site knows the puzzle; open it there and "
              "copy the long f-puzzles link");
}

}  // namespace

bool is_fpuzzles(const Json& json) {
  if (fpuzzles::field(json, "fpuzzles").is_object()) return true;
  const Json& grid = fpuzzles::field(json, "grid");
  const auto has_squares = [](const Json& row) {
    return row.is_array() && std::ranges::any_of(row, &Json::is_object);
  };
  return json.contains("size") && grid.is_array() && std::ranges::any_of(grid, has_squares);
}

Result<Puzzle> read_fpuzzles_puzzle(const Json& json) {
  using namespace fpuzzles;
  if (field(json, "fpuzzles").is_object()) return read_fpuzzles_puzzle(json["fpuzzles"]);
  const Result<Setup> setup = read_fpuzzles(json);
  if (!setup) return pass_on(setup);
  Puzzle puzzle{.givens = setup->givens, .rules = setup->rules};
  const Geometry& geometry = setup->rules->geometry();
  Marks marks;
  for (const Cell cell : geometry.cells() - filled_cells(setup->givens)) {
    const Json& square = json["grid"][row_of(cell)][col_of(cell)];
    puzzle.entries[cell] = to_digit(number_in(field(square, "value")).value_or(0));
    for (const Json& mark : field(square, "centerPencilMarks")) {
      const int value = number_in(mark).value_or(0);
      if (puzzle.entries[cell] == Digit::kNone)
        marks[cell] |= digits_between(value, value) & geometry.digits();
    }
  }
  if (marks != Marks{}) puzzle.marks = marks;
  return puzzle;
}

std::optional<Result<Puzzle>> read_fpuzzles_link(std::string_view line) {
  const std::size_t start = find_payload(line);
  if (start == std::string_view::npos) return refuse_other_link(line);
  return unpack_fpuzzles(payload_in(line.substr(start))).and_then(read_fpuzzles_puzzle);
}

Result<std::string> write_fpuzzles_json(const Puzzle& puzzle) {
  return write_fpuzzles(puzzle.setup()).dump();
}

Result<std::string> write_fpuzzles_link(const Puzzle& puzzle) {
  return "https://www.f-puzzles.com/?load=" + pack_fpuzzles(puzzle.setup());
}

}  // namespace quadrille::sudoku
