#include "pbrain/brain.h"

#include <algorithm>
#include <format>
#include <random>

#include "core/text.h"
#include "omok-native/helpers.h"
#include "omok/generate/openings.h"
#include "pbrain/coordinates.h"

namespace quadrille::pbrain {
namespace {

using namespace omok;

constexpr Stone kOwn = Stone::kBlack;
constexpr Stone kTheirs = Stone::kWhite;

// Swap2 is planned in nodes; this many for each millisecond is safe even on a slow machine.
constexpr std::int64_t kSwap2NodesPerMs = 15;
constexpr std::int64_t kMostSwap2Nodes = 1'000'000;

bool is_among(std::string_view name, std::string_view names) {
  return std::ranges::contains(words(names), name);
}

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

bool Command::is_yixins() const {
  return name.starts_with("yx") || (name == "start" && words(arguments).size() == 2);
}

Command parse_command(std::string_view line) {
  line = trim(line);
  const std::size_t gap = std::min(line.find_first_of(kSpaces), line.size());
  return {to_lower(line.substr(0, gap)), trim(line.substr(gap))};
}

std::string Brain::answer(std::string_view line, const std::atomic<bool>& is_hurried) {
  const Command command = parse_command(line);
  if (command.name.empty() || command.name == "end") return "";
  is_hurried_ = &is_hurried;
  const Reply reply = listing_ ? continue_listing(trim(line)) : run(command);
  if (reply) return *reply;
  return concat(reply.error().code == "pbrain.unknown" ? "UNKNOWN " : "ERROR ",
                reply.error().describe());
}

Brain::Reply Brain::run(const Command& command) {
  const auto& [name, arguments] = command;
  if (command.is_yixins()) settings_.note_yixin();
  if (name == "about")
    return R"(name="Quadrille", version=")" QUADRILLE_VERSION
           R"(", author="The Quadrille project")";
  if (name == "start" && command.is_yixins())
    return start(parse_numbers(concat(words(arguments)[0], ',', words(arguments)[1]), 2));
  if (name == "start") return start(parse_numbers(arguments, 1));
  if (name == "rectstart") return start(parse_numbers(arguments, 2));
  if (name == "yxshowinfo") {
    return concat("MESSAGE INFO MAX_THREAD_NUM ", kMostSearchThreads,
                  "\nMESSAGE INFO MAX_HASH_SIZE ", kMostHashBits);
  }
  if (is_among(name, "info yxhashclear yxblockreset yxstop")) {
    if (const auto [key, value] = parse_command(arguments); name == "info")
      settings_.set(key, value);
    if (name == "yxhashclear") thinker_.forget();
    if (name == "yxblockreset") blocked_.clear();
    return "";
  }

  const bool lists = is_among(name, "board swap2board yxboard yxblock yxblockundo");
  if (!lists &&
      !is_among(
          name,
          "restart begin turn play takeback yxshowforbid yxnbest yxbalanceone yxbalancetwo")) {
    return fail("pbrain.unknown", "command \"{command}\"", {{"command", name}});
  }
  const auto unstarted = fail("pbrain.not_started", "START must come first");
  if (!lists) return board_ ? run_on_board(command) : unstarted;
  listing_ = {.command = name, .board = Board(board_ ? board_->size() : square(kMinSide))};
  if (!board_) listing_->failure = unstarted.error();
  return "";
}

Brain::Reply Brain::run_on_board(const Command& command) {
  if (command.name == "restart")
    return start(std::vector{board_->size().width, board_->size().height});
  if (command.name == "begin") return move();
  if (command.name == "yxshowforbid") return forbidden_points();
  return command.is_yixins() ? run_with_number(command) : run_with_point(command);
}

Brain::Reply Brain::run_with_number(const Command& command) {
  const auto numbers = parse_numbers(command.arguments, 1);
  if (!numbers) return pass_on(numbers);
  if (command.name == "yxnbest") return move(std::max(numbers->front(), 1));
  return balance(command.name == "yxbalanceone" ? 1 : 2,
                 std::clamp(numbers->front(), -kMaxEstimate, kMaxEstimate));
}

Brain::Reply Brain::run_with_point(const Command& command) {
  const auto point = point_from(parse_numbers(command.arguments, 2), *board_);
  if (!point) return pass_on(point);
  if (command.name == "play") {
    has_just_moved_ = true;
    return put(*board_, point, kOwn).transform(coordinates);
  }
  if (command.name == "turn") {
    if (const auto valid = settings_.check(); !valid) return pass_on(valid);
    return put(*board_, point, kTheirs).and_then([&](Point /*placed*/) { return move(); });
  }
  if (board_->is_empty(*point)) {
    return fail("pbrain.no_stone", "{point} holds no stone", {{"point", coordinates(*point)}});
  }
  has_just_moved_ = !has_just_moved_;
  board_->set(*point, Stone::kEmpty);
  return "OK";
}

Brain::Reply Brain::start(const Result<std::vector<int>>& sides) {
  if (!sides) return pass_on(sides);
  if (std::ranges::min(*sides) < kMinSide || std::ranges::max(*sides) > kMaxSide) {
    return fail("pbrain.bad_size", "a side must be from {least} to {most}",
                {{"least", kMinSide}, {"most", kMaxSide}});
  }
  board_.emplace(Size{.width = sides->front(), .height = sides->back()});
  blocked_.clear();
  settings_.start_game();
  return "OK";
}

