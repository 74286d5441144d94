#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "omok/game.h"

namespace quadrille::omok {

// An SGF property that means nothing to the game but is kept for writing, such as DT or LB.
struct Property {
  std::string name;
  std::vector<std::string> values;
};

struct Node {
  std::optional<Point> move;   // None at the root, and for a pass or a node that only comments.
  std::optional<Color> color;  // Of the move or the pass.
  std::string comment;
  std::optional<int> milliseconds;
  std::vector<Property> properties;
  std::vector<std::size_t> children;  // The first continues the main line.
};

// One game as a file holds it, with its variations and comments. The tree is a flat list, so that
// no depth of nesting can overflow a stack.
struct Document {
  Setup setup;
  ByColor<std::string> players;
  std::vector<Node> nodes{1};  // The root comes first.

  [[nodiscard]] static Document of_line(const Setup& setup, std::span<const Point> moves);
  // `players` are in the order of their seats.
  [[nodiscard]] static Document of_game(const Setup& setup, const State& state,
                                        std::span<const std::string> players);

  // Returns the new node's index.
  std::size_t add_child(std::size_t parent, Node node);

  // The nodes of the main line, from the root.
  [[nodiscard]] std::vector<const Node*> main_line() const;
  // Plays the main line by the rules.
  [[nodiscard]] Result<State> play_out() const;

  // Calls `visit` with every name, comment and property value.
  void for_each_text(const std::function<void(std::string&)>& visit);
};

// What a reader assumes where a file is silent.
struct ReadOptions {
  int side = 15;
  Rule rule = Rule::kFreestyle;
  bool overrule = false;  // Use `rule` even where the file names another.
  // Whether one game may be spread over several lines of move text. That means looking ahead, which
  // a program that converses line by line cannot wait for.
  bool joins_lines = true;
  std::string charset;  // Of text that is not UTF-8 and declares nothing.
  // Code pages and JSON are the applications' business.
  std::function<Result<std::string>(std::string_view bytes, const std::string& charset)> to_utf8;
  std::function<Result<Document>(std::string_view json, const ReadOptions&)> from_json;

  [[nodiscard]] Setup setup() const { return {.side = side, .rule = rule}; }
};

[[nodiscard]] bool is_utf8(std::string_view text);

// `bytes` in UTF-8. They are left alone if they are that already, or if no charset is known.
[[nodiscard]] Result<std::string> decode(std::string_view bytes, const std::string& charset,
                                         const ReadOptions& options);

[[nodiscard]] std::unexpected<Error> cut_off(std::size_t whole_moves);

}  // namespace quadrille::omok
