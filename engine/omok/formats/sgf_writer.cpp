#include <algorithm>
#include <ranges>

#include "core/text.h"
#include "omok/formats/sgf.h"

namespace quadrille::omok {
namespace {

std::string sgf_point(Point point) {
  const Pos at = pos_of(point);
  return {static_cast<char>('a' + at.col), static_cast<char>('a' + at.row)};
}

std::string_view letter_of(Color color) { return color == Color::kBlack ? "B" : "W"; }

void write_property(std::string& out, const Property& property) {
  out += property.name;
  for (const std::string& value : property.values) {
    out += '[';
    for (const char c : value) {
      if (c == ']' || c == '\\') out += '\\';
      out += c;
    }
    out += ']';
  }
}

void write_header(std::string& out, const Document& document) {
  const Setup& setup = document.setup;
  out += concat("GM[4]FF[4]CA[UTF-8]SZ[", setup.side, "]RU[", name_of(setup.rule), ']');
  for (const Color color : kColors) {
    if (!document.players[color].empty()) {
      write_property(out, {concat('P', letter_of(color)), {document.players[color]}});
    }
    Property stones{.name = concat('A', letter_of(color))};
    for (const Point point : setup.stones[color]) stones.values.push_back(sgf_point(point));
    if (!stones.values.empty()) write_property(out, stones);
  }
  if (setup.turn) out += concat("PL[", letter_of(*setup.turn), ']');
}

void write_node(std::string& out, const Node& node) {
  if (node.color)
    out += concat(letter_of(*node.color), '[', node.move ? sgf_point(*node.move) : "", ']');
  for (const Property& property : node.properties) write_property(out, property);
  if (!node.comment.empty()) write_property(out, {"C", {node.comment}});
}

}  // namespace

std::string write_sgf(const Document& document) {
  // What is still to be written, the next thing last. A step without a node closes a variation.
  struct Step {
    std::optional<std::size_t> node;
    bool opens = false;
  };
  std::vector<Step> steps{{}, {.node = 0, .opens = true}};
  std::string out;
  while (!steps.empty()) {
    const Step step = steps.back();
    steps.pop_back();
    if (!step.node) {
      out += ')';
      continue;
    }
    if (step.opens) out += out.empty() ? "(" : "\n(";
    out += ';';
    if (*step.node == 0) write_header(out, document);
    const Node& node = document.nodes[*step.node];
    write_node(out, node);
    const bool forks = node.children.size() > 1;
    for (const auto child : std::views::reverse(node.children)) {
      if (forks) steps.emplace_back();
      steps.push_back({.node = child, .opens = forks});
    }
  }
  return out;
}

void add_label(Node& node, Point point, std::string_view label) {
  if (node.properties.empty() || node.properties.back().name != "LB") {
    node.properties.push_back({.name = "LB"});
  }
  node.properties.back().values.push_back(concat(sgf_point(point), ':', label));
}

}  // namespace quadrille::omok
