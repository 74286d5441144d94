#include "omok/rules/game.h"

#include <algorithm>

#include "core/text.h"
#include "omok/rules/notation.h"
#include "omok/rules/symmetry.h"

namespace quadrille::omok {
namespace {

std::string choice_name(Choice choice) {
  constexpr std::array<std::string_view, 4> kNames{"black", "white", "place2", "pass"};
  return choice >= Choice::kOffer ? concat("offer", count_in(choice))
                                  : std::string(kNames[std::to_underlying(choice)]);
}

Result<void> check_opening_allows(const State& state, Point point) {
  const auto text = [&](Point at) { return to_text(at, state.board.size()); };
  const Opening& opening = state.opening;
  const Pos gap = pos_of(point) - pos_of(state.board.center());
  if (const auto reach = opening.reach();
      reach && std::max(std::abs(gap.col), std::abs(gap.row)) > *reach) {
    return fail(
        "omok.outside_square",
        "{point} is outside the central {side}x{side} square, where stone {number} must go",
        {{"point", text(point)}, {"side", (2 * *reach) + 1}, {"number", state.moves.size() + 1}});
  }
  const bool is_offered = std::ranges::contains(opening.offers(), point);
  if (opening.phase() == Opening::Phase::kPick) {
    if (is_offered) return {};
    return fail("omok.not_offered", "{point} is not one of the offered moves",
                {{"point", text(point)}});
  }
  if (is_offered)
    return fail("omok.offered_already", "{point} is offered already", {{"point", text(point)}});
  for (const Point other : opening.offers()) {
    if (are_alike(state.moves, point, other)) {
      return fail("omok.symmetric_offer", "{point} is the same move as {other} by symmetry",
                  {{"point", text(point)}, {"other", text(other)}});
    }
  }
  return {};
}

bool is_playable(const State& state, Point point) {
  return state.board.is_empty(point) && !forbidden(state, point);
}

void call_draw_if_stuck(State& state) {
  const auto playable = [&](Point point) { return is_playable(state, point); };
  if (state.result == BoardResult::kOpen && std::ranges::none_of(state.board.points(), playable)) {
    state.result = BoardResult::kDraw;
  }
}

Result<State> pass(State state) {
  if (!may_pass(state))
    return fail("omok.no_pass",
                "a pass is allowed only in Renju, after the opening and three stones");
  if (state.has_just_passed()) state.result = BoardResult::kDraw;
  state.passes.push_back(state.moves.size());
  state.to_move = opponent(state.to_move);
  call_draw_if_stuck(state);
  return state;
}

Result<State> choose(State state, Choice choice) {
  if (choice == Choice::kPass) return pass(std::move(state));
  if (!std::ranges::contains(state.opening.choices(), choice)) {
    return fail("omok.no_such_choice", "\"{choice}\" is not a choice now",
                {{"choice", choice_name(choice)}});
  }
  state.opening.choose(choice, state.to_move);
  return state;
}

Result<State> place(State state, Point point) {
  if (state.opening.phase() == Opening::Phase::kDeclare) {
    return fail("omok.declare_first", "the number of fifth moves must be named first");
  }
  if (!state.opening.choices().empty()) {
    return fail("omok.choose_first", "a color must be chosen before the next stone");
  }
  if (!state.board.is_empty(point)) return occupied(point, state.board.size());
  if (const auto allowed = check_opening_allows(state, point); !allowed) return pass_on(allowed);
  if (state.opening.phase() == Opening::Phase::kOffer) {
    state.opening.note_offer(point);
    return state;
  }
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
  state.opening.note_stone();
  state.winning_line = winning_line(state.board, state.rule, mover, point);
  if (!state.winning_line.empty()) state.result = win_for(mover);
  if (state.losing_foul) state.result = win_for(opponent(mover));
  call_draw_if_stuck(state);
  return state;
}

std::optional<std::string> named_opening(const State& state) {
  const bool is_renjus = state.rule == Rule::kRenju || is_tournaments(state.opening.procedure());
  const auto stones = state.board.points().size() - state.board.points_with(Stone::kEmpty).size();
  if (!is_renjus || stones != state.moves.size()) return std::nullopt;
  return opening_name(state.moves, state.board.center());
}

Summary summarize(const State& state) {
  std::vector<std::string> choices;
  for (const Choice choice : state.opening.choices()) choices.push_back(choice_name(choice));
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
          .black_seat = state.opening.holder(Color::kBlack),
          .choices = std::move(choices),
          .reach = state.opening.reach(),
          .offers = state.opening.offers(),
          .offers_due = state.opening.offers_due(),
          .may_pass = may_pass(state),
          .opening = named_opening(state)};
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
              .opening = Opening(setup.opening)};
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
  const std::string lower = to_lower(trim(text));
  if (state.opening.phase() == Opening::Phase::kOffer && lower.starts_with(kOffered))
    return parse_point(lower.substr(kOffered.size()), state.board.size());
  const auto point = parse_point(text, state.board.size());
  for (int code = 0; !point && code <= std::to_underlying(offer(kTaraguchiOffers)); ++code) {
    if (const auto choice = static_cast<Choice>(code); lower == choice_name(choice)) return choice;
  }
  return point;
}

std::string Game::format_move(const State& state, const Move& move) {
  const Point* point = std::get_if<Point>(&move);
  if (point == nullptr) return choice_name(std::get<Choice>(move));
  const bool is_offered = state.opening.phase() == Opening::Phase::kOffer;
  return concat(is_offered ? kOffered : "", to_text(*point, state.board.size()));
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
  if (state.result == BoardResult::kDraw) {
    const bool both_passed = std::ranges::count(state.passes, state.moves.size()) == 2;
    return {.seats = 2, .reason = both_passed ? "passes" : "no-moves"};
  }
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
  for (const Choice choice : state.opening.choices()) moves.emplace_back(choice);
  if (!moves.empty()) return moves;
  for (const Point point : state.board.points()) {
    if (is_playable(state, point) && check_opening_allows(state, point)) moves.emplace_back(point);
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

std::vector<Move> turns_of(const State& state) {
  std::vector<Move> turns(state.moves.begin(), state.moves.end());
  for (std::ptrdiff_t earlier = 0; const std::size_t stones : state.passes)
    turns.emplace(turns.begin() + static_cast<std::ptrdiff_t>(stones) + earlier++, Choice::kPass);
  return turns;
}

bool may_pass(const State& state) {
  const auto stones = [&](Color color) { return state.board.points_with(stone_of(color)).size(); };
  return state.rule == Rule::kRenju && state.result == BoardResult::kOpen &&
         state.opening.is_settled() && stones(Color::kBlack) + stones(Color::kWhite) >= 3;
}

std::optional<Foul> forbidden(const State& state, Point point) {
  if (state.result != BoardResult::kOpen || !state.board.is_empty(point)) return std::nullopt;
  return foul_at(state.board, state.rule, state.to_move, point);
}

}  // namespace quadrille::omok
