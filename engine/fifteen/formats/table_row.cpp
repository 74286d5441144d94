#include "fifteen/formats/table_row.h"

#include <algorithm>
#include <vector>

#include "io/table.h"
#include "core/text.h"
#include "fifteen/rules/notation.h"

namespace quadrille::fifteen {
namespace {

constexpr std::size_t kLongestTitle = 1000;

bool has_rows(std::string_view field) {
  const std::size_t end = field.find_first_of("/\n");
  const auto first_row = field.substr(0, end);
  return end != std::string_view::npos && words(first_row, " ,").size() >= 2 &&
         std::ranges::count_if(field, is_digit) > std::ranges::count_if(field, is_letter);
}

std::size_t tiles_in(std::string_view field) {
  const auto rows = parse_rows(field);
  std::size_t count = 0;
  for (std::size_t row = 0; rows && row < rows->size(); ++row) count += (*rows)[row].tiles.size();
  return count;
}

bool has_several_tiles(std::string_view field) { return tiles_in(field) > 1; }

std::optional<std::string_view> sole_field(std::string_view line, bool (*fits)(std::string_view)) {
  for (const char separator : {'"', '\t', ';', ','}) {
    const auto fields = split(line, separator);
    if (fields.size() > 1 && std::ranges::count_if(fields, fits) == 1) {
      return *std::ranges::find_if(fields, fits);
    }
  }
  return std::nullopt;
}

// The field as parse_rows takes it, if it is one tile.
std::optional<std::string> tile_text(std::string_view field) {
  if (const auto number = parse_whole_number(field)) {
    return *number < kMaxSide * kMaxSide ? std::optional(concat(*number)) : std::nullopt;
  }
  return field.size() <= 2 && tiles_in(field) == 1 ? std::optional(concat(field)) : std::nullopt;
}

std::optional<BareRow> split_row(std::string_view line, char separator) {
  const auto fields = fields_of(line, separator);
  const auto is_tile = [](std::string_view field) { return tile_text(field).has_value(); };
  const auto is_remark = [&](std::string_view field) { return !field.empty() && !is_tile(field); };
  const auto first = std::ranges::find_if(fields, is_tile);
  const auto end = std::ranges::find_if(first, fields.end(), is_remark);
  const auto is_more_tiles = [&](std::string_view field) {
    const bool is_date = std::ranges::count(field, '/') == 2;
    return !is_tile(field) && !is_date && tiles_in(field) > 0 && !parse_whole_number(field);
  };
  if (std::ranges::count_if(first, end, is_tile) < 2 ||
      std::ranges::any_of(end, fields.end(), is_tile) ||
      std::ranges::any_of(fields, is_more_tiles)) {
    return std::nullopt;
  }
  BareRow row;
  std::vector<std::string> bare;
  for (const std::string_view field : fields) {
    bare.push_back(tile_text(field).value_or(""));
    if (row.remark.empty() && is_remark(field)) row.remark = field;
  }
  row.text = join(bare, ",");
  return row;
}

}  // namespace

bool is_prose(std::string_view line) {
  if (line.size() > kLongestTitle) return false;
  const auto all = words(line, " \t\n,;\"|");
  const auto is_number = [](std::string_view word) {
    return is_digit(word.front()) && is_digit(word.back());
  };
  return std::ranges::count_if(all, is_number) * 2 <= std::ssize(all);
}

std::optional<std::string_view> board_field(std::string_view line) {
  if (const auto field = sole_field(line, has_rows)) return field;
  if (line.size() > kLongestText) return std::nullopt;
  // A flat list. A shorter one may be a row, or a remark.
  constexpr std::size_t kFewestTiles = 9;
  const auto field = sole_field(line, has_several_tiles);
  return field && tiles_in(*field) >= kFewestTiles ? field : std::nullopt;
}

std::optional<BareRow> bare_row(std::string_view line) {
  if (line.size() > kLongestText) return std::nullopt;
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (auto row = split_row(line, separator)) return row;
  }
  return std::nullopt;
}

}  // namespace quadrille::fifteen
