#include "omok/formats/move_text.h"

#include <algorithm>

#include "io/plain_text.h"
#include "omok/formats/names.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

// "h8i9", as programs write a whole game.
bool is_compact(std::string_view text) {
  return std::ranges::adjacent_find(
             text, [](char a, char b) { return is_digit(a) && is_letter(b); }) != text.end();
}

// A table's last column may hold words. A mistyped point is shorter, or has a digit.
std::string_view without_annotation(std::string_view text) {
  const std::size_t last = text.find_last_of(",;\t");
  if (last == std::string_view::npos) return text;
  const std::string_view field = trim(text.substr(last + 1), " \"");
  const std::string_view before = text.substr(0, last);
  const bool is_words = field.size() > 4 && std::ranges::none_of(field, is_digit);
  return is_words && std::ranges::any_of(before, is_digit) ? before : text;
}

bool continues_numbering(std::string_view text) {
  return parse_int(text.substr(0, text.find_first_of(".):"))).value_or(0) > 1;
}

}  // namespace

void MoveTextReader::read_line(std::string_view text, int number, FoundItems<Document>& out) {
  text = trim(text);
  if (text.starts_with('#') || is_comment_line(text)) return read_comment(text, out);
  const std::optional<StatedEnd> end = take_stated_end(text);
  auto moves = parse_points(without_annotation(text), setup_.size());
  if (moves && moves->empty()) {
    if (!held_.empty()) held_.back().end = end;
    flush(out);
    return;
  }
  if (moves && std::cmp_greater(moves->size(), setup_.size().area())) {
    moves->resize(static_cast<std::size_t>(setup_.size().area()) + 1);  // Enough to be refused.
  }

  const bool continues = continues_numbering(text);
  if (!continues && (numbered_ || is_digit(text.front()))) flush(out);
  if (continues && held_.empty()) {
    moves = fail("omok.split_game", "this line goes on from another; give a game on one line");
  }
  if (!moves) {
    if (continues && !held_.empty()) {  // The whole game is at fault.
      moves.error().move += static_cast<int>(held_moves().size());
      held_.clear();
    }
    release_separately(out);
    out.push_back({number, pass_on(moves)});
    return;
  }

  held_.push_back({number, *std::move(moves), end});
  numbered_ = continues;
  if (end && (numbered_ || (joins_lines_ && !separate_ && joins_legally()))) return flush(out);
  if (end) return release_separately(out);
  if (numbered_ && std::cmp_less_equal(held_.size(), setup_.size().area())) return;
  if (numbered_ || !joins_lines_ || separate_ || is_compact(text) || !joins_legally()) {
    release_separately(out);
  }
}

void MoveTextReader::flush(FoundItems<Document>& out) {
  if (!held_.empty() && (numbered_ || looks_wrapped())) {
    release({held_.front().number, held_moves(), held_.back().end}, out);
    held_.clear();
  }
  release_separately(out);
  separate_ = false;
  numbered_ = false;
}

std::vector<Point> MoveTextReader::held_moves() const {
  std::vector<Point> moves;
  for (const HeldLine& line : held_)
    moves.insert(moves.end(), line.moves.begin(), line.moves.end());
  return moves;
}

// Plays the last line after the others.
bool MoveTextReader::joins_legally() {
  if (held_.size() == 1) joined_ = Game::start(setup_);
  for (const Point point : held_.back().moves) {
    auto next = Game::apply(*std::move(joined_), point);
    if (!next) return false;
    joined_ = *std::move(next);
  }
  return true;
}

// Wrapping fills every line but the last.
bool MoveTextReader::looks_wrapped() const {
  return std::ranges::all_of(
      held_, [&](const HeldLine& line) { return line.moves.size() >= held_.back().moves.size(); });
}

void MoveTextReader::read_comment(std::string_view text, FoundItems<Document>& out) {
  auto setup = parse_setup(text.substr(1));
  if (!setup || setup->opening != Procedure::kFree || words(text.substr(1)).size() < 2) return;
  flush(out);
  if (overrule_) setup->rule = setup_.rule;
  setup_ = *std::move(setup);
}

void MoveTextReader::release(const HeldLine& line, FoundItems<Document>& out) const {
  Document document = Document::of_line(setup_, line.moves);
  document.end = line.end;
  out.push_back({line.number, std::move(document)});
}

void MoveTextReader::release_separately(FoundItems<Document>& out) {
  for (const HeldLine& line : held_) release(line, out);
  held_.clear();
  separate_ = true;
}

}  // namespace quadrille::omok
