#include <algorithm>
#include <array>

#include "core/text.h"
#include "sudoku/rules/fpuzzles/fields.h"

namespace quadrille::sudoku::fpuzzles {
namespace {

// Each user script has its own word for it.
constexpr auto kMarksOfRepeats = std::to_array<std::string_view>(
    {"fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"});

double measure_in(const Json& json, double most) {
  return json.is_number() ? std::clamp(json.get<double>(), -most, most) : 0;
}

Drawing look_of(std::string_view shape, const Json& entry) {
  const bool is_text = shape == "text";
  const Json& value = field(entry, "value");
  return {
      .shape = std::string(shape),
      .text = is_blank(value) || value.is_structured() ? "" : unquoted(value),
      .ink = color_in(field(entry, is_text ? "fontC" : "outlineC")),
      .fill = color_in(field(entry, "baseC")),
      .width = std::max(0.0, measure_in(field(entry, is_text ? "size" : "width"), kLargestSide)),
      .height = std::max(0.0, measure_in(field(entry, "height"), kLargestSide)),
      .angle = measure_in(field(entry, "angle"), 360),
      .repeats_a_clue = std::ranges::any_of(
          kMarksOfRepeats, [&](std::string_view mark) { return entry.contains(mark); })};
}

}  // namespace

std::string color_in(const Json& json) {
  const std::string text = json.is_string() ? to_lower(unquoted(json)) : "";
  const bool is_color = text.starts_with('#') && text.size() <= 9 &&
                        text.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
  return is_color ? text : "";
}

Result<void> read_drawings(std::string_view shape, const Json& json, Design& design) {
  if (!json.is_array()) return bad_shape(shape);
  for (const Json& entry : json) {
    // A cage without cells carries a title or the like, for SudokuPad.
    for (const Json& names :
         shape == "line" ? field(entry, "lines") : Json::array({field(entry, "cells")})) {
      if (names.empty()) continue;
      Drawing& drawing = design.drawings.emplace_back(look_of(shape, entry));
      for (const Json& name : names) {
        const std::optional<Pos> place = place_in(name, design.side);
        if (!place) return bad_place(shape, name, design.side);
        drawing.cells.push_back(*place);
      }
    }
  }
  return {};
}

void write_drawing(const Drawing& drawing, Json& puzzle) {
  if (drawing.shape == "shade") {
    puzzle["grid"][drawing.cells[0].row][drawing.cells[0].col]["c"] = drawing.fill;
    return;
  }
  const bool is_text = drawing.shape == "text";
  Json names;
  for (const Pos place : drawing.cells) names.push_back(name_of(place));
  Json entry =
      drawing.shape == "line" ? Json{{"lines", Json::array({names})}} : Json{{"cells", names}};
  if (!drawing.text.empty()) entry["value"] = drawing.text;
  if (!drawing.ink.empty()) entry[is_text ? "fontC" : "outlineC"] = drawing.ink;
  if (!drawing.fill.empty()) entry["baseC"] = drawing.fill;
  if (drawing.width != 0) entry[is_text ? "size" : "width"] = drawing.width;
  if (drawing.height != 0) entry["height"] = drawing.height;
  if (drawing.angle != 0) entry["angle"] = drawing.angle;
  if (drawing.repeats_a_clue) entry["fromConstraint"] = true;
  puzzle[drawing.shape].push_back(std::move(entry));
}

}  // namespace quadrille::sudoku::fpuzzles
