#include "io/json_lines.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "io/json.h"
#include "io/plain_text.h"

namespace quadrille {
namespace {

constexpr std::string_view kIpuzCall = "ipuz(";  // An ipuz file has it around its JSON.
constexpr std::size_t kLongestCell = 3;

// "[5, 3, 0]" and "{5, 3, 0}" are rows of a board, and "[Puzzle]" is a heading.
bool opens_json(std::string_view text) {
  if (!text.starts_with('{') && !text.starts_with('[')) return false;
  const std::string_view rest = trim(text.substr(1));
  return rest.empty() || std::string_view("\"{}[]").contains(rest.front());
}

std::size_t indent_of(std::string_view lead) { return trim(lead).empty() ? lead.size() : 0; }

bool breaks_off(std::string_view open, std::string_view value) {
  return open.starts_with('{') && !std::string_view("{[,:").contains(trim(value).back());
}

// Rather than one cell, or a label.
bool holds_cells(const Json& json) {
  const auto* text = json.get_ptr<const std::string*>();
  return text != nullptr && text->size() > kLongestCell && std::ranges::any_of(*text, is_digit);
}

}  // namespace

std::size_t find_json_mark(std::string_view text, std::size_t from) {
  for (bool in_string = false; from < text.size(); ++from) {
    const char c = text[from];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      if (c == '\\') ++from;
    } else if (c == '{' || c == '}' || c == '[' || c == ']' || c == ',' || c == ':') {
      return from;
    }
  }
  return text.size();
}

bool is_foreign_list(const JsonText& text) {
  if (!text.item || text.item->contains("\":") || std::ranges::none_of(*text.item, is_digit)) {
    return false;
  }
  const auto json = parse_json(*text.item);
  return !json && (json.error().code == "json.malformed" || json.error().code == "json.cut_off");
}

std::optional<std::string> listed_texts(std::string_view line) {
  if (line.ends_with(';')) line.remove_suffix(1);
  if (!line.ends_with(']')) return std::nullopt;
  const std::size_t open = line.find('[');
  const std::string_view name = trim(line.substr(0, open));
  if (!name.empty() && !(is_letter(name.front()) && name.ends_with('='))) return std::nullopt;

  std::string text = concat("[", trim(line.substr(open), "[] \t,"), "]");
  std::ranges::replace(text, '\'', '"');
  const auto json = parse_json(text);
  if (!json || json->size() < 2 || !std::ranges::all_of(*json, holds_cells)) return std::nullopt;
  return text;
}

bool JsonLines::read_line(const Line& line, const Sink& sink) {
  if (!open_.empty() && !continues(line.text)) end_value(sink);
  std::string_view rest = line.text;
  if (open_.empty() && !in_list_) {
    if (rest.starts_with(kIpuzCall)) rest.remove_prefix(kIpuzCall.size());
    if (!opens_json(trim(rest))) return trim(line.text) == kIpuzCall || trim(line.text) == ")";
  }
  if (!open_.empty()) {
    if (value_.size() <= kLongestItem) value_ += '\n';
    rest = take(rest, sink);
  }
  for (int items = 0; open_.empty();) {
    const std::size_t next = rest.find_first_not_of(" \t,;)");
    if (next == std::string_view::npos || is_comment_line(rest.substr(next, 8))) break;
    // Spaces before a line's first value stay, so that an error's column is right.
    const std::size_t spaces = indent_of(rest.substr(0, next));
    if (in_list_ && rest[next] == ']') {
      in_list_ = false;
      rest.remove_prefix(next + 1);
      continue;
    }
    first_line_ = line.number;
    if (rest[next] != '{' && rest[next] != '[') {
      sink({line.number, rest.substr(next - spaces)});
      break;
    }
    may_be_list_ = !in_list_ && rest[next] == '[';
    const bool opens_the_list = may_be_list_ && rest.size() == line.text.size();
    if (!opens_the_list && ++items > kMostItemsOnALine) {
      in_list_ = false;
      sink({line.number, too_many_items()});
      break;
    }
    indent_ = spaces;
    is_spread_ = rest.find_first_not_of(kSpaces, next + 1) == std::string_view::npos;
    rest = take(rest.substr(next - spaces), sink);
    // Whoever sent an object that breaks off in mid-value may be waiting for its answer.
    if (breaks_off(open_, value_)) end_value(sink);
  }
  return true;
}

void JsonLines::finish(const Sink& sink) {
  if (std::exchange(in_list_, false) && open_.empty()) sink({first_line_, "["});
  end_value(sink);
}

// Rather than begin the next item after a damaged one.
bool JsonLines::continues(std::string_view line) const {
  const std::size_t indent = line.find_first_not_of(kSpaces);
  if (indent == std::string_view::npos || indent > indent_) return true;
  if (line[indent] != '{') return is_spread_ || (!is_letter(line[indent]) && line[indent] != '(');
  const std::string_view held = trim(value_);
  return open_.ends_with('[') && (held.ends_with('[') || held.ends_with("},"));
}

// Gives what is left of `text` after the value's end.
std::string_view JsonLines::take(std::string_view text, const Sink& sink) {
  std::size_t end = 0;
  do {
    const std::size_t mark = find_json_mark(text, end);
    if (mark == text.size()) {
      end = mark;
      break;
    }
    if (open_.size() == 1 && std::exchange(may_be_list_, false) && text[mark] == '{') {
      in_list_ = true;
      open_.clear();
      value_.clear();
      return text.substr(end);
    }
    if (text[mark] == '{' || text[mark] == '[') open_ += text[mark];
    if (text[mark] == '}' || text[mark] == ']') open_.pop_back();
    end = mark + 1;
  } while (!open_.empty() && open_.size() <= kLongestItem);
  if (value_.size() <= kLongestItem) value_ += text.substr(0, end);
  if (open_.empty() || open_.size() > kLongestItem) end_value(sink);
  return text.substr(end);
}

void JsonLines::end_value(const Sink& sink) {
  open_.clear();
  if (value_.empty()) return;
  const std::string text = std::exchange(value_, {});
  sink(text.size() > kLongestItem ? JsonText{first_line_, too_long()}
                                  : JsonText{first_line_, text});
}

}  // namespace quadrille
