#include "mines/rules/game.h"

#include <array>

#include "core/text.h"

namespace quadrille::mines {
namespace {

constexpr std::array kActions{Action::kOpen, Action::kFlag, Action::kQuestion, Action::kChord};

enum class Refusal : std::uint8_t { kNone, kNotDealt, kAlreadyOpen, kFlagged, kNoChord };

const Layout& layout_of(const State& state) { return state.setup->deal->layout; }

bool can_open(const Position& seen, Pos cell) {
  return !seen.is_open(cell) && !seen.is_flagged(cell);
}

bool can_chord(const Position& seen, Pos cell) {
  if (!seen.is_open(cell)) return false;
  int flags = 0;
  int others = 0;
  for_each_neighbor(seen.size(), cell, [&](Pos next) {
    if (seen.is_flagged(next)) ++flags;
    if (can_open(seen, next)) ++others;
  });
  return flags == seen.number(cell) && others > 0;
}

Refusal refusal_of(const State& state, const Move& move) {
  if (move.action == Action::kChord) {
    return can_chord(state.seen, move.cell) ? Refusal::kNone : Refusal::kNoChord;
  }
  if (state.seen.is_open(move.cell)) return Refusal::kAlreadyOpen;
  if (move.action != Action::kOpen) return Refusal::kNone;
  if (state.seen.is_flagged(move.cell)) return Refusal::kFlagged;
  return state.setup->deal ? Refusal::kNone : Refusal::kNotDealt;
}

Result<void> check_move(const State& state, const Move& move) {
  if (Game::status(state) != Status::kPlaying) return game_over();
  if (const auto checked = check_on_board(state.seen.size(), move.cell); !checked) return checked;
  const auto refuse = [&](std::string_view code, std::string_view message) {
    return fail(code, message, {{"col", move.cell.col}, {"row", move.cell.row}});
  };
  switch (refusal_of(state, move)) {
    case Refusal::kNone: break;
    case Refusal::kNotDealt: return not_dealt();
    case Refusal::kAlreadyOpen: return refuse("mines.already_open", "cell {col},{row} is open");
    case Refusal::kFlagged: return refuse("mines.flagged", "cell {col},{row} has a flag");
    case Refusal::kNoChord:
      return refuse("mines.no_chord",
                    "a chord needs a number with as many flags around it and a cell to open, "
                    "which {col},{row} is not");
  }
  return {};
}

void set_face(State& state, Pos cell, Face face) {
  if (state.seen.is_flagged(cell)) --state.flags;
  if (face == Face::kFlag) ++state.flags;
  state.seen.faces[cell] = face;
}

void toggle(State& state, Pos cell, Face mark) {
  set_face(state, cell, state.seen.faces[cell] == mark ? Face::kCovered : mark);
}

void open(State& state, Pos target) {
  const Layout& layout = layout_of(state);
  if (layout.is_mine(target)) {
    state.hits.push_back(target);
    return;
  }
  if (state.opened == 0) set_face(state, target, Face::kCovered);  // The start may bear a flag.
  flood(layout.size(), target, [&](Pos cell) {
    if (!can_open(state.seen, cell)) return false;
    state.seen.faces[cell] = face_of(layout.number(cell));
    ++state.opened;
    return layout.number(cell) == 0;
  });
}

Look look_of(Face face) { return static_cast<Look>(face); }

void show_the_mines(const State& state, Grid<Look>& cells) {
  const bool won = Game::status(state) == Status::kWon;
  for_each_cell(cells.size(), [&](Pos cell) {
    const bool is_flagged = state.seen.is_flagged(cell);
    if (layout_of(state).is_mine(cell)) {
      cells[cell] = won || is_flagged ? look_of(Face::kFlag) : Look::kMine;
    } else if (is_flagged) {
      cells[cell] = Look::kWrongFlag;
    }
  });
  for (const Pos hit : state.hits) cells[hit] = Look::kHit;
}

}  // namespace

std::vector<Pos> cells_opened_by(const State& state, const Move& move) {
  if (refusal_of(state, move) != Refusal::kNone) return {};
  if (move.action == Action::kOpen)
    return {state.opened == 0 ? state.setup->deal->start : move.cell};
  std::vector<Pos> cells;
  if (move.action == Action::kChord) {
    for_each_neighbor(state.seen.size(), move.cell, [&](Pos next) {
      if (can_open(state.seen, next)) cells.push_back(next);
    });
  }
  return cells;
}

Result<void> make_move(State& state, const Move& move) {
  if (const auto checked = check_move(state, move); !checked) return checked;
  if (move.action == Action::kFlag) toggle(state, move.cell, Face::kFlag);
  if (move.action == Action::kQuestion) toggle(state, move.cell, Face::kQuestion);
  for (const Pos cell : cells_opened_by(state, move)) open(state, cell);
  return {};
}

std::vector<Move> moves_to_open(const Position& position, Pos cell) {
  if (position.is_flagged(cell)) return {{Action::kFlag, cell}, {Action::kOpen, cell}};
  return {{Action::kOpen, cell}};
}

std::unexpected<Error> not_dealt() {
  return fail("mines.not_dealt", "the mines have not been dealt yet");
}

std::string to_text(const Move& move) {
  return concat(static_cast<char>(move.action), format_cell(move.cell));
}

std::vector<std::string> to_text(std::span<const Move> moves) {
  std::vector<std::string> texts;
  for (const Move& move : moves) texts.push_back(to_text(move));
  return texts;
}

State Game::start(const Setup& setup) {
  return {.setup = std::make_shared<const Setup>(setup),
          .seen = {.faces = Grid(setup.plan.size, Face::kCovered), .mines = setup.plan.mines}};
}

Result<Move> Game::parse_move(const State& state, std::string_view text) {
  for (const Action action : kActions) {
    if (!text.starts_with(static_cast<char>(action))) continue;
    return parse_cell(text.substr(1), state.seen.size()).transform([&](Pos cell) {
      return Move{action, cell};
    });
  }
  return fail("mines.bad_move", R"(a move is o, f, q or c and a cell, as in "o3,4", not "{text}")",
              {{"text", text}});
}

std::string Game::format_move(const State& /*state*/, const Move& move) { return to_text(move); }

Result<State> Game::apply(State state, const Move& move) {
  if (const auto made = make_move(state, move); !made) return pass_on(made);
  return state;
}

Status Game::status(const State& state) {
  if (!state.hits.empty()) return Status::kLost;
  const int safe_cells = state.seen.size().area() - state.seen.mines;
  return state.opened == safe_cells ? Status::kWon : Status::kPlaying;
}

Outcome Game::outcome(const State& state) {
  return state.hits.empty() ? solo_outcome(status(state)) : Outcome{.reason = "mine"};
}

Result<double> Game::progress(const Setup& setup, const State& state) {
  if (!setup.deal) return not_dealt();
  return static_cast<double>(state.opened) / (setup.plan.size.area() - setup.plan.mines);
}

View<Look, Summary> Game::view(const State& state) {
  const auto& [plan, deal] = *state.setup;
  Grid<Look> cells(plan.size, static_cast<Look>(Face::kCovered));
  std::ranges::transform(state.seen.faces.cells(), cells.cells().begin(), look_of);
  if (status(state) != Status::kPlaying) show_the_mines(state, cells);
  if (deal && state.opened == 0 && state.seen.faces[deal->start] == Face::kCovered) {
    cells[deal->start] = Look::kStart;
  }
  return {std::move(cells),
          {.mines = plan.mines,
           .counter = status(state) == Status::kWon ? 0 : plan.mines - state.flags,
           .opened = state.opened,
           .mode = plan.mode,
           .first_click = plan.first_click,
           .start = deal ? std::optional(deal->start) : std::nullopt}};
}

std::vector<Move> Game::legal_moves(const State& state) {
  std::vector<Move> moves;
  if (status(state) != Status::kPlaying) return moves;
  for_each_cell(state.seen.size(), [&](Pos cell) {
    for (const Action action : kActions) {
      if (refusal_of(state, {action, cell}) == Refusal::kNone) moves.push_back({action, cell});
    }
  });
  return moves;
}

}  // namespace quadrille::mines
