#include <algorithm>
#include <array>

#include "core/text.h"
#include "omok/formats/names.h"
#include "omok/formats/sgf.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

// The writer makes its own of these, or leaves them out.
constexpr std::array<std::string_view, 6> kNotKept{"GM", "FF", "CA", "SZ", "RU", "AP"};

// Returns whether anything is left.
bool skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return !text.empty();
}

std::unexpected<Error> out_of_place(std::string_view text) {
  return fail("omok.bad_sgf", "\"{text}\" is out of place in SGF", {{"text", text}});
}

// Old files spell names out, as in "AddBlack"; typed ones may have no capitals at all.
std::string short_name(std::string name) {
  const auto is_small = [](char c) { return c == to_lower(c); };
  if (std::ranges::all_of(name, is_small)) {
    for (char& c : name) c = static_cast<char>(c - 'a' + 'A');
  }
  std::erase_if(name, is_small);
  return name;
}

// Takes the next "[value]" from `text`. None if there is none, or if the text ends inside it.
std::optional<std::string> take_value(std::string_view& text) {
  std::string_view rest = text;
  if (!skip_spaces(rest) || rest.front() != '[') return std::nullopt;
  std::string value;
  for (std::size_t i = 1; i < rest.size(); ++i) {
    if (rest[i] == ']') {
      text = rest.substr(i + 1);
      return value;
    }
    const bool is_escaped = rest[i] == '\\' && i + 1 < rest.size();
    if (is_escaped) ++i;
    if (!is_escaped || rest[i] != '\n') value += rest[i];
  }
  return std::nullopt;
}

struct Property {
  std::string name;
  std::string value;        // The first.
  std::string_view values;  // All of them as written, for take_value.

  [[nodiscard]] bool is_move() const { return name == "B" || name == "W"; }
};

bool starts_property(std::string_view& text) { return skip_spaces(text) && is_letter(text[0]); }

// Takes a name and its values from `text`, after so many whole moves.
Result<Property> take_property(std::string_view& text, std::size_t moves) {
  const std::string word(text.begin(), std::ranges::find_if_not(text, is_letter));
  text.remove_prefix(word.size());
  const std::string_view values = text;
  std::optional<std::string> first = take_value(text);
  while (take_value(text)) {
  }
  if (std::string_view rest = text; skip_spaces(rest) ? rest.front() == '[' : !first) {
    text = text.substr(text.size());
    return cut_off(moves);
  }
  if (!first) return at_move(static_cast<int>(moves) + 1, out_of_place(word).error());
  return Property{short_name(word), *std::move(first),
                  values.substr(0, values.size() - text.size())};
}

Result<Pos> read_point(std::string_view value, Size size) {
  value = trim(value);
  if (value.size() != 2 || !std::ranges::all_of(value, is_letter)) {
    return fail("omok.bad_sgf", "\"{text}\" is not an SGF point", {{"text", value}});
  }
  const Pos at{.col = to_lower(value[0]) - 'a', .row = to_lower(value[1]) - 'a'};
  if (size.contains(at)) return at;
  return off_board(value, size);
}

// Each value is a point, or a rectangle such as "aa:cc".
Result<void> read_stones(std::string_view values, Size size, std::vector<Point>& stones) {
  while (const auto value = take_value(values)) {
    if (std::cmp_greater(stones.size(), size.area())) break;  // A point is repeated: refused later.
    const auto first = read_point(value->substr(0, value->find(':')), size);
    const auto last = read_point(value->substr(value->rfind(':') + 1), size);
    if (!first || !last) return pass_on(first ? last : first);
    const auto [top, bottom] = std::minmax(first->row, last->row);
    const auto [left, right] = std::minmax(first->col, last->col);
    for (int row = top; row <= bottom; ++row) {
      for (int col = left; col <= right; ++col) stones.push_back(point_at({col, row}));
    }
  }
  return {};
}

