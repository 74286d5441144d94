#include "sudoku/rules/fpuzzles/fields.h"

#include "core/text.h"

namespace quadrille::sudoku::fpuzzles {

const Json& field(const Json& object, std::string_view name) {
  static const Json kNothing;
  const auto found = object.find(name);
  return found == object.end() ? kNothing : *found;
}

std::optional<int> number_in(const Json& json) {
  if (!json.is_primitive()) return std::nullopt;
  // Some programs write every number with a point.
  const std::string text(trim(unquoted(json)));
  return parse_int(text.ends_with(".0") ? text.substr(0, text.size() - 2) : text);
}

std::optional<Pos> place_in(const Json& json, int side) {
  const std::string name =
      json.is_string() ? to_lower(trim(json.get_ref<const std::string&>())) : "";
  const std::size_t c = name.find('c');
  if (!name.starts_with('r') || c == std::string::npos) return std::nullopt;
  const int row = parse_int(name.substr(1, c - 1)).value_or(-1);
  const int col = parse_int(name.substr(c + 1)).value_or(-1);
  if (!Size{side + 2, side + 2}.contains({col, row})) return std::nullopt;
  return Pos{.col = col - 1, .row = row - 1};
}

std::string name_of(Pos place) { return concat('R', place.row + 1, 'C', place.col + 1); }

std::unexpected<Error> bad_place(std::string_view key, const Json& json, int side) {
  return fail("sudoku.bad_cell",
              "{rule} has the cell {cell}, which is no place for it on a {side}x{side} grid",
              {{"rule", key}, {"cell", unquoted(json)}, {"side", side}});
}

std::unexpected<Error> bad_shape(std::string_view key) {
  return fail("sudoku.bad_clue", "{rule} is not written as f-puzzles writes it", {{"rule", key}});
}

}  // namespace quadrille::sudoku::fpuzzles
