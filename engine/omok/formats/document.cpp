#include "omok/formats/document.h"

#include <algorithm>

#include "core/text.h"
#include "omok/formats/names.h"

namespace quadrille::omok {

Document Document::of_start(Setup setup) {
  const bool had_opening = std::exchange(setup.opening, Procedure::kFree) != Procedure::kFree;
  return {.setup = std::move(setup), .had_opening = had_opening};
}

Document Document::of_line(const Setup& setup, std::span<const Point> moves) {
  Document document{.setup = setup};
  Color color = setup.turn.value_or(turn_from_counts(setup).value_or(Color::kBlack));
  document.nodes.reserve(moves.size() + 1);
  for (const Point point : moves) {
    document.add_move(point, color);
    color = opponent(color);
  }
  return document;
}

Document Document::of_game(const Setup& setup, const State& state,
                           std::span<const std::string> players,
                           const std::optional<Ending>& ending) {
  Document document = of_start(setup);
  for (Color color = Game::start(setup).to_move; const Move& turn : turns_of(state)) {
    const Point* point = std::get_if<Point>(&turn);
    document.add_move(point == nullptr ? std::nullopt : std::optional(*point), color);
    color = opponent(color);
  }
  if (ending && state.result == BoardResult::kOpen)
    document.end = {BoardResult::kDraw, ending->reason};
  for (const Color color : kColors) {
    const auto seat = state.opening.holder(color);
    if (!seat) continue;
    if (players.size() == kColors.size())
      document.players[color] = players[std::to_underlying(*seat)];
    if (document.end && ending->winner == seat) document.end->result = win_for(color);
  }
  return document;
}

std::uint32_t Document::add(const Node& node) {
  nodes.push_back(node);
  return static_cast<std::uint32_t>(nodes.size() - 1);
}

void Document::add_move(std::optional<Point> point, Color color) {
  add({.parent = static_cast<std::uint32_t>(nodes.size() - 1), .move = point, .color = color});
}

std::string_view Document::text(TextId id) const {
  if (id == TextId::kNone) return {};
  return texts[std::to_underlying(id) - 1];
}

std::string& Document::edit(TextId& id) {
  if (id == TextId::kNone) {
    texts.emplace_back();
    id = static_cast<TextId>(texts.size());
  }
  return texts[std::to_underlying(id) - 1];
}

std::span<const Node> Document::main_line() const {
  std::size_t length = 1;
  while (length < nodes.size() && nodes[length].parent == length - 1) ++length;
  return std::span(nodes).first(length);
}

Result<State> Document::play_out() const {
  Result<State> state = play_stones(setup, {});
  if (!state) return state;
  for (const Node& node : main_line()) {
    // Where the rules have no pass, files still use one to hang a comment on.
    if (!node.move && node.color == state->to_move && may_pass(*state))
      state = Game::apply(*std::move(state), Choice::kPass);
    if (!node.move) continue;
    const int number = static_cast<int>(state->moves.size()) + 1;
    if (node.color == state->to_move) {
      state = Game::apply(*std::move(state), *node.move);
    } else {
      state =
          fail("omok.out_of_turn", "it is {color}'s turn", {{"color", name_of(state->to_move)}});
    }
    if (!state) return at_move(number, state.error());
  }
  return state;
}

BoardResult Document::result_in(const State& state) const {
  if (state.result != BoardResult::kOpen || !end) return state.result;
  return end->result == BoardResult::kOpen ? win_for(opponent(state.to_move)) : end->result;
}

bool Document::is_garbled() const {
  const auto is_sound = [](std::string_view text) {
    return is_utf8(text) && !text.contains("\uFFFD");
  };
  return !std::ranges::all_of(players, is_sound) || !std::ranges::all_of(texts, is_sound);
}

Result<std::string> decode(std::string_view bytes, const std::string& charset,
                           const ReadOptions& options) {
  if (charset.empty() || is_utf8(bytes) || !options.to_utf8) return std::string(bytes);
  return options.to_utf8(bytes, code_page_named(charset));
}

std::unexpected<Error> cut_off(std::size_t whole_moves) {
  return at_move(static_cast<int>(whole_moves) + 1,
                 fail("omok.cut_off", "the record breaks off here").error());
}

std::unexpected<Error> too_deep() {
  return fail("omok.too_deep", "variations are nested more than {limit} deep",
              {{"limit", kDeepestVariation}});
}

}  // namespace quadrille::omok