// None if the property is no mark, or names a point off the board.
std::optional<std::vector<Mark>> read_marks(Property property, Size size) {
  std::vector<Mark> marks;
  for (const auto& [name, sign] : kShapeProperties) {
    if (property.name != name) continue;
    std::vector<Point> points;
    if (!read_stones(property.values, size, points)) return std::nullopt;
    for (const Point point : points) marks.push_back({point, std::string(sign)});
    return marks;
  }
  if (property.name != "LB") return std::nullopt;
  while (const auto value = take_value(property.values)) {
    const std::size_t colon = value->find(':');
    const auto at = read_point(value->substr(0, colon), size);
    if (!at || colon == std::string::npos) return std::nullopt;
    marks.push_back({point_at(*at), value->substr(colon + 1)});
  }
  return marks;
}

Color color_of(char letter) { return to_lower(letter) == 'w' ? Color::kWhite : Color::kBlack; }

Result<void> read_move(const Property& property, Size size, Node& node) {
  if (node.color) {
    return fail("omok.bad_sgf", "\"{text}\" is a second move in one node",
                {{"text", property.name}});
  }
  node.color = color_of(property.name.front());
  const std::string_view value = trim(property.value);
  if (value.empty() || (value == "tt" && size.width < 20)) return {};  // A pass.
  const auto at = read_point(value, size);
  if (!at) return pass_on(at);
  node.move = point_at(*at);
  return {};
}

// Go editors write rule sets of their own, which say nothing about this game.
bool says_no_rule(std::string_view name) {
  constexpr std::string_view kNames =
      "japanese chinese aga nz new goe ing tromp-taylor jp cn gomoku omok none unknown ?";
  const std::string lower = to_lower(name);
  return lower.empty() || std::ranges::contains(words(kNames), words(lower).front());
}

// What has to be known of the first node before any of its properties has a meaning.
struct Root {
  Setup setup;
  bool has_move = false;
};

// Stops at a fault of syntax, which TreeReader then names.
Result<Root> read_root(std::string_view text, const ReadOptions& options) {
  Root root{.setup = options.setup()};
  text.remove_prefix(text.find(';') + 1);
  while (starts_property(text)) {
    const auto property = take_property(text, 0);
    if (!property) break;
    root.has_move |= property->is_move();
    std::string value(trim(property->value));
    if (property->name == "SZ") {
      std::ranges::replace(value, ':', 'x');
      const auto side = parse_side(value);
      if (!side) return pass_on(side);
      root.setup.side = *side;
    } else if (property->name == "RU" && !options.overrule) {
      const auto rule = rule_named(value);
      if (!rule && !says_no_rule(value)) return pass_on(parse_rule(value));
      root.setup.rule = rule.value_or(root.setup.rule);
    }
  }
  return root;
}

// The first move of the main line says who begins.
void settle_turn(Document& document) {
  Setup& setup = document.setup;
  const auto line = document.main_line();
  const auto first =
      std::ranges::find_if(line, [](const Node& node) { return node.move.has_value(); });
  if (first != line.end()) setup.turn = first->color;
  if (const auto usual = turn_from_counts(setup); usual && setup.turn == *usual) setup.turn.reset();
}

class TreeReader {
 public:
  TreeReader(std::string_view text, const Root& root)
      : text_(text), rest_(text), document_{.setup = root.setup}, root_is_due_(!root.has_move) {}

  Result<Document> read() && {
    do {
      if (const auto read = read_next(); !read) return at_line(line(), read.error());
    } while (!forks_.empty());
    settle_turn(document_);
    return std::move(document_);
  }

 private:
  struct Place {
    std::uint32_t node = 0;
    std::size_t moves = 0;  // Down to the node, its own included.
  };

  // That of the last thing read.
  [[nodiscard]] int line() const {
    const std::string_view read = text_.substr(0, text_.size() - rest_.size());
    return static_cast<int>(std::ranges::count(read, '\n')) + (read.ends_with('\n') ? 0 : 1);
  }

