#include "mines/formats/document.h"

namespace quadrille::mines {

const Layout* layout_in(const Document& document) {
  if (const auto* board = std::get_if<Board>(&document)) return &board->layout;
  if (const auto* replay = std::get_if<Replay>(&document)) return &replay->end.setup->deal->layout;
  return nullptr;
}

std::optional<Pos> start_in(const Document& document) {
  if (const auto* board = std::get_if<Board>(&document)) return board->start;
  if (const auto* replay = std::get_if<Replay>(&document)) return replay->end.setup->deal->start;
  return std::nullopt;
}

Position position_in(const Document& document) {
  if (const auto* position = std::get_if<Position>(&document)) return *position;
  if (const auto* replay = std::get_if<Replay>(&document)) return replay->end.seen;
  const auto& [layout, start] = std::get<Board>(document);
  if (!start) return {Grid(layout.size(), Face::kCovered), layout.mines()};
  return Game::apply(Game::start(*setup_of({*start, layout})), {Action::kOpen, *start})->seen;
}

std::unexpected<Error> cut_off(std::string_view format) {
  return fail("mines.cut_off", "the {format} file is cut off", {{"format", format}});
}

std::unexpected<Error> damaged(std::string_view format, std::string_view cause) {
  return fail("mines.damaged", "the {format} file is damaged: {cause}",
              {{"format", format}, {"cause", cause}});
}

}  // namespace quadrille::mines
