#include "omok/formats/study.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "omok/formats/names.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

constexpr std::string_view kPass = "pass";

Color first_to_move(const Setup& setup) { return Game::start(setup).to_move; }

bool sets_up_stones(std::string_view properties) {
  return properties.contains("AB[") || properties.contains("AW[") || properties.contains("AE[");
}

std::string move_of(const Node& node, Color to_move, Size size) {
  if (!node.color) return "";
  const std::string move = node.move ? to_text(*node.move, size) : std::string(kPass);
  return node.color == to_move ? move : concat(name_of(*node.color), ':', move);
}

// What is no stone and no pass, as an opening's choice, makes a node without a move.
Node node_of(std::string_view move, Color to_move, Size size) {
  if (const std::size_t colon = move.find(':'); colon != std::string_view::npos) {
    const auto color = parse_color(move.substr(0, colon));
    if (!color) return {};
    to_move = *color;
    move.remove_prefix(colon + 1);
  }
  if (move == kPass) return {.color = to_move};
  const auto point = parse_point(move, size);
  return point ? Node{.move = *point, .color = to_move} : Node{};
}

// SGF has no such move, so it becomes a label.
std::optional<Point> offered_in(std::string_view move, Size size) {
  if (!move.starts_with(kOffered)) return std::nullopt;
  const auto point = parse_point(move.substr(kOffered.size()), size);
  return point ? std::optional(*point) : std::nullopt;
}

}  // namespace

Study study_of(const Document& document, BoardResult result) {
  struct Place {
    int node;
    int depth;
    Color to_move;
  };
  const Size size = document.setup.size();
  Study study{.depths = {0}, .moves = {""}};
  std::map<int, Study::Note> notes;
  std::vector<Place> places;  // Of each node of the document.
  for (const Node& node : document.nodes) {
    std::string properties(document.text(node.properties));
    const std::vector<Mark> marks = take_sgf_marks(properties, size);
    Place place = places.empty() ? Place{0, 0, first_to_move(document.setup)} : places[node.parent];
    if (node.color || sets_up_stones(properties)) {
      study.moves.push_back(move_of(node, place.to_move, size));
      place = {static_cast<int>(study.depths.size()), place.depth + 1,
               node.color ? opponent(*node.color) : place.to_move};
      study.depths.push_back(place.depth);
    }
    places.push_back(place);

    const std::string_view comment = document.text(node.comment);
    if (comment.empty() && marks.empty() && properties.empty()) continue;
    Study::Note& note = notes[place.node];
    note.comment += concat(note.comment.empty() || comment.empty() ? "" : "\n", comment);
    note.marks.append_range(marks);
    note.properties += properties;
  }
  if (document.end && !states_result(document))
    notes[0].properties += concat("RE[", sgf_result(result, document.end->reason), ']');
  for (auto& [node, note] : notes) {
    note.node = node;
    study.notes.push_back(std::move(note));
  }
  return study;
}

Result<Document> document_of(const Setup& setup, const Study& study) {
  const auto malformed = [] { return fail("omok.bad_study", "the study's tree is damaged"); };
  if (study.depths.size() != study.moves.size()) return malformed();
  Document document = Document::of_start(setup);
  // The last node at each depth, and who moves after it.
  std::vector<std::pair<std::uint32_t, Color>> line{{0, first_to_move(setup)}};
  std::map<int, Point> offers;
  for (std::size_t i = 1; i < study.moves.size(); ++i) {
    if (study.depths[i] < 1 || study.depths[i] > std::ssize(line)) return malformed();
    line.resize(study.depths[i]);
    const auto [parent, to_move] = line.back();
    Node node = node_of(study.moves[i], to_move, setup.size());
    node.parent = parent;
    if (const auto point = offered_in(study.moves[i], setup.size()))
      offers[static_cast<int>(i)] = *point;
    line.emplace_back(document.add(node), node.color ? opponent(*node.color) : to_move);
  }
  for (const Study::Note& note : study.notes) {
    if (note.node < 0 || note.node >= std::ssize(document.nodes)) return malformed();
    Node& node = document.nodes[note.node];
    document.edit(node.comment) = note.comment;
    std::vector<Mark> marks = note.marks;
    if (const auto offer = offers.extract(note.node)) marks.push_back({offer.mapped(), "5"});
    document.edit(node.properties) = note.properties + write_sgf_marks(marks);
  }
  for (const auto& [node, point] : offers)
    add_sgf_label(document.edit(document.nodes[node].properties), point, "5");
  return document;
}

}  // namespace quadrille::omok
