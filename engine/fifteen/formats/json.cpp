// Boards in JSON: as text, as a list of tiles or of rows, or as a Record's scramble.

#include <algorithm>

#include "fifteen/formats/reader.h"
#include "fifteen/formats/table_row.h"
#include "fifteen/rules/game.h"
#include "fifteen/rules/notation.h"
#include "io/json_reader.h"
#include "io/record_json.h"

namespace quadrille::fifteen {
namespace {

bool is_json_tile(const Json& json) {
  return json.is_number() || json.is_null() ||
         (json.is_string() && json.get_ref<const std::string&>().size() <= 3);
}

bool is_json_row(const Json& json) {
  return json.is_array() && !json.empty() && std::ranges::all_of(json, is_json_tile);
}

std::string json_text(const Json& json) {
  if (is_blank(json)) return "0";
  if (!json.is_array()) return unquoted(json);
  std::string text;
  for (const Json& element : json) text += json_text(element) + (element.is_array() ? '/' : ' ');
  return text;
}

bool is_json_board(const Json& json) {
  if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    return packed_board(text) || (!is_prose(text) && words(text, " ,/").size() >= 4);
  }
  if (!json.is_array()) return is_record(json);
  if (is_json_row(json)) return json.size() >= 4;
  // Rather than a list of flat boards.
  return json.size() >= 2 && std::ranges::all_of(json, is_json_row) &&
         !(parse_board(json_text(json[0])) && parse_board(json_text(json[1])));
}

Result<Board> board_from(const Json& json) {
  if (!is_record(json)) {
    const std::string text = json_text(json);
    return parse_board(packed_board(text).value_or(text));
  }
  const auto record = read_record_of(SlidingPuzzle::kName, json);
  return record ? parse_board(record->setup) : pass_on(record);
}

}  // namespace

void BoardReader::read_json(const JsonText& text) {
  finish_board();
  read_json_items(text, is_json_board, board_from, out());
}

}  // namespace quadrille::fifteen
