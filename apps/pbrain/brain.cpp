#include "pbrain/brain.h"

#include <algorithm>
#include <random>

#include "core/text.h"
#include "omok/generate/openings.h"

namespace quadrille::pbrain {
namespace {

using namespace omok;

constexpr Stone kOwn = Stone::kBlack;
constexpr Stone kTheirs = Stone::kWhite;

// Swap2 is planned in nodes; this many for each millisecond is safe even on a slow machine.
constexpr std::int64_t kSwap2NodesPerMs = 15;
constexpr std::int64_t kMostSwap2Nodes = 1'000'000;

Result<std::vector<int>> parse_numbers(std::string_view text, std::size_t count) {
  std::vector<int> numbers;
  const std::vector<std::string_view> fields = split(text, ',');
  for (const std::string_view field : fields) {
    if (const auto number = parse_int(trim(field))) numbers.push_back(*number);
  }
  if (numbers.size() == count && fields.size() == count) return numbers;
  return fail("pbrain.bad_numbers", "expected {count} number(s), parted by commas, not \"{text}\"",
              {{"count", count}, {"text", text}});
}

Result<Point> point_from(const Result<std::vector<int>>& numbers, const Board& board) {
  if (!numbers) return pass_on(numbers);
  const Pos at{.col = (*numbers)[0], .row = (*numbers)[1]};
  if (board.size().contains(at)) return point_at(at);
  return fail("pbrain.off_board", "{x},{y} is off the board", {{"x", at.col}, {"y", at.row}});
}

std::string coordinates(Point point) { return concat(pos_of(point).col, ',', pos_of(point).row); }

Result<Point> put(Board& board, const Result<Point>& point, Stone stone) {
  if (!point) return point;
  if (!board.is_empty(*point)) {
    return fail("pbrain.occupied", "{point} is already taken", {{"point", coordinates(*point)}});
  }
  board.set(*point, stone);
  return point;
}

Result<Point> put_listed(Board& board, std::string_view line) {
  constexpr std::array kFields{kOwn, kTheirs, Stone::kWall};  // The last is for continuous games.
  const auto numbers = parse_numbers(line, 3);
  if (!numbers) return pass_on(numbers);
  const int field = numbers->back();
  if (field < 1 || field > 3)
    return fail("pbrain.bad_field", "a field is 1, 2 or 3, not {field}", {{"field", field}});
  return put(board, point_from(numbers, board), kFields[field - 1]);
}

Board with_colors_swapped(Board board) {
  const std::vector<Point> black = board.points_with(Stone::kBlack);
  for (const Point point : board.points_with(Stone::kWhite)) board.set(point, Stone::kBlack);
  for (const Point point : black) board.set(point, Stone::kWhite);
  return board;
}

}  // namespace

std::string Brain::answer(std::string_view line) {
  line = trim(line);
  if (line.empty()) return "";
  const std::size_t gap = std::min(line.find_first_of(kSpaces), line.size());
  const std::string command = to_lower(line.substr(0, gap));
  const Reply reply =
      listing_ && command != "end" ? continue_listing(line) : run(command, trim(line.substr(gap)));
  if (reply) return *reply;
  return concat(reply.error().code == "pbrain.unknown" ? "UNKNOWN " : "ERROR ",
                reply.error().describe());
}

Brain::Reply Brain::run(const std::string& command, std::string_view arguments) {
  if (command == "about")
    return R"(name="Quadrille", version=")" QUADRILLE_VERSION
           R"(", author="The Quadrille project")";
  if (command == "start") return start(arguments, 1);
  if (command == "rectstart") return start(arguments, 2);
  if (command == "end") {
    ended_ = true;
    return "";
  }
  if (command == "info") {
    const std::size_t gap = std::min(arguments.find_first_of(kSpaces), arguments.size());
    settings_.set(arguments.substr(0, gap), trim(arguments.substr(gap)));
    return "";
  }
  if (!std::ranges::contains(words("restart begin turn play takeback board swap2board"), command)) {
    return fail("pbrain.unknown", "command \"{command}\"", {{"command", command}});
  }
  if (board_) return run_on_board(command, arguments);

  const auto failure = fail("pbrain.not_started", "START must come first");
  if (!command.ends_with("board")) return failure;
  listing_ = {.board = Board(square(kMinSide)), .failure = failure.error()};
  return "";
}

Brain::Reply Brain::run_on_board(const std::string& command, std::string_view arguments) {
  if (command == "restart")
    return start(concat(board_->size().width, ',', board_->size().height), 2);
  if (command == "begin") return move();
  if (command.ends_with("board")) {
    listing_ = {.swap2 = command == "swap2board", .board = Board(board_->size())};
    return "";
  }

  const auto point = point_from(parse_numbers(arguments, 2), *board_);
  if (!point) return pass_on(point);
  if (command == "play") return put(*board_, point, kOwn).transform(coordinates);
  if (command == "turn") {
    if (const auto valid = settings_.check(); !valid) return pass_on(valid);
    return put(*board_, point, kTheirs).and_then([&](Point /*placed*/) { return move(); });
  }
  if (board_->is_empty(*point)) {
    return fail("pbrain.no_stone", "{point} holds no stone", {{"point", coordinates(*point)}});
  }
  board_->set(*point, Stone::kEmpty);
  return "OK";
}

