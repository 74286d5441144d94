#include "api/context.h"
#include "api/games.h"
#include "fifteen/formats/reader.h"
#include "fifteen/rules/game.h"

namespace quadrille::fifteen {
namespace {

Result<Json> pasted_board(const Result<Board>& board, bool more = false) {
  return board.and_then(require_solvable).transform([&](const Board& solvable) {
    return Json{{"kind", "board"}, {"setup", format_board(solvable)}, {"more", more}};
  });
}

bool has_several_boards(std::string_view text) {
  BoardReader reader;
  return !parse_board(text) && first_items(reader, text, 2).size() > 1;
}

// A game takes no move after the goal, so what follows it is dropped.
Result<Json> pasted_moves(Board board, std::span<const Push> pushes) {
  if (const auto end = after_pushes(board, pushes); !end) return pass_on(end);
  std::vector<std::string> moves;
  for (const Push push : pushes) {
    if (board.is_goal()) break;
    board.slide(Path(push.count, push.direction));
    moves.push_back(format_push(push));
  }
  return Json{{"kind", "moves"}, {"moves", moves}, {"solves", board.is_goal()}};
}

struct ReadRequest {
  api::GameRequest game;
  std::string text;
  std::string as;

  void read(const api::Params& params) {
    game.read(params);
    params.required("text", text);
    params.optional("as", as);
  }
};

Result<Json> read_call(const ReadRequest& request) {
  const auto state = api::position_of<SlidingPuzzle>(request.game);
  if (!state) return pass_on(state);
  const std::string& text = request.text;
  if (!looks_like_moves(text)) return pasted_board(read_one_board(text), has_several_boards(text));

  const auto pushes = parse_pushes(text);
  if (!pushes) return pass_on(pushes);
  const Size size = state->board.size();
  if (request.as == "scramble") return pasted_board(after_pushes(Board::goal(size), *pushes));
  if (request.as == "solution") return pasted_board(solved_by(size, *pushes));
  return pasted_moves(state->board, *pushes);
}

}  // namespace
}  // namespace quadrille::fifteen

void quadrille::api::add_fifteen_reader(Context& context) {
  context.add_call<fifteen::ReadRequest>("fifteen.read", fifteen::read_call);
}