Brain::Reply Brain::continue_listing(std::string_view line) {
  if (to_lower(line) == "done") return finish_listing(*std::exchange(listing_, std::nullopt));
  Board& board = listing_->board;
  const auto point = is_among(listing_->command, "board yxboard")
                         ? put_listed(board, line)
                         : put(board, point_from(parse_numbers(line, 2), board), kOwn);
  if (point) listing_->points.push_back(*point);
  if (!point && !listing_->failure) {
    listing_->failure =
        at_move(static_cast<int>(listing_->points.size()) + 1, point.error()).error();
  }
  return "";
}

Brain::Reply Brain::finish_listing(const Listing& listing) {
  if (listing.failure) return std::unexpected(*listing.failure);
  if (listing.command == "swap2board") return open_with_swap2(listing.points);
  if (listing.command.starts_with("yxblock")) {
    std::erase_if(blocked_, [&](Point point) { return !listing.board.is_empty(point); });
    if (listing.command == "yxblock") blocked_.append_range(listing.points);
    return "";
  }
  board_ = listing.board;
  has_just_moved_ = false;
  return listing.command == "board" ? move() : "";
}

Question Brain::own_question() const {
  const bool is_white = board_->points_with(kOwn).size() < board_->points_with(kTheirs).size();
  return is_white ? Question{with_colors_swapped(*board_), Color::kWhite, blocked_}
                  : Question{*board_, Color::kBlack, blocked_};
}

std::string Brain::forbidden_points() const {
  const Board board = has_just_moved_ ? with_colors_swapped(*board_) : *board_;
  const bool is_blacks_turn = board.points_with(kOwn).size() >= board.points_with(kTheirs).size();
  std::string reply = "FORBID ";
  for (const Point point : board.points_with(Stone::kEmpty)) {
    if (is_blacks_turn && foul_at(board, settings_.rule(), Color::kBlack, point))
      reply += std::format("{:02}{:02}", pos_of(point).col, pos_of(point).row);
  }
  return reply + '.';
}

Brain::Reply Brain::move(int lines) {
  if (const auto valid = settings_.check(); !valid) return pass_on(valid);
  Budget budget = settings_.budget_for_move().until(*is_hurried_);
  Question question = own_question();
  question.lines = lines;
  return think(question, budget);
}

Brain::Reply Brain::think(const Question& question, Budget& budget) {
  const auto started = Budget::Clock::now();
  const auto best = thinker_.best_move(question, budget);
  if (!best) return pass_on(best);
  board_->set(best->move(), kOwn);
  has_just_moved_ = true;
  settings_.note_time_used(
      std::chrono::ceil<std::chrono::milliseconds>(Budget::Clock::now() - started));
  return concat("MESSAGE score ", best->score, " nodes ", budget.spent(), '\n',
                coordinates(best->move()));
}

// `bias` is the score that the side to move should have after the stones.
Brain::Reply Brain::balance(int stones, int bias) {
  if (const auto valid = settings_.check(); !valid) return pass_on(valid);
  std::vector<Point> placed;
  for (Question question = own_question(); std::ssize(placed) < stones; bias = -bias) {
    Budget budget = settings_.budget_for_move(stones).until(*is_hurried_);
    const auto line = thinker_.balancing_move(question, bias, budget);
    if (!line) return pass_on(line);
    board_->set(line->move(), placed.empty() ? kOwn : kTheirs);
    placed.push_back(line->move());
    has_just_moved_ = placed.size() == 1;
    if (line->score == win_in(1)) break;
    question.board.set(line->move(), stone_of(question.color));
    question.color = opponent(question.color);
  }
  return list_coordinates(placed);
}

Brain::Reply Brain::open_with_swap2(const std::vector<Point>& stones) {
  if (const auto valid = settings_.check(); !valid) return pass_on(valid);
  if (!stones.empty() && stones.size() != 3 && stones.size() != 5) {
    return fail("pbrain.bad_swap2", "SWAP2BOARD takes 0, 3 or 5 stones, not {count}",
                {{"count", stones.size()}});
  }
  Budget budget = settings_.budget_for_move().until(*is_hurried_);
  State state{.rule = settings_.rule(),
              .board = Board(board_->size()),
              .to_move = Color::kBlack,
              .opening = Opening(Procedure::kSwap2)};
  const auto make = [&](const Move& move) { state = Game::apply(state, move).value(); };
  for (const Point stone : stones) {
    if (!state.opening.choices().empty()) make(Choice::kPlaceTwo);
    make(stone);
  }

  const std::int64_t nodes =
      std::min(settings_.time_for_move().count() * kSwap2NodesPerMs, kMostSwap2Nodes);
  const std::uint64_t seed = std::random_device{}();
  const Seat own = state.opening.actor(state.to_move);
  while (!state.opening.is_settled() && state.opening.actor(state.to_move) == own) {
    make(swap2_move(thinker_.engine(), state, nodes, seed));
  }

  const bool has_white = state.opening.holder(Color::kWhite) == own;
  board_ = has_white ? with_colors_swapped(state.board) : state.board;
  if (has_white) return think({state.board, Color::kWhite}, budget);
  const auto placed = std::span(state.moves).subspan(stones.size());
  return placed.empty() ? "SWAP" : list_coordinates(placed);
}

}  // namespace quadrille::pbrain
