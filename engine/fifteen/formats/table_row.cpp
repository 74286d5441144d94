#include "fifteen/formats/table_row.h"

#include <algorithm>
#include <vector>

#include "core/text.h"
#include "fifteen/rules/notation.h"
#include "io/table.h"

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

// A shorter flat list may be a row, or an annotation.
bool is_whole_board(std::string_view field) {
  constexpr std::size_t kFewestTiles = 9;
  return has_rows(field) || tiles_in(field) >= kFewestTiles;
}

bool is_tile(std::string_view field) {
  if (const auto number = parse_int(field)) return *number >= 0 && *number < kMaxSide * kMaxSide;
  return field.size() <= 2 && tiles_in(field) == 1 && !field.contains('[') && !field.contains('(');
}

bool is_annotation_field(std::string_view field) { return !field.empty() && !is_tile(field); }

bool is_row_of_tiles(const Fields& fields) {
  const auto first = std::ranges::find_if(fields, is_tile);
  const auto end = std::ranges::find_if(first, fields.end(), is_annotation_field);
  const auto is_more_tiles = [](std::string_view field) {
    const bool is_date = std::ranges::count(field, '/') == 2;
    return !is_tile(field) && !is_date && tiles_in(field) > 0 && !parse_int(field);
  };
  return std::ranges::count_if(first, end, is_tile) >= 2 &&
         std::ranges::none_of(end, fields.end(), is_tile) &&
         std::ranges::none_of(fields, is_more_tiles);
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

std::optional<std::string> packed_board(std::string_view line) {
  constexpr std::string_view kTiles = "0123456789abcdef";
  if (line.size() > kLongestTitle) return std::nullopt;
  const std::string text = to_lower(line);
  auto candidates = words(text, " \t,;|/\"'");
  const std::string joined = join(candidates, "");
  const bool is_alone = candidates.size() == 1;
  if (candidates.size() == 3 && candidates[0].size() == 3) candidates.emplace_back(joined);
  for (const std::string_view word : candidates) {
    if (word.size() != 9 && word.size() != kTiles.size()) continue;
    std::string tiles(word);
    std::ranges::replace_if(
        tiles, [](char c) { return std::string_view("_-.*x").contains(c); }, '0');
    // Alone on its line it is meant as one, and deserves the error of a board.
    if (!std::ranges::is_permutation(tiles, kTiles.substr(0, tiles.size())) &&
        !(is_alone && std::ranges::all_of(word, is_digit))) {
      continue;
    }
    std::string spaced;
    for (const char tile : tiles) spaced += concat(kTiles.find(tile), ' ');
    return spaced;
  }
  return std::nullopt;
}

std::optional<std::string> board_field(std::string_view line) {
  // Of a board and the goal beside it, the first.
  const auto fields = table_row(line, [](const Fields& row) {
    return row.size() > 1 && std::ranges::any_of(row, is_whole_board);
  });
  return fields ? *std::ranges::find_if(*fields, is_whole_board) : packed_board(line);
}

std::optional<BareRow> bare_row(std::string_view line) {
  auto fields = table_row(line, is_row_of_tiles);
  if (!fields) return std::nullopt;
  BareRow row;
  for (std::string& field : *fields) {
    if (!is_annotation_field(field)) continue;
    if (row.annotation.empty()) row.annotation = field;
    field.clear();
  }
  row.text = join(*fields, ",");
  return row;
}

}  // namespace quadrille::fifteen