  Result<void> read_next() {
    if (!skip_spaces(rest_)) return cut_off(place_.moves);
    const std::string_view mark = character_at(rest_, 0);
    rest_.remove_prefix(mark.size());
    const bool opens_variation = std::exchange(after_bracket_, mark == "(");
    if (mark == ";") return read_node(opens_variation);
    if (mark == "(") {
      forks_.push_back(place_);
      if (forks_.size() > kDeepestVariation + 1) return too_deep();
    } else if (mark == ")" && !forks_.empty() && has_nodes_) {
      place_ = forks_.back();
      forks_.pop_back();
      on_main_line_ = on_main_line_ && opens_variation;
    } else {
      return at_move(static_cast<int>(place_.moves) + 1, out_of_place(mark).error());
    }
    return {};
  }

  Result<void> read_node(bool opens_variation) {
    if (has_nodes_ && !opens_variation && !starts_property(rest_)) return {};  // It says nothing.
    has_nodes_ = true;
    if (!std::exchange(root_is_due_, false)) place_.node = document_.add({.parent = place_.node});
    const std::size_t moves_before = place_.moves;
    while (starts_property(rest_)) {
      const auto property = take_property(rest_, place_.moves);
      if (!property) return pass_on(property);
      if (const auto done = interpret(*property, moves_before == 0 && on_main_line_); !done) {
        return at_move(static_cast<int>(moves_before) + 1, done.error());
      }
      if (property->is_move()) ++place_.moves;
    }
    return {};
  }

  Result<void> interpret(const Property& property, bool sets_up) {
    const std::string& name = property.name;
    Setup& setup = document_.setup;
    Node& node = document_.nodes[place_.node];
    if (auto end = property.is_move() && property.value.size() > 2 ? end_named(property.value)
                                                                   : std::nullopt) {
      if (end->result == BoardResult::kOpen) end->result = win_for(opponent(color_of(name[0])));
      if (on_main_line_) document_.end = std::move(end);
      return {};
    }
    if (name == "RE")
      document_.end = end_named(trim(property.value) == "0" ? "draw" : property.value);
    if (property.is_move()) return read_move(property, setup.size(), node);
    if ((name == "AB" || name == "AW") && sets_up) {
      return read_stones(property.values, setup.size(), setup.stones[color_of(name[1])]);
    }
    if ((name == "AB" || name == "AW" || name == "AE") && on_main_line_) {
      return fail("omok.bad_sgf", "\"{text}\" changes the board during the game", {{"text", name}});
    }
    if (name == "PL" && sets_up && !property.value.empty()) {
      setup.turn = color_of(property.value.front());
    } else if (name == "PB" || name == "PW") {
      document_.players[color_of(name[1])] = trim(property.value);
    } else if (name == "C") {
      document_.edit(node.comment) += property.value;
    } else if (!std::ranges::contains(kNotKept, name)) {
      std::string& kept = document_.edit(node.properties);
      kept += name;
      std::string_view values = property.values;
      while (const auto value = take_value(values)) add_sgf_value(kept, *value);
    }
    return {};
  }

  std::string_view text_;
  std::string_view rest_;
  Document document_;
  Place place_;
  std::vector<Place> forks_;
  bool root_is_due_;  // The file's first node is the document's root, unless it has a move.
  bool has_nodes_ = false;
  bool after_bracket_ = false;
  bool on_main_line_ = true;
};

}  // namespace

std::vector<Mark> take_sgf_marks(std::string& properties, Size size) {
  std::vector<Mark> marks;
  std::string others;
  for (std::string_view rest = properties; starts_property(rest);) {
    const auto property = take_property(rest, 0);
    if (!property) break;
    if (const auto found = read_marks(*property, size)) {
      marks.append_range(*found);
    } else {
      others += concat(property->name, property->values);
    }
  }
  properties = std::move(others);
  return marks;
}

Result<Document> read_sgf(std::string_view bytes, const ReadOptions& options) {
  SgfScanner scanner;
  scanner.scan(bytes);
  const bool declares =
      !scanner.charset().empty() && !to_lower(scanner.charset()).starts_with("utf");
  const auto text = decode(bytes, declares ? scanner.charset() : options.charset, options);
  if (!text) return pass_on(text);
  const auto root = read_root(*text, options);
  if (!root) return pass_on(root);
  return TreeReader(*text, *root).read();
}

}  // namespace quadrille::omok
