#include "api/context.h"
#include "api/file_request.h"
#include "api/games.h"
#include "api/mines/json.h"
#include "mines/formats/reader.h"
#include "mines/generate/generator.h"

namespace quadrille::mines {
namespace {

Result<Json> opened(const Board& board) {
  return adopt_board(board.layout, board.start).transform([](const Setup& setup) {
    return Json{{"kind", "board"}, {"setup", format_setup(setup)}};
  });
}

Result<Json> opened(const Position& position) {
  return Json{{"kind", "position"},
              {"width", position.size().width},
              {"height", position.size().height},
              {"mines", position.mines},
              {"rows", rows_of(position)}};
}

Result<Json> opened(const Replay& replay) {
  return Json{{"kind", "replay"},
              {"setup", format_setup(*replay.end.setup)},
              {"moves", replay.moves},
              {"times", replay.times},
              {"elapsed", replay.times.back()},
              {"wasted", replay.wasted}};
}

Result<Json> read_call(const api::FileRequest& file) {
  FileReader reader;
  const FoundItems<Document> found = file.items(reader, 2);
  if (found.empty()) return unknown_format(kKnownFormats);
  if (!found.front().item) return pass_on(found.front().item);
  return std::visit([](const auto& item) { return opened(item); }, *found.front().item)
      .transform([&](Json first) {
        return Json{{"first", std::move(first)}, {"more", found.size() > 1}};
      });
}

}  // namespace
}  // namespace quadrille::mines

void quadrille::api::add_mines_reader(Context& context) {
  context.add_call<FileRequest>("mines.read", mines::read_call);
}
