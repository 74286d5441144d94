#include <algorithm>

#include "core/text.h"
#include "omok/formats/sgf.h"

namespace quadrille::omok {
namespace {

using Properties = std::vector<Property>;

// The tree as written, before any property is given a meaning.
struct RawNode {
  std::size_t parent = 0;
  std::size_t moves_before = 0;
  bool has_move = false;
  int line = 0;
  Properties properties;
};

bool is_move(const Property& property) { return property.name == "B" || property.name == "W"; }

class TreeParser {
 public:
  explicit TreeParser(std::string_view text) : text_(text) {}

  // The first node is a placeholder that the game's root hangs from.
  Result<std::vector<RawNode>> parse() {
    std::vector<std::size_t> forks;
    while (skip_spaces()) {
      if (is_letter(text_.front()) && current_ != 0) {
        if (const auto read = read_property(); !read) return at_line(line_, read.error());
        continue;
      }
      const std::string_view next = character_at(text_, 0);
      take();
      if (next == ";") {
        nodes_.push_back({.parent = current_, .moves_before = moves(), .line = line_});
        current_ = nodes_.size() - 1;
      } else if (next == "(") {
        forks.push_back(current_);
        if (forks.size() > kDeepestVariation + 1) return too_deep();
      } else if (next == ")" && !forks.empty() && current_ != 0) {
        current_ = forks.back();
        forks.pop_back();
        if (forks.empty()) return std::move(nodes_);
      } else {
        return at_line(line_, unexpected(next).error());
      }
    }
    return at_line(line_, cut_off(moves()).error());
  }

 private:
  [[nodiscard]] std::size_t moves() const {
    const RawNode& node = nodes_[current_];
    return node.moves_before + (node.has_move ? 1 : 0);
  }

  [[nodiscard]] std::unexpected<Error> unexpected(std::string_view text) const {
    return at_move(
        static_cast<int>(moves()) + 1,
        fail("omok.bad_sgf", "\"{text}\" is out of place in SGF", {{"text", text}}).error());
  }

  static std::unexpected<Error> too_deep() {
    return fail("omok.too_deep", "variations are nested more than {limit} deep",
                {{"limit", kDeepestVariation}});
  }

  char take() {
    const char c = text_.front();
    text_.remove_prefix(1);
    if (c == '\n' && !text_.empty()) ++line_;
    return c;
  }

  // Returns whether anything is left.
  bool skip_spaces() {
    while (!text_.empty() && is_space(text_.front())) take();
    return !text_.empty();
  }

  std::optional<std::string> read_value() {
    std::string value;
    for (take(); !text_.empty();) {
      const char c = take();
      if (c == ']') return value;
      if (c != '\\') {
        value += c;
      } else if (!text_.empty()) {
        if (const char escaped = take(); escaped != '\n') value += escaped;
      }
    }
    return std::nullopt;
  }

  Result<void> read_property() {
    std::string word;
    while (!text_.empty() && is_letter(text_.front())) word += take();
    Property property{.name = short_name(word)};
    while (skip_spaces() && text_.front() == '[') {
      auto value = read_value();
      if (!value) return cut_off(moves());
      property.values.push_back(*std::move(value));
    }
    if (property.values.empty()) return text_.empty() ? cut_off(moves()) : unexpected(word);
    nodes_[current_].has_move |= is_move(property);
    nodes_[current_].properties.push_back(std::move(property));
    return {};
  }

  // Old files spell names out, as in "AddBlack"; typed ones may have no capitals at all.
  static std::string short_name(std::string word) {
    const auto is_small = [](char c) { return c == to_lower(c); };
    if (std::ranges::all_of(word, is_small)) {
      for (char& c : word) c = static_cast<char>(c - 'a' + 'A');
    }
    std::erase_if(word, is_small);
    return word;
  }