Brain::Reply Brain::start(std::string_view arguments, std::size_t dimensions) {
  const auto sides = parse_numbers(arguments, dimensions);
  if (!sides) return pass_on(sides);
  if (std::ranges::min(*sides) < kMinSide || std::ranges::max(*sides) > kMaxSide) {
    return fail("pbrain.bad_size", "a side must be from {least} to {most}",
                {{"least", kMinSide}, {"most", kMaxSide}});
  }
  board_.emplace(Size{.width = sides->front(), .height = sides->back()});
  settings_.start_game();
  return "OK";
}

Brain::Reply Brain::continue_listing(std::string_view line) {
  if (to_lower(line) != "done") {
    Board& board = listing_->board;
    const auto point = listing_->swap2 ? put(board, point_from(parse_numbers(line, 2), board), kOwn)
                                       : put_listed(board, line);
    if (point) listing_->stones.push_back(*point);
    if (!point && !listing_->failure) {
      listing_->failure =
          at_move(static_cast<int>(listing_->stones.size()) + 1, point.error()).error();
    }
    return "";
  }
  const Listing listing = *std::exchange(listing_, std::nullopt);
  if (listing.failure) return std::unexpected(*listing.failure);
  if (listing.swap2) return open_with_swap2(listing.stones);
  board_ = listing.board;
  return move();
}

// Not before the first move, because the memory limit may follow START. A short move has no use for
// a large table, and could not afford the time to clear one.
void Brain::prepare_engine() {
  constexpr std::size_t kBytesPerMs = 32 << 10;
  const std::size_t useful = (settings_.time_for_move().count() + 4) * kBytesPerMs;
  const std::size_t wanted = std::min(settings_.table_bytes(), useful);
  if (engine_ && table_bytes_ <= settings_.table_bytes() && 2 * table_bytes_ > wanted) return;
  engine_.reset();
  engine_ = std::make_unique<Engine>(wanted);
  table_bytes_ = wanted;
}

Brain::Reply Brain::move() {
  if (const auto valid = settings_.check(); !valid) return pass_on(valid);
  Budget budget = settings_.budget_for_move();
  const bool is_white = board_->points_with(kOwn).size() < board_->points_with(kTheirs).size();
  return is_white ? think(with_colors_swapped(*board_), Color::kWhite, budget)
                  : think(*board_, Color::kBlack, budget);
}

Brain::Reply Brain::think(const Board& board, Color color, Budget& budget) {
  const auto started = Budget::Clock::now();
  const auto is_legal = [&](Point point) {
    return !foul_at(board, settings_.rule(), color, point);
  };
  if (std::ranges::none_of(board.points_with(Stone::kEmpty), is_legal)) {
    return fail("pbrain.no_move", "no point is left to play");
  }
  prepare_engine();
  const Variation best =
      engine_->choose(engine_->position(board, settings_.rule(), color), {}, budget);
  board_->set(best.move(), kOwn);
  settings_.note_time_used(
      std::chrono::ceil<std::chrono::milliseconds>(Budget::Clock::now() - started));
  return concat("MESSAGE score ", best.score, " nodes ", budget.spent(), '\n',
                coordinates(best.move()));
}

Brain::Reply Brain::open_with_swap2(const std::vector<Point>& stones) {
  if (const auto valid = settings_.check(); !valid) return pass_on(valid);
  if (!stones.empty() && stones.size() != 3 && stones.size() != 5) {
    return fail("pbrain.bad_swap2", "SWAP2BOARD takes 0, 3 or 5 stones, not {count}",
                {{"count", stones.size()}});
  }
  Budget budget = settings_.budget_for_move();
  State state{.rule = settings_.rule(),
              .board = Board(board_->size()),
              .to_move = Color::kBlack,
              .opening = Swap2(true)};
  const auto make = [&](const Move& move) { state = Game::apply(state, move).value(); };
  for (const Point stone : stones) {
    if (state.opening.awaits_choice()) make(Choice::kPlaceTwo);
    make(stone);
  }

  prepare_engine();
  const std::int64_t nodes =
      std::min(settings_.time_for_move().count() * kSwap2NodesPerMs, kMostSwap2Nodes);
  const std::uint64_t seed = std::random_device{}();
  const Seat own = state.opening.actor(state.to_move);
  while (!state.opening.holder(Color::kBlack) && state.opening.actor(state.to_move) == own) {
    make(swap2_move(*engine_, state, nodes, seed));
  }

  const bool has_white = state.opening.holder(Color::kWhite) == own;
  board_ = has_white ? with_colors_swapped(state.board) : state.board;
  if (has_white) return think(state.board, Color::kWhite, budget);
  std::vector<std::string> placed;
  for (const Point stone : std::span(state.moves).subspan(stones.size()))
    placed.push_back(coordinates(stone));
  return placed.empty() ? "SWAP" : join(placed, " ");
}

}  // namespace quadrille::pbrain
