#include "sudoku/rules/fpuzzles/fpuzzles.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"
#include "io/lz_string.h"
#include "sudoku/rules/fpuzzles/fields.h"
#include "sudoku/rules/kinds/kinds.h"
#include "sudoku/rules/soundness.h"

namespace quadrille::sudoku {
namespace fpuzzles {
namespace {

constexpr auto kNoRules = std::to_array<std::string_view>(
    {"size", "grid", "title", "author", "ruleset", "rulesInProse", "solution", "disabledlogic",
     "truecandidatesoptions", "highlightConflicts"});

std::unexpected<Error> bad_square(Cell cell, std::string_view key, const Json& value) {
  return fail("sudoku.bad_square",
              "{cell} has '{text}' as its {field}, which this grid cannot have",
              {{"cell", to_text(cell)}, {"text", unquoted(value)}, {"field", key}});
}

Result<void> read_limits(const Json& square, Cell cell, Design& design) {
  const Json& allowed = field(square, rule::kGivenMarks.key);
  if (!allowed.empty()) {
    Clue& clue = design.clues.emplace_back(&rule::kGivenMarks, std::vector{cell});
    for (const Json& digit : allowed) {
      const int value = number_in(digit).value_or(0);
      if (value < 1 || value > design.side) return bad_square(cell, rule::kGivenMarks.key, digit);
      clue.values.push_back(value);
    }
  }
  const std::string parity = to_lower(unquoted(field(square, "parity")));
  for (const Rule* each : {&rule::kOdd, &rule::kEven}) {
    if (parity == each->key) design.clues.push_back({each, {cell}});
  }
  return {};
}

Result<void> read_square(const Json& square, Cell cell, Design& design, Board& givens) {
  if (const Json& value = field(square, "value"); !is_blank(value)) {
    const int digit = number_in(value).value_or(-1);
    if (digit < 0 || digit > design.side) return bad_square(cell, "value", value);
    if (field(square, "given") == true) givens[cell] = to_digit(digit);
  }
  if (square.contains("region")) {
    const Json& region = square["region"];
    const int number = number_in(region).value_or(-1);
    if (!region.is_null() && (number < 0 || number >= design.side))
      return bad_square(cell, "region", region);
    design.regions[cell] = region.is_null() ? std::nullopt : std::optional<std::uint8_t>(number);
  }
  if (std::string color = color_in(field(square, "c")); !color.empty()) {
    design.drawings.push_back(
        {.shape = "shade", .cells = {pos_of(cell)}, .fill = std::move(color)});
  }
  return read_limits(square, cell, design);
}

Result<void> read_grid(const Json& grid, Design& design, Board& givens) {
  const auto is_whole = [&](const Json& list) {
    return list.is_array() && std::ssize(list) == design.side;
  };
  if (!is_whole(grid) || !std::ranges::all_of(grid, is_whole)) {
    return fail("sudoku.bad_grid", "the grid does not have {side} rows of {side} cells",
                {{"side", design.side}});
  }
  for (int row = 0; row < design.side; ++row) {
    for (int col = 0; col < design.side; ++col) {
      const Json& square = grid[row][col];
      if (!square.is_object() && !square.is_null())
        return bad_square(cell_at(row, col), "cell", square);
      if (const auto read = read_square(square, cell_at(row, col), design, givens); !read)
        return read;
    }
  }
  return check_regions(design);
}

std::size_t count_places(const Json& json) {
  if (!json.is_structured()) return place_in(json, 2 * kLargestSide) ? 1 : 0;
  std::size_t count = 0;
  for (const Json& part : json) count += count_places(part);
  return count;
}

Result<void> read_key(std::string_view key, const Json& value, Design& design) {
  if (value.empty() || value == false || std::ranges::contains(kNoRules, key)) return {};
  if (std::ranges::contains(kShapes, key)) return read_drawings(key, value, design);
  const auto known = std::ranges::find(rule::kAll, key, &Rule::key);
  if (known != rule::kAll.end()) return read_clues(**known, value, design);
  if (key == "negative") {
    for (const Json& name : value) {
      if (const auto read = read_key(concat("negative ", unquoted(name)), true, design); !read)
        return read;
    }
    return {};
  }
  // Anything else is a remark, unless it is switched on or lies on the grid.
  if (value != true && count_places(value) == 0) return {};
  return fail("sudoku.unknown_rule", "the rule '{rule}' is not supported", {{"rule", key}});
}

void drop_repeated_clues(std::vector<Clue>& clues) {
  std::vector<Clue> kept;
  for (Clue& clue : clues) {
    if (!std::ranges::contains(kept, clue)) kept.push_back(std::move(clue));
  }
  clues = std::move(kept);
}

std::string words_in(const Json& json) {
  return json.is_string() ? std::string(trim(unquoted(json))) : "";
}

}  // namespace
}  // namespace fpuzzles

Result<Setup> read_fpuzzles(const Json& json) {
  using namespace fpuzzles;
  const int side = number_in(field(json, "size")).value_or(0);
  if (const auto fits = check_side(side); !fits) return pass_on(fits);
  if (count_places(json) > kMostCellsInAllClues) {
    return fail("sudoku.too_many_clues",
                "the clues and drawings have more than the limit of {limit} cells",
                {{"limit", kMostCellsInAllClues}});
  }
  Design design = Design::of_side(side);
  Board givens;
  if (const auto read = read_grid(field(json, "grid"), design, givens); !read) return pass_on(read);
  for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
    if (const auto read = read_key(key, value, design); !read) return pass_on(read);
  }
  drop_repeated_clues(design.clues);
  design.title = words_in(field(json, "title"));
  design.author = words_in(field(json, "author"));
  design.prose = words_in(field(json, "ruleset"));
  design.is_unchecked = field(json, "rulesInProse") == true;
  Setup setup(givens, rules_of(std::move(design)));
  if (const auto checked = check_clues(*setup.rules); !checked) return pass_on(checked);
  return setup;
}

