#include "omok/formats/document.h"

#include <bit>

#include "core/text.h"

namespace quadrille::omok {

Document Document::of_line(const Setup& setup, std::span<const Point> moves) {
  Document document{.setup = setup};
  Color color = setup.turn.value_or(turn_from_counts(setup).value_or(Color::kBlack));
  for (std::size_t last = 0; const Point point : moves) {
    last = document.add_child(last, {.move = point, .color = color});
    color = opponent(color);
  }
  return document;
}

Document Document::of_game(const Setup& setup, const State& state,
                           std::span<const std::string> players) {
  Document document = of_line(setup, state.moves);
  document.setup.swap2 = false;  // Files hold the stones, not who chose which color.
  for (const Color color : kColors) {
    const auto seat = state.opening.holder(color);
    if (seat && players.size() == kColors.size())
      document.players[color] = players[std::to_underlying(*seat)];
  }
  return document;
}

std::size_t Document::add_child(std::size_t parent, Node node) {
  nodes[parent].children.push_back(nodes.size());
  nodes.push_back(std::move(node));
  return nodes.size() - 1;
}

std::vector<const Node*> Document::main_line() const {
  std::vector line{&nodes.front()};
  while (!line.back()->children.empty()) line.push_back(&nodes[line.back()->children.front()]);
  return line;
}

Result<State> Document::play_out() const {
  Result<State> state = play_stones(setup, {});
  if (!state) return state;
  for (const Node* node : main_line()) {
    if (!node->move) continue;
    const int number = static_cast<int>(state->moves.size()) + 1;
    if (node->color == state->to_move) {
      state = Game::apply(*std::move(state), *node->move);
    } else {
      state = fail("omok.out_of_turn", "it is {color}'s turn, and nobody may pass",
                   {{"color", name_of(state->to_move)}});
    }
    if (!state) return at_move(number, state.error());
  }
  return state;
}

void Document::for_each_text(const std::function<void(std::string&)>& visit) {
  for (std::string& name : players) visit(name);
  for (Node& node : nodes) {
    visit(node.comment);
    for (Property& property : node.properties) {
      for (std::string& value : property.values) visit(value);
    }
  }
}

bool is_utf8(std::string_view text) {
  int owed = 0;
  for (const char c : text) {
    if (is_utf8_continuation(c) != (owed > 0)) return false;
    const int length = std::countl_one(static_cast<unsigned char>(c));
    if (length > 4 || c == '\xC0' || c == '\xC1') return false;
    owed = owed > 0 ? owed - 1 : std::max(length - 1, 0);
  }
  return owed == 0;
}

Result<std::string> decode(std::string_view bytes, const std::string& charset,
                           const ReadOptions& options) {
  if (charset.empty() || is_utf8(bytes)) return std::string(bytes);
  if (options.to_utf8) return options.to_utf8(bytes, charset);
  return fail("omok.needs_decoding", "the file is in {charset}, and must be decoded first",
              {{"charset", charset}});
}

std::unexpected<Error> cut_off(std::size_t whole_moves) {
  return at_move(static_cast<int>(whole_moves) + 1,
                 fail("omok.cut_off", "the record breaks off here").error());
}

}  // namespace quadrille::omok
