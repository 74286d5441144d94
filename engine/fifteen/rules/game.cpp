#include "fifteen/rules/game.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace quadrille::fifteen {
namespace {

// The cells of the tiles that can be pushed in `direction`, nearest to the gap first.
std::vector<int> pushable(const Board& board, Direction direction) {
  std::vector<int> cells;
  for (auto cell = source_of(board.size(), board.gap(), direction); cell;
       cell = source_of(board.size(), *cell, direction)) {
    cells.push_back(*cell);
  }
  return cells;
}

// Slides the whole push, or nothing if the frame is in its way.
bool try_push(Board& board, Push push) {
  if (push.count > std::ssize(pushable(board, push.direction))) return false;
  for (int slid = 0; slid < push.count; ++slid) board.slide(push.direction);
  return true;
}

std::unexpected<Error> blocked(Push push, std::size_t number) {
  return fail("fifteen.illegal_step", "move {number}, {move}, would push tiles through the frame",
              {{"number", number}, {"move", format_push(push)}});
}

}  // namespace

Result<Board> after_pushes(Board board, std::span<const Push> pushes) {
  for (std::size_t made = 0; made < pushes.size(); ++made) {
    if (!try_push(board, pushes[made])) return blocked(pushes[made], made + 1);
  }
  return board;
}

Result<Board> solved_by(Size size, std::span<const Push> pushes) {
  Board board = Board::goal(size);
  for (std::size_t number = pushes.size(); number > 0; --number) {
    const Push push = pushes[number - 1];
    if (!try_push(board, {opposite(push.direction), push.count})) return blocked(push, number);
  }
  return board;
}

Result<Board> SlidingPuzzle::parse_setup(std::string_view text) {
  return parse_board(text).and_then(require_solvable);
}

Result<SlidingPuzzle::State> SlidingPuzzle::apply(State state, Move move) {
  if (state.board.is_goal()) return game_over();
  if (!try_push(state.board, move)) {
    return fail("fifteen.illegal_move", "there are too few tiles beside the gap for {move}",
                {{"move", format_push(move)}});
  }
  state.counts.single_tile_moves += move.count;
  if (state.last_direction != move.direction) ++state.counts.multi_tile_moves;
  state.last_direction = move.direction;
  return state;
}

Status SlidingPuzzle::status(const State& state) {
  return state.board.is_goal() ? Status::kWon : Status::kPlaying;
}

Result<double> SlidingPuzzle::progress(const Setup& setup, const State& state) {
  const double at_start = std::max(1, manhattan_distance(setup));
  return std::max(0.0, 1 - (manhattan_distance(state.board) / at_start));
}

View<SlidingPuzzle::Cell, SlidingPuzzle::Summary> SlidingPuzzle::view(const State& state) {
  const Board& board = state.board;
  Grid<Cell> cells(board.size());
  for (int cell = 0; cell < board.cells(); ++cell) {
    cells[cell] = {.tile = board.at(cell), .is_home = board.is_home(cell)};
  }
  for (const Push push : legal_moves(state)) {
    cells[pushable(board, push.direction)[push.count - 1]].move = push;
  }
  return {std::move(cells), state.counts};
}

std::vector<Push> SlidingPuzzle::legal_moves(const State& state) {
  std::vector<Push> moves;
  if (state.board.is_goal()) return moves;
  for (const Direction direction : kDirections) {
    const auto most = std::ssize(pushable(state.board, direction));
    for (int count = 1; count <= most; ++count) moves.push_back({direction, count});
  }
  return moves;
}

}  // namespace quadrille::fifteen
