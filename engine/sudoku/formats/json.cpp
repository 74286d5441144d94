// Puzzles in JSON: as text, as a list of cells or of rows, as ipuz, f-puzzles or a Record.

#include <algorithm>

#include "io/json_reader.h"
#include "io/record_json.h"
#include "sudoku/formats/fpuzzles.h"
#include "sudoku/formats/one_line.h"
#include "sudoku/formats/reader.h"

namespace quadrille::sudoku {
namespace {

// ipuz may give a cell as {"cell": 5}.
std::optional<std::string> json_cell(const Json& json) {
  if (json.contains("cell")) return json_cell(json["cell"]);
  if (json.is_structured()) return std::nullopt;
  if (is_blank(json)) return ".";
  const std::string text = json.is_string() ? json.get<std::string>() : plain_number(json.dump());
  return text.size() <= 2 ? std::optional(text) : std::nullopt;
}

// The cells of a list, with commas between them, or a row that is given as text.
std::optional<std::string> json_row(const Json& json) {
  if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    const bool is_row = text.size() <= kMostOfAPuzzle && split_cells(text);
    return is_row ? std::optional(text) : std::nullopt;
  }
  if (!json.is_array() || json.size() < kSide - 1) return std::nullopt;
  std::vector<std::string> cells;
  for (const Json& element : json) {
    const auto cell = json_cell(element);
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  return join(cells, ",");
}

// The value as a text file would have it, if it sets out to be one puzzle.
std::optional<std::string> json_grid(const Json& json) {
  if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    const auto symbols = std::ranges::count_if(text, is_cell_symbol);
    return is_drawn_grid(text) || ((symbols > kSide || text.contains(':')) &&
                                   read_one_line(text.substr(0, kLongestLine)))
               ? std::optional(text)
               : std::nullopt;
  }
  if (!json.is_array()) return std::nullopt;
  if (json.size() > kMostOfAPuzzle) return json_row(json);
  if (json.size() < kSide - 1 || json.size() > kSide + 1) return std::nullopt;
  std::string text;
  for (const Json& element : json) {
    const auto row = element.size() > kMostOfAPuzzle ? std::nullopt : json_row(element);
    if (!row) return std::nullopt;
    text += concat(*row, '\n');
  }
  return text;
}

// As ipuz names them.
bool has_other_rules(const Json& json) {
  const auto diagonals = json.find("diagonals");
  return (json.contains("cages") && !json["cages"].empty()) ||
         (diagonals != json.end() && *diagonals == true);
}

std::optional<Result<Puzzle>> link_in(const Json& json) {
  return json.is_string() ? read_fpuzzles_link(json.get_ref<const std::string&>()) : std::nullopt;
}

bool is_puzzle(const Json& json) {
  return is_record(json) || is_fpuzzles(json) || link_in(json) || has_other_rules(json) ||
         json_grid(json);
}

Result<Puzzle> puzzle_from(const Json& json) {
  if (is_record(json)) {
    const auto timeline = read_record_of(Game::kName, json).and_then(open_timeline<Game>);
    if (!timeline) return pass_on(timeline);
    return to_puzzle(timeline->state());
  }
  if (is_fpuzzles(json)) return read_fpuzzles_puzzle(json);
  if (auto linked = link_in(json)) return *std::move(linked);
  if (has_other_rules(json)) return other_rules();
  const auto text = json_grid(json);
  if (!text) return not_a_puzzle(unquoted(json));
  return read_one_puzzle(*text);
}

bool is_solution_of(const Found<Puzzle>& full, const Found<Puzzle>& other) {
  if (!full.item || !other.item || !other.item->rules->is_classic() ||
      filled_cells(full.item->givens) != kCells)
    return false;
  const CellSet given = filled_cells(other.item->givens);
  return given != kCells && std::ranges::all_of(given, [&](Cell cell) {
           return other.item->givens[cell] == full.item->givens[cell];
         });
}

}  // namespace

void PuzzleReader::read_json(const JsonText& text) {
  grid_.close(out());
  FoundItems<Puzzle> found;
  read_json_items(text, is_puzzle, puzzle_from, found);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const bool is_solution = (i > 0 && is_solution_of(found[i], found[i - 1])) ||
                             (i + 1 < found.size() && is_solution_of(found[i], found[i + 1]));
    if (!is_solution) out().push_back(found[i]);
  }
}

}  // namespace quadrille::sudoku
