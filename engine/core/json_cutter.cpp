#include "core/json_cutter.h"

#include <utility>

#include "core/remark.h"

namespace quadrille {
namespace {

bool opens_list_of_objects(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const std::size_t next = text.find_first_not_of(kSpaces, 1);
  return next == std::string_view::npos || text[next] == '{' || text[next] == ']';
}

}  // namespace

std::unexpected<Error> too_many_items() {
  return fail("input.too_many_items", "a line holds more than the limit of {limit} items",
              {{"limit", kMostItemsOnALine}});
}

bool JsonCutter::wants(std::string_view line) const {
  return depth_ > 0 || in_list_ || trim(line).starts_with('{') || opens_list_of_objects(trim(line));
}

void JsonCutter::read_line(const Line& line, Findings<std::string>& out) {
  // Printers indent all but an object's outer braces, so one that is damaged costs no other.
  if (line.text.starts_with('{')) end_object(out);
  std::string_view rest = line.text;
  if (depth_ > 0) {
    rest = read_object(rest, out);
    if (line.text.starts_with('}')) end_object(out);
  } else if (is_remark(rest)) {
    return;
  }
  int items = 0;
  for (rest = past_punctuation(rest); !rest.empty(); rest = past_punctuation(rest)) {
    if (++items > kMostItemsOnALine) {
      out.push_back({line.number, too_many_items()});
      in_list_ = false;
      return;
    }
    first_line_ = line.number;
    // Only a bare brace goes on, since whoever sent a broken line may be waiting for its answer.
    const std::string_view begun = rest.substr(rest.find_first_not_of(kSpaces));
    const bool goes_on = begun[0] == '{' && begun.find_first_not_of(kSpaces, 1) == begun.npos;
    if (goes_on || (in_list_ && begun[0] == '{')) {
      rest = read_object(rest, out);
      if (!goes_on) end_object(out);
    } else {
      rest = rest.substr(0, rest.find_last_not_of(" \t") + 1);
      if (rest.ends_with("},")) rest.remove_suffix(1);
      out.push_back({line.number, std::string(std::exchange(rest, {}))});
    }
  }
}

void JsonCutter::finish(Findings<std::string>& out) {
  if (std::exchange(in_list_, false) && depth_ == 0) out.push_back({first_line_, "["});
  end_object(out);
}

// Leaves the spaces before an object, so that an error's column is right.
std::string_view JsonCutter::past_punctuation(std::string_view text) {
  for (;;) {
    const std::size_t next = text.find_first_not_of(kSpaces);
    if (next == std::string_view::npos) return {};
    if (in_list_ ? text[next] == ']' : opens_list_of_objects(text.substr(next))) {
      in_list_ = !in_list_;
    } else if (text[next] != ',') {
      return text;
    }
    text.remove_prefix(next + 1);
  }
}

// Gives what is left of `text` after the object's end.
std::string_view JsonCutter::read_object(std::string_view text, Findings<std::string>& out) {
  const std::size_t end = object_end(text);
  if (object_.size() <= kLongestItem) {
    if (!object_.empty()) object_ += '\n';
    object_ += text.substr(0, end);
  }
  if (depth_ == 0) end_object(out);
  return text.substr(end);
}

std::size_t JsonCutter::object_end(std::string_view text) {
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') in_string = !in_string;
    if (in_string) {
      if (text[i] == '\\') ++i;
    } else if (text[i] == '{') {
      ++depth_;
    } else if (text[i] == '}' && --depth_ == 0) {
      return i + 1;
    }
  }
  return text.size();
}

void JsonCutter::end_object(Findings<std::string>& out) {
  depth_ = 0;
  if (object_.empty()) return;
  std::string text = std::exchange(object_, {});
  out.push_back({first_line_,
                 text.size() > kLongestItem ? Result<std::string>(too_long()) : std::move(text)});
}

}  // namespace quadrille
