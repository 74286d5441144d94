#include "omok/rules/game.h"

#include <algorithm>

#include "core/text.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

constexpr std::array kChoices{Choice::kTakeBlack, Choice::kTakeWhite, Choice::kPlaceTwo};
constexpr EnumArray<Choice, std::string_view, kChoices.size()> kChoiceNames{
    {"black", "white", "place2"}};

bool is_playable(const State& state, Point point) {
  return state.board.is_empty(point) && !forbidden(state, point);
}

void call_draw_if_stuck(State& state) {
  const auto playable = [&](Point point) { return is_playable(state, point); };
  if (state.result == BoardResult::kOpen && std::ranges::none_of(state.board.points(), playable)) {
    state.result = BoardResult::kDraw;
  }
}

Result<State> choose(State state, Choice choice) {
  if (!state.opening.offers(choice)) {
    return fail("omok.no_such_choice", "\"{choice}\" is not a choice now",
                {{"choice", kChoiceNames[choice]}});
  }
  state.opening.choose(choice);
  return state;
}

Result<State> place(State state, Point point) {
  if (state.opening.awaits_choice()) {
    return fail("omok.choose_first", "a color must be chosen before the next stone");
  }
  if (!state.board.is_empty(point)) return occupied(point, state.board.size());
  const Color mover = state.to_move;
  state.losing_foul = forbidden(state, point);
  if (state.losing_foul && state.rule == Rule::kKorean) {
    return fail(
        "omok.forbidden", "{point} is forbidden: {foul}",
        {{"point", to_text(point, state.board.size())}, {"foul", name_of(*state.losing_foul)}});
  }

  state.board.set(point, stone_of(mover));
  state.moves.push_back(point);
  state.to_move = opponent(mover);
  state.opening.note_stones(state.moves.size());
  state.winning_line = winning_line(state.board, state.rule, mover, point);
  if (!state.winning_line.empty()) state.result = win_for(mover);
  if (state.losing_foul) state.result = win_for(opponent(mover));
  call_draw_if_stuck(state);
  return state;
}

Summary summarize(const State& state) {
  return {.side = state.board.size().width,
          .rule = state.rule,
          .to_move = state.to_move,
          .result = state.result,
          .winning_line = state.winning_line,
          .losing_foul = state.losing_foul,
          .last = state.moves.empty() ? std::nullopt : std::optional(state.moves.back()),
          .stones = static_cast<int>(state.moves.size()),
          .phase = state.opening.phase(),
          .actor = state.opening.actor(state.to_move),
          .black_seat = state.opening.holder(Color::kBlack)};
}

}  // namespace

std::string_view name_of(BoardResult result) {
  constexpr EnumArray<BoardResult, std::string_view, 4> kNames{{"open", "black", "white", "draw"}};
  return kNames[result];
}

State Game::start(const Setup& setup) {
  State state{.rule = setup.rule,
              .board = setup.board(),
              .to_move = setup.turn ? *setup.turn : turn_from_counts(setup).value(),
              .opening = Swap2(setup.swap2)};
  for (const Color color : kColors) {
    if (auto line = find_winning_line(state.board, state.rule, color); !line.empty()) {
      state.winning_line = std::move(line);
      state.result = win_for(color);
    }
  }
  call_draw_if_stuck(state);
  return state;
}

Result<Move> Game::parse_move(const State& state, std::string_view text) {
  for (const Choice choice : kChoices) {
    if (to_lower(trim(text)) == kChoiceNames[choice]) return choice;
  }
  return parse_point(text, state.board.size());
}

std::string Game::format_move(const State& state, const Move& move) {
  if (const Point* point = std::get_if<Point>(&move)) return to_text(*point, state.board.size());
  return std::string(kChoiceNames[std::get<Choice>(move)]);
}

Result<State> Game::apply(State state, const Move& move) {
  if (state.result != BoardResult::kOpen) return game_over();
  if (const Point* point = std::get_if<Point>(&move)) return place(std::move(state), *point);
  return choose(std::move(state), std::get<Choice>(move));
}

Status Game::status(const State& state) {
  if (state.result == BoardResult::kOpen) return Status::kPlaying;
  return state.result == BoardResult::kDraw ? Status::kDrawn : Status::kWon;
}

Outcome Game::outcome(const State& state) {
  if (state.result == BoardResult::kOpen) {
    return {.seats = 2, .turn = state.opening.actor(state.to_move)};
  }
  if (state.result == BoardResult::kDraw) return {.seats = 2, .reason = "no-moves"};
  const Color color = state.result == BoardResult::kBlack ? Color::kBlack : Color::kWhite;
  return {.seats = 2,
          .winner = state.opening.holder(color),
          .reason = state.losing_foul ? "foul" : "five"};
}

View<Cell, Summary> Game::view(const State& state) {
  Grid<Cell> cells(state.board.size());
  for (const Point point : state.board.points()) {
    cells[pos_of(point)] = {.stone = state.board[point], .forbidden = forbidden(state, point)};
  }
  for (int number = 0; const Point point : state.moves) cells[pos_of(point)].number = ++number;
  if (!state.moves.empty()) cells[pos_of(state.moves.back())].last = true;
  for (const Point point : state.winning_line) cells[pos_of(point)].winning = true;
  return {.cells = std::move(cells), .summary = summarize(state)};
}

std::vector<Move> Game::legal_moves(const State& state) {
  std::vector<Move> moves;
  if (state.result != BoardResult::kOpen) return moves;
  for (const Choice choice : kChoices) {
    if (state.opening.offers(choice)) moves.emplace_back(choice);
  }
  if (!moves.empty()) return moves;
  for (const Point point : state.board.points()) {
    if (is_playable(state, point)) moves.emplace_back(point);
  }
  return moves;
}

Result<State> play_stones(const Setup& setup, std::span<const Point> stones) {
  if (const auto valid = validate(setup); !valid) return pass_on(valid);
  Result<State> state = Game::start(setup);
  for (int number = 1; const Point point : stones) {
    state = Game::apply(*std::move(state), point);
    if (!state) return at_move(number, state.error());
    ++number;
  }
  return state;
}

std::optional<Foul> forbidden(const State& state, Point point) {
  if (state.result != BoardResult::kOpen || !state.board.is_empty(point)) return std::nullopt;
  return foul_at(state.board, state.rule, state.to_move, point);
}

}  // namespace quadrille::omok
