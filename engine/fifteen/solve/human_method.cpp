#include "fifteen/solve/human_method.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <utility>

namespace quadrille::fifteen {
namespace {

// The last two tiles of a row. A column of the last two rows is the same, mirrored in the diagonal.
struct Pair {
  int line;
  int first;   // The home of the first tile, where the second is parked.
  int along;   // From there to the home of the second.
  int inward;  // From there into the unsolved part.
  Stage park, join, turn, untangle;

  // The six cells within which any order of the two can be put right.
  [[nodiscard]] std::array<int, 6> window() const {
    const int second = first + along;
    return {
        first, second, first + inward, second + inward, first + 2 * inward, second + 2 * inward};
  }
};

bool contains(std::span<const int> cells, int cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

class HumanMethod {
 public:
  explicit HumanMethod(const Board& board) : board_(board), size_(board.size()) {}

  std::optional<Lesson> next() {
    for (int row = 0; row + 2 < size_.height; ++row) {
      for (int col = 0; col + 2 < size_.width; ++col) {
        const int cell = size_.index_of({col, row});
        if (!lock_if_home({cell})) return fetch(Stage::kTile, row, {tile_for(cell), cell});
      }
      const int first = size_.index_of({size_.width - 2, row});
      if (!lock_if_home({first, first + 1})) {
        return pair_lesson({row, first, 1, size_.width, Stage::kRowPark, Stage::kRowJoin,
                            Stage::kRowTurn, Stage::kRowUntangle});
      }
    }
    for (int col = 0; col + 2 < size_.width; ++col) {
      const int first = size_.index_of({col, size_.height - 2});
      if (!lock_if_home({first, first + size_.width})) {
        return pair_lesson({col, first, size_.width, 1, Stage::kColumnPark, Stage::kColumnJoin,
                            Stage::kColumnTurn, Stage::kColumnUntangle});
      }
    }
    return board_.is_goal() ? std::nullopt : std::optional(last_square_lesson());
  }

 private:
  bool lock_if_home(std::initializer_list<int> cells) {
    if (!std::ranges::all_of(cells, [&](int cell) { return board_.is_home(cell); })) return false;
    locked_.insert(locked_.end(), cells);
    return true;
  }

  [[nodiscard]] Lesson fetch(Stage stage, int line, TileGoal tile_goal) const {
    return {.stage = stage,
            .line = line,
            .tile_goals = {tile_goal},
            .locked = locked_,
            .moves = carry_tile(board_, tile_goal, locked_)};
  }

  // Later steps are tested first: that is what keeps a half-made turn from starting over.
  Lesson pair_lesson(const Pair& pair) {
    const Tile first = tile_for(pair.first);
    const Tile second = tile_for(pair.first + pair.along);
    const auto window = pair.window();
    const int first_at = board_.cell_of(first);
    const int second_at = board_.cell_of(second);
    const bool is_parked = second_at == pair.first;

    const bool all_in_window =
        contains(window, first_at) && contains(window, second_at) && contains(window, board_.gap());
    const bool is_joined =
        first_at == pair.first + pair.inward || first_at == pair.first + pair.along;
    if (all_in_window || (is_parked && is_joined)) return turn_in(pair, first, second);
    if (!is_parked) return fetch(pair.park, pair.line, {second, pair.first});
    locked_.push_back(pair.first);
    Lesson join = fetch(pair.join, pair.line, {first, pair.first + pair.inward});
    join.partner = second;
    return join;
  }

  [[nodiscard]] Lesson turn_in(const Pair& pair, Tile first, Tile second) const {
    const std::vector<TileGoal> tile_goals{{first, home_of(first)}, {second, home_of(second)}};
    const auto window = pair.window();
    std::vector<int> still = locked_;
    still.insert(still.end(), {board_.cell_of(first), board_.cell_of(second)});

    Path moves = walk_gap(board_, window, still);
    Board ready = board_;
    ready.slide(moves);
    moves.append_range(arrange_within(ready, tile_goals, window));

    if (auto untangling = untangle(pair, {first, second}, moves)) return *std::move(untangling);
    Lesson lesson = turn(pair.turn, pair.line, pair.first, tile_goals, std::move(moves));
    // The tile that the last move brings home is the one that follows.
    if (last_slid(lesson.moves) == first) std::ranges::reverse(lesson.tile_goals);
    if (lesson.tile_goals.size() == 1) {
      lesson.partner = lesson.tile_goals.front().tile == first ? second : first;
    }
    return lesson;
  }

  // A pair within the corner's four cells leaves them only if turning cannot bring it home. Taking
  // one tile out is then a step of its own, since the whole way is too tangled to draw.
  [[nodiscard]] std::optional<Lesson> untangle(const Pair& pair, std::array<Tile, 2> tiles,
                                               const Path& way_home) const {
    const auto window = pair.window();
    Board board = board_;
    const auto is_out = [&](Tile tile) {
      return !contains(std::span(window).first(4), board.cell_of(tile));
    };
    if (std::ranges::any_of(tiles, is_out)) return std::nullopt;
    Lesson lesson{.stage = pair.untangle, .line = pair.line, .locked = locked_};
    for (const Direction move : way_home) {
      board.slide(move);
      lesson.moves.push_back(move);
      if (is_out(tiles[1])) std::ranges::reverse(tiles);
      if (!is_out(tiles[0])) continue;
      lesson.tile_goals = {{tiles[0], board.cell_of(tiles[0])}};
      lesson.partner = tiles[1];
      return lesson;
    }
    return std::nullopt;
  }

  [[nodiscard]] Lesson last_square_lesson() const {
    const int corner = size_.index_of({size_.width - 2, size_.height - 2});
    const std::array square{corner, corner + 1, corner + size_.width, corner + size_.width + 1};
    std::vector<TileGoal> tile_goals;
    for (const int cell : std::span(square).first(3)) tile_goals.push_back({tile_for(cell), cell});
    return turn(Stage::kLastSquare, size_.width - 2, corner, tile_goals,
                arrange_within(board_, tile_goals, square));
  }

  // A step whose last move is within the four cells that have `corner` at their top left.
  [[nodiscard]] Lesson turn(Stage stage, int line, int corner, std::vector<TileGoal> tile_goals,
                            Path moves) const {
    const Tile last = last_slid(moves);
    const Pos end = size_.pos_of(home_of(last)) - size_.pos_of(corner);
    const Direction clockwise_into_end = end.row == 0
                                             ? (end.col == 0 ? Direction::kUp : Direction::kRight)
                                             : (end.col == 0 ? Direction::kLeft : Direction::kDown);
    const bool clockwise = moves.back() == clockwise_into_end;
    std::erase_if(tile_goals,
                  [&](TileGoal goal) { return trail_of(goal.tile, board_, moves).size() == 1; });
    return {.stage = stage,
            .line = line,
            .tile_goals = std::move(tile_goals),
            .locked = locked_,
            .moves = std::move(moves),
            .clockwise = clockwise};
  }

  [[nodiscard]] Tile last_slid(const Path& moves) const {
    Board board = board_;
    board.slide(std::span(moves).first(moves.size() - 1));
    return board.at(*source_of(size_, board.gap(), moves.back()));
  }

  const Board& board_;
  Size size_;
  std::vector<int> locked_;
};

}  // namespace

std::string_view key_of(Stage stage) {
  switch (stage) {
    case Stage::kTile: return "tile";
    case Stage::kRowPark: return "row_park";
    case Stage::kRowJoin: return "row_join";
    case Stage::kRowTurn: return "row_turn";
    case Stage::kRowUntangle: return "row_untangle";
    case Stage::kColumnPark: return "column_park";
    case Stage::kColumnJoin: return "column_join";
    case Stage::kColumnTurn: return "column_turn";
    case Stage::kColumnUntangle: return "column_untangle";
    case Stage::kLastSquare: return "last_square";
  }
  std::unreachable();
}

std::optional<Lesson> next_lesson(const Board& board) { return HumanMethod(board).next(); }

Path solve_by_lessons(Board board) {
  Path path;
  while (const auto lesson = next_lesson(board)) {
    board.slide(lesson->moves);
    path.insert(path.end(), lesson->moves.begin(), lesson->moves.end());
  }
  return path;
}

std::vector<int> trail_of(Tile tile, Board board, std::span<const Direction> moves) {
  std::vector<int> trail{board.cell_of(tile)};
  for (const Direction direction : moves) {
    const int gap = board.gap();
    board.slide(direction);
    if (board.at(gap) == tile) trail.push_back(gap);
  }
  return trail;
}

}  // namespace quadrille::fifteen
