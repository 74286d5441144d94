#include <algorithm>
#include <vector>

#include "core/text.h"
#include "omok/formats/names.h"
#include "omok/formats/sgf.h"

namespace quadrille::omok {
namespace {

std::string sgf_point(Point point) {
  const Pos at = pos_of(point);
  return {static_cast<char>('a' + at.col), static_cast<char>('a' + at.row)};
}

std::string_view letter_of(Color color) { return color == Color::kBlack ? "B" : "W"; }

void write_property(std::string& out, std::string_view name, std::string_view value) {
  if (value.empty()) return;
  out += name;
  add_sgf_value(out, value);
}

void write_header(std::string& out, const Document& document, BoardResult result) {
  const Setup& setup = document.setup;
  out += concat("GM[4]FF[4]CA[UTF-8]SZ[", setup.side, "]RU[", name_of(setup.rule), ']');
  for (const Color color : kColors) {
    write_property(out, concat('P', letter_of(color)), document.players[color]);
    if (!setup.stones[color].empty()) out += concat('A', letter_of(color));
    for (const Point point : setup.stones[color]) add_sgf_value(out, sgf_point(point));
  }
  if (setup.turn) out += concat("PL[", letter_of(*setup.turn), ']');
  if (document.end && !states_result(document)) {
    write_property(out, "RE", sgf_result(result, document.end->reason));
  }
}

void write_node(std::string& out, const Document& document, const Node& node) {
  if (node.color) {
    out += letter_of(*node.color);
    add_sgf_value(out, node.move ? sgf_point(*node.move) : "");
  }
  out += document.text(node.properties);
  write_property(out, "C", document.text(node.comment));
}

}  // namespace

bool states_result(const Document& document) {
  return std::ranges::any_of(document.main_line(), [&](const Node& node) {
    return document.text(node.properties).contains("RE[");
  });
}

std::string write_sgf(const Document& document, BoardResult result) {
  const std::vector<Node>& nodes = document.nodes;
  // A first child comes right after its parent, so any other shows that there are several.
  std::vector<bool> forks(nodes.size());
  for (std::size_t i = 1; i < nodes.size(); ++i) {
    if (nodes[i].parent != i - 1) forks[nodes[i].parent] = true;
  }

  std::string out = "(;";
  write_header(out, document, result);
  write_node(out, document, nodes.front());
  std::vector<std::size_t> open;  // The first node of each variation that has not ended.
  for (std::size_t i = 1; i < nodes.size(); ++i) {
    for (; !open.empty() && open.back() > nodes[i].parent; open.pop_back()) out += ')';
    if (forks[nodes[i].parent]) {
      out += "\n(";
      open.push_back(i);
    }
    out += ';';
    write_node(out, document, nodes[i]);
  }
  out.append(open.size() + 1, ')');
  return out;
}

void add_sgf_value(std::string& out, std::string_view value) {
  out += '[';
  for (const char c : value) {
    if (c == ']' || c == '\\') out += '\\';
    out += c;
  }
  out += ']';
}

std::string write_sgf_marks(std::span<const Mark> marks) {
  std::string shapes;
  for (const auto& [name, sign] : kShapeProperties) {
    std::string values;
    for (const Mark& mark : marks) {
      if (mark.sign == sign) add_sgf_value(values, sgf_point(mark.point));
    }
    if (!values.empty()) shapes += concat(name, values);
  }
  for (const Mark& mark : marks) {
    const auto is_drawn = [&](const auto& shape) { return shape.second == mark.sign; };
    if (std::ranges::none_of(kShapeProperties, is_drawn))
      add_sgf_label(shapes, mark.point, mark.sign);
  }
  return shapes;
}

void add_sgf_label(std::string& properties, Point point, std::string_view label) {
  if (!properties.contains("LB[")) properties += "LB";
  add_sgf_value(properties, concat(sgf_point(point), ':', label));
}

}  // namespace quadrille::omok
