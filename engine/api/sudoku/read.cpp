#include "api/context.h"
#include "api/games.h"
#include "sudoku/formats/puzzle.h"
#include "sudoku/formats/reader.h"

namespace quadrille::sudoku {
namespace {

Json puzzles_json(const FoundItems<Puzzle>& items) {
  Json puzzles = Json::array();
  Json errors = Json::array();
  for (const auto& [line, puzzle] : items) {
    if (!puzzle) {
      const Error& error = puzzle.error();
      errors.emplace_back(error.line == 0 ? at_line(line, error).error() : error);
      continue;
    }
    const Move resume = move_to_resume(*puzzle);
    puzzles.push_back({{"line", line},
                       {"setup", Game::format_setup(puzzle->setup())},
                       {"move", resume.empty() ? Json() : Json(to_text(resume))}});
  }
  return {{"puzzles", std::move(puzzles)}, {"errors", std::move(errors)}};
}

struct ReadRequest {
  std::string text;
  bool continues = false;
  bool more = false;

  void read(const api::Params& params) {
    params.required("text", text);
    params.optional("continues", continues);
    params.optional("more", more);
  }
};

// A large file comes in pieces, so that the page can show progress and stop when it has enough.
// Each but the last says `more`, and each but the first says `continues`.
Result<Json> read_call(PuzzleReader& reader, const ReadRequest& request) {
  if (!request.continues) reader = {};
  FoundItems<Puzzle> items;
  reader.feed(request.text, items);
  if (!request.more) reader.finish(items);
  return puzzles_json(items);
}

}  // namespace
}  // namespace quadrille::sudoku

void quadrille::api::add_sudoku_reader(Context& context) {
  context.add_call<sudoku::ReadRequest>(
      "sudoku.read", [reader = sudoku::PuzzleReader()](const sudoku::ReadRequest& request) mutable {
        return sudoku::read_call(reader, request);
      });
}