Json write_fpuzzles(const Setup& setup) {
  const Design& design = setup.rules->design();
  Json json{{"size", design.side}};
  if (!design.title.empty()) json["title"] = design.title;
  if (!design.author.empty()) json["author"] = design.author;
  if (!design.prose.empty()) json["ruleset"] = design.prose;
  if (design.is_unchecked) json["rulesInProse"] = true;
  const bool is_jigsaw = !design.has_plain_boxes();
  for (const Cell cell : setup.rules->geometry().cells()) {
    Json& square = json["grid"][row_of(cell)][col_of(cell)] = Json::object();
    if (setup.givens[cell] != Digit::kNone)
      square = {{"value", value_of(setup.givens[cell])}, {"given", true}};
    if (is_jigsaw) square["region"] = design.regions[cell] ? Json(*design.regions[cell]) : Json();
  }
  for (const Clue& clue : design.clues) fpuzzles::write_clue(clue, json);
  for (const Drawing& drawing : design.drawings) fpuzzles::write_drawing(drawing, json);
  return json;
}

Result<Json> unpack_fpuzzles(std::string_view payload) {
  constexpr std::size_t kLongestToMend = 20'000;
  const auto unpack = [](std::string_view packed) {
    return unpack_json(packed).and_then(parse_json);
  };
  Result<Json> whole = unpack(payload);
  if (whole || whole.error().code == "link.too_long") return whole;
  std::vector<Json> mended;
  for (std::size_t at = payload.find('/'); at < payload.size() && payload.size() <= kLongestToMend;
       at = payload.find('/', at + 1)) {
    auto json = unpack(concat(payload.substr(0, at), '/', payload.substr(at)));
    if (json && read_fpuzzles(*json) && !std::ranges::contains(mended, *json))
      mended.push_back(*std::move(json));
  }
  if (mended.size() == 1) return std::move(mended.front());
  return link_cut_off();
}

std::string pack_fpuzzles(const Setup& setup) {
  return pack_json(write_fpuzzles(setup).dump(-1, ' ', true));
}

}  // namespace quadrille::sudoku
