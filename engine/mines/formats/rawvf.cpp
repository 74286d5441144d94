#include "mines/formats/rawvf.h"

#include <array>

#include "core/text.h"
#include "io/table.h"

namespace quadrille::mines {
namespace {

constexpr std::string_view kRawvf = "RAWVF";

constexpr std::array<std::pair<std::string_view, Gesture>, 6> kGesturesByName{{
    {"lc", Gesture::kLeftDown},
    {"lr", Gesture::kLeftUp},
    {"rc", Gesture::kRightDown},
    {"rr", Gesture::kRightUp},
    {"mr", Gesture::kMiddleUp},
    {"sc", Gesture::kChordDown},
}};

// In lower case; empty for a line without a colon.
std::string key_of(std::string_view line) {
  return line.contains(':') ? to_lower(trim(line.substr(0, line.find(':')))) : "";
}

// "3.07", "3,070" or "-0.5" as milliseconds.
std::optional<std::int64_t> parse_seconds(std::string_view text) {
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::string decimals = concat(text.substr(std::min(point + 1, text.size())), "000");
  const auto whole = parse_int(text.substr(0, point));
  const auto thousandths = parse_int(decimals.substr(0, 3));
  if (!whole || !thousandths) return std::nullopt;
  return (*whole * std::int64_t{1000}) + (text.starts_with('-') ? -*thousandths : *thousandths);
}

bool is_event(std::string_view line) {
  const auto fields = words(line);
  return fields.size() >= 2 && parse_seconds(fields[0]) && is_letter(fields[1].front());
}

// The "(x y)" of an event.
std::optional<Pos> parse_pixel(std::string_view line) {
  const std::size_t open = line.find('(');
  const std::size_t close = line.find(')', open);
  if (close == line.npos) return std::nullopt;
  const auto numbers = numbers_in(line.substr(open + 1, close - open - 1), kSpaces);
  return numbers.size() == 2 ? std::optional(Pos{numbers[0], numbers[1]}) : std::nullopt;
}

}  // namespace

bool RawvfParser::is_signature(std::string_view line) { return key_of(line) == "rawvf_version"; }

bool RawvfParser::is_header(std::string_view line) {
  const std::string key = key_of(line);
  return is_signature(line) || key == "width" || key == "height" || key == "marks";
}

void RawvfParser::add(const Line& line) {
  last_line_ = line.number;
  bytes_ += line.text.size();
  if (!fault_ && bytes_ > kLongestItem) fault_ = too_long().error();
  if (fault_) return;

  const std::string key = key_of(line.text);
  in_events_ = in_events_ || (rows_ && is_event(line.text));  // FreeSweeper has no "Events:".
  if (in_events_) {
    add_event(line);
  } else if (key == "events") {
    in_events_ = true;
  } else if (key == "board") {
    rows_.emplace(heading_);
  } else if (!key.empty()) {
    add_header(key, to_lower(trim(line.text.substr(line.text.find(':') + 1))));
  } else if (rows_) {
    rows_->add(line.text, line.number);
  }
}

void RawvfParser::add_header(std::string_view key, std::string_view value) {
  if (key == "width") heading_.width = parse_int(value);
  if (key == "height") heading_.height = parse_int(value);
  if (key == "mines") heading_.mines = parse_int(value);
  if (key == "time") stated_time_ = parse_seconds(value);
  if (key == "marks") recording_.question_marks = value == "on";
  if (key == "superclick") recording_.left_click_chords = value == "on";
  if (key == "squaresize") recording_.cell_pixels = std::max(1, parse_int(value).value_or(16));
}

// Lines about the board, such as "number2 1 2", start with no time and follow from the mouse
// anyway.
void RawvfParser::add_event(const Line& line) {
  const auto fields = words(line.text);
  const auto time = fields.size() < 2 ? std::nullopt : parse_seconds(fields[0]);
  if (!time) return;
  last_time_ = *time;
  const std::string name = to_lower(fields[1]);
  for (const auto& [spelling, gesture] : kGesturesByName) {
    if (name != spelling) continue;
    if (const auto pixel = parse_pixel(line.text)) {
      recording_.events.push_back({gesture, *time, *pixel});
    } else {
      fault_ = at_line(line.number, damaged(kRawvf, "a click has no (x y)").error()).error();
    }
  }
}

Result<Document> RawvfParser::finish() const {
  // A broken last line is where the file was cut.
  if (fault_) return fault_->line == last_line_ ? cut_off(kRawvf) : std::unexpected(*fault_);
  if (!in_events_) return cut_off(kRawvf);
  const Result<Document> board = rows_ ? rows_->finish() : damaged(kRawvf, "it has no board");
  if (!board) return board;
  const Layout* layout = layout_in(*board);
  if (layout == nullptr) return damaged(kRawvf, "its board has no mines");

  auto replay = play_back(*layout, recording_);
  const bool is_over = replay && Game::status(replay->end) != Status::kPlaying;
  if (!is_over && last_time_ < stated_time_) return cut_off(kRawvf);
  if (!replay) return pass_on(replay);
  return *std::move(replay);
}

}  // namespace quadrille::mines