  std::string_view text_;
  int line_ = 1;
  std::vector<RawNode> nodes_{1};
  std::size_t current_ = 0;
};

Result<Pos> read_point(std::string_view value, Size size) {
  value = trim(value);
  if (value.size() != 2 || !std::ranges::all_of(value, is_letter)) {
    return fail("omok.bad_sgf", "\"{text}\" is not an SGF point", {{"text", value}});
  }
  const Pos at{.col = to_lower(value[0]) - 'a', .row = to_lower(value[1]) - 'a'};
  if (size.contains(at)) return at;
  return fail("omok.off_board", "{point} is off the {size} board",
              {{"point", value}, {"size", to_text(size)}});
}

// Each value is a point, or a rectangle such as "aa:cc".
Result<void> read_stones(const Property& property, Size size, std::vector<Point>& stones) {
  for (const std::string& value : property.values) {
    const std::vector<std::string_view> corners = split(value, ':');
    const auto first = read_point(corners.front(), size);
    const auto last = read_point(corners.back(), size);
    if (!first || !last) return pass_on(first ? last : first);
    for (int row = first->row; row <= last->row; ++row) {
      for (int col = first->col; col <= last->col; ++col) stones.push_back(point_at({col, row}));
    }
    if (std::cmp_greater(stones.size(), size.area())) break;  // A point is repeated: refused later.
  }
  return {};
}

Color color_of(char letter) { return to_lower(letter) == 'w' ? Color::kWhite : Color::kBlack; }

Result<void> read_move(const Property& property, Size size, Node& node) {
  if (node.color)
    return fail("omok.bad_sgf", "\"{text}\" is a second move in one node",
                {{"text", property.name}});
  node.color = color_of(property.name.front());
  const std::string_view value = trim(property.values.front());
  if (value.empty() || (value == "tt" && size.width < 20)) return {};  // A pass.
  const auto at = read_point(value, size);
  if (!at) return pass_on(at);
  node.move = point_at(*at);
  return {};
}

Result<void> interpret(const Property& property, bool before_moves, Node& node,
                       Document& document) {
  const std::string& name = property.name;
  const std::string& value = property.values.front();
  Setup& setup = document.setup;
  if (is_move(property)) return read_move(property, setup.size(), node);
  if ((name == "AB" || name == "AW") && before_moves) {
    return read_stones(property, setup.size(), setup.stones[color_of(name[1])]);
  }
  if (name == "AB" || name == "AW" || name == "AE") {
    return fail("omok.bad_sgf", "\"{text}\" changes the board during the game", {{"text", name}});
  }
  if (name == "PL" && before_moves && !value.empty()) {
    setup.turn = color_of(value.front());
  } else if (name == "PB" || name == "PW") {
    document.players[color_of(name[1])] = trim(value);
  } else if (name == "C") {
    node.comment += value;
  } else if (!std::ranges::contains(words("GM FF CA SZ RU AP"), name)) {
    node.properties.push_back(property);
  }
  return {};
}

Result<Setup> read_setup(const Properties& root, const ReadOptions& options) {
  Setup setup = options.setup();
  for (const auto& [name, values] : root) {
    std::string value(trim(values.front()));
    if (name == "SZ") {
      std::ranges::replace(value, ':', 'x');
      const auto side = parse_side(value);
      if (!side) return pass_on(side);
      setup.side = *side;
    } else if (name == "RU" && !options.overrule) {
      // Go editors write rule sets of their own, which say nothing about this game.
      const auto coded = parse_int(value).and_then(rule_of_code);
      setup.rule = coded.value_or(parse_rule(value).value_or(setup.rule));
    }
  }
  return setup;
}

// The first move of the main line says who begins.
void settle_turn(Document& document) {
  Setup& setup = document.setup;
  const auto line = document.main_line();
  const auto first =
      std::ranges::find_if(line, [](const Node* node) { return node->move.has_value(); });
  if (first != line.end()) setup.turn = (*first)->color;
  if (const auto usual = turn_from_counts(setup); usual && setup.turn == *usual) setup.turn.reset();
}

Result<Document> build(const std::vector<RawNode>& raw, const ReadOptions& options) {
  const auto setup = read_setup(raw[1].properties, options);
  if (!setup) return pass_on(setup);
  Document document{.setup = *setup};
  std::vector<std::size_t> placed(raw.size());
  for (std::size_t i = 1; i < raw.size(); ++i) {
    Node node;
    for (const Property& property : raw[i].properties) {
      if (auto done = interpret(property, raw[i].moves_before == 0, node, document); !done) {
        done.error().line = raw[i].line;
        return at_move(static_cast<int>(raw[i].moves_before) + 1, done.error());
      }
    }
    if (i == 1 && !node.color) {
      document.nodes.front() = std::move(node);
    } else {
      placed[i] = document.add_child(placed[raw[i].parent], std::move(node));
    }
  }
  settle_turn(document);
  return document;
}

}  // namespace

std::size_t SgfScanner::scan(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (in_value_) {
      scan_value(c);
    } else if (c == '[') {
      in_value_ = true;
    } else if (is_letter(c)) {
      if (name_.size() < 3) name_ += to_lower(c);
    } else if (c == '(') {
      ++depth_;
    } else if (c == ')' && --depth_ == 0) {
      return i + 1;
    }
  }
  return text.size();
}

void SgfScanner::scan_value(char c) {
  if (std::exchange(skip_next_, false)) return;
  if (c == ']') {
    in_value_ = false;
    // In these code pages the second byte of a character may look like "]" or "\".
    const std::string charset = std::exchange(name_, "") == "ca" ? to_lower(charset_) : "";
    for (const std::string_view family : {"jis", "932", "gb", "936", "big5", "950"}) {
      double_byte_ = double_byte_ || charset.contains(family);
    }
    return;
  }
  skip_next_ = c == '\\' || (double_byte_ && static_cast<unsigned char>(c) > 0x80);
  if (name_ == "ca" && !is_space(c) && charset_.size() < 40) charset_ += c;
}

Result<Document> read_sgf(std::string_view bytes, const ReadOptions& options) {
  SgfScanner scanner;
  scanner.scan(bytes);
  const bool declares =
      !scanner.charset().empty() && !to_lower(scanner.charset()).starts_with("utf");
  const auto text = decode(bytes, declares ? scanner.charset() : options.charset, options);
  if (!text) return pass_on(text);
  const auto raw = TreeParser(*text).parse();
  if (!raw) return pass_on(raw);
  return build(*raw, options);
}

}  // namespace quadrille::omok
