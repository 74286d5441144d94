#include "sudoku/rules/game.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "core/text.h"
#include "sudoku/rules/fpuzzles/fpuzzles.h"
#include "sudoku/rules/symbols.h"

namespace quadrille::sudoku {
namespace {

auto in_sight(const State& state) {
  return std::tie(state.digits, state.corner, state.center, state.colors);
}

void drop_notes(State& state, CellSet cells, DigitSet digits) {
  for (const Cell cell : cells) {
    state.corner[cell] -= digits;
    state.center[cell] -= digits;
  }
}

void drop_hidden_notes(State& state, Cell cell, DigitSet digits) {
  state.hidden_corner[cell] -= digits;
  state.hidden_center[cell] -= digits;
}

void hide_notes(State& state, CellSet cells, DigitSet digits) {
  for (const Cell cell : cells) {
    state.hidden_corner[cell] |= state.corner[cell] & digits;
    state.hidden_center[cell] |= state.center[cell] & digits;
  }
  drop_notes(state, cells, digits);
}

// Shows the hidden notes that nothing rules out any longer. A note in sight is neither hidden nor
// removed, whichever move wrote it.
void settle_notes(State& state) {
  const Marks open = state.geometry().open_candidates(state.digits);
  for (const Cell cell : state.geometry().cells()) {
    state.corner[cell] |= state.hidden_corner[cell] & open[cell];
    state.center[cell] |= state.hidden_center[cell] & open[cell];
    state.hidden_corner[cell] -= state.corner[cell];
    state.hidden_center[cell] -= state.center[cell];
    state.removed[cell] -= state.center[cell];
  }
}

// An empty cell loses its notes for good. Those that an earlier entry hid wait for an erasure.
void set_digit(State& state, Cell cell, Digit digit) {
  if (state.digits[cell] == Digit::kNone) drop_hidden_notes(state, cell, kAnyDigit);
  drop_notes(state, {cell}, kAnyDigit);
  state.digits[cell] = digit;
}

void paint(State& state, CellSet cells, DigitSet number) {
  const Color color = number.empty() ? Color::kNone : static_cast<Color>(value_of(number.front()));
  for (const Cell cell : cells) state.colors[cell] = color;
}

void place(State& state, const CellEdit& edit) {
  for (const Cell cell : edit.cells - filled_cells(state.givens)) {
    if (edit.action == Action::kPlaceAndHide) {
      hide_notes(state, {cell}, kAnyDigit);
      hide_notes(state, state.geometry().peers_of(cell), edit.digits);
      state.digits[cell] = edit.digits.front();
    } else {
      set_digit(state, cell, edit.digits.front());
    }
    if (edit.action == Action::kPlaceAndTidy)
      drop_notes(state, state.geometry().peers_of(cell), edit.digits);
  }
}

// Whoever erases a cell's notes means to start it afresh, so its removals are forgotten too.
void erase(State& state, CellSet cells) {
  const CellSet own = cells - filled_cells(state.givens);
  const auto is_blank = [&](Cell cell) {
    return state.digits[cell] == Digit::kNone && (state.corner[cell] | state.center[cell]).empty();
  };
  if (std::ranges::all_of(own, is_blank)) return paint(state, cells, {});
  for (const Cell cell : own) {
    if (state.digits[cell] == Digit::kNone) state.removed[cell] = {};
    set_digit(state, cell, Digit::kNone);
  }
}

// Taking off a note that a peer rules out is only tidying by hand, and taking off the last one
// starts the cell afresh, as erasing does.
void take_off_center(State& state, CellSet cells, DigitSet digits) {
  const Marks open = state.geometry().open_candidates(state.digits);
  for (const Cell cell : cells) {
    const bool had_notes = !state.center[cell].empty();
    state.center[cell] -= digits;
    state.removed[cell] |= digits & open[cell];
    if (had_notes && state.center[cell].empty())
      state.removed[cell] = state.hidden_center[cell] = {};
  }
}

bool all_have(const Marks& notes, CellSet cells, DigitSet digits) {
  return std::ranges::all_of(cells, [&](Cell cell) { return notes[cell].includes(digits); });
}

void toggle_corner(State& state, CellSet cells, DigitSet digits) {
  const bool off = all_have(state.corner, cells, digits);
  for (const Cell cell : cells) {
    state.corner[cell] = off ? state.corner[cell] - digits : state.corner[cell] | digits;
  }
}

void toggle_center(State& state, CellSet cells, DigitSet digits) {
  if (all_have(state.center, cells, digits)) return take_off_center(state, cells, digits);
  for (const Cell cell : cells) state.center[cell] |= digits;
}

// This is how a file's marks arrive, and what they leave out had been removed.
void add_center(State& state, CellSet cells, DigitSet digits) {
  const Marks open = state.geometry().open_candidates(state.digits);
  for (const Cell cell : cells) {
    if (state.center[cell].empty()) state.removed[cell] |= open[cell] - digits;
    state.center[cell] |= digits;
  }
}

// A cell without center notes stands for all that its peers allow, so a removal has to write the
// others down, or a hint would not see it.
void remove_candidates(State& state, CellSet cells, DigitSet digits) {
  const Marks open = state.geometry().open_candidates(state.digits);
  for (const Cell cell : cells) {
    if (state.center[cell].empty() && open[cell].intersects(digits))
      state.center[cell] = open[cell];
    state.corner[cell] -= digits;
    drop_hidden_notes(state, cell, digits);
  }
  take_off_center(state, cells, digits);
}

void make(State& state, const CellEdit& edit) {
  const CellSet empty = edit.cells - filled_cells(state.digits);
  switch (edit.action) {
    case Action::kPlace:
    case Action::kPlaceAndTidy:
    case Action::kPlaceAndHide: return place(state, edit);
    case Action::kErase: return erase(state, edit.cells);
    case Action::kToggleCorner: return toggle_corner(state, empty, edit.digits);
    case Action::kToggleCenter: return toggle_center(state, empty, edit.digits);
    case Action::kAddCenter: return add_center(state, empty, edit.digits);
    case Action::kRemove: return remove_candidates(state, empty, edit.digits);
    case Action::kColor: return paint(state, edit.cells, edit.digits);
  }
}

void make(State& state, ResetNotes /*edit*/) {
  state.center = state.geometry().open_candidates(state.digits);
}

// Every digit is written as hidden, and settling shows those that the peers allow. The others can
// then come back if a peer's entry turns out wrong.
void make(State& state, FillNotes /*edit*/) {
  for (const Cell cell : state.geometry().cells() - filled_cells(state.digits)) {
    state.center[cell] = {};
    state.hidden_center[cell] = state.geometry().digits() - state.removed[cell];
  }
}

void make(State& state, const FillGrid& edit) {
  for (const Cell cell : state.geometry().cells() - filled_cells(state.givens)) {
    if (edit.digits[cell] != state.digits[cell]) set_digit(state, cell, edit.digits[cell]);
  }
}

// The given that a fill disagrees with, if any.
std::optional<Cell> overwritten_given(const Board& givens, const Edit& edit) {
  const auto* fill = std::get_if<FillGrid>(&edit);
  if (fill == nullptr) return std::nullopt;
  for (const Cell cell : filled_cells(givens)) {
    if (fill->digits[cell] != givens[cell]) return cell;
  }
  return std::nullopt;
}

std::unexpected<Error> cannot_change(Cell given) {
  return fail("sudoku.given", "{cell} is a given and cannot be changed",
              {{"cell", to_text(given)}});
}

std::unexpected<Error> without_effect(const Board& givens, const Move& move) {
  const auto* edit = move.size() == 1 ? std::get_if<CellEdit>(&move.front()) : nullptr;
  if (edit != nullptr && edit->action != Action::kColor && !edit->cells.empty() &&
      filled_cells(givens).includes(edit->cells)) {
    return cannot_change(edit->cells.front());
  }
  return fail("sudoku.no_change", "the move changes nothing");
}

}  // namespace

Result<Setup> ClassicGame::parse_setup(std::string_view text) {
  return read_symbols(trim(text)).transform([](const Board& givens) { return Setup(givens); });
}

Result<Setup> Game::parse_setup(std::string_view text) {
  if (!text.starts_with(kPayloadStart)) return ClassicGame::parse_setup(text);
  return unpack_fpuzzles(text).and_then(read_fpuzzles);
}

std::string Game::format_setup(const Setup& setup) {
  return setup.rules == classic_rules() ? to_text(setup.givens) : pack_fpuzzles(setup);
}

State Game::start(const Setup& setup) {
  return {.rules = setup.rules, .givens = setup.givens, .digits = setup.givens};
}

Result<Move> Game::parse_move(const State& state, std::string_view text) {
  return sudoku::parse_move(text, state.rules->side());
}

std::string Game::format_move(const State& /*state*/, const Move& move) { return to_text(move); }

Result<State> Game::apply(State state, const Move& move) {
  if (status(state) != Status::kPlaying) return game_over();
  const State before = state;
  for (const Edit& edit : move) {
    if (const auto given = overwritten_given(state.givens, edit)) return cannot_change(*given);
    std::visit([&](const auto& part) { make(state, part); }, edit);
    settle_notes(state);
  }
  if (in_sight(state) == in_sight(before)) return without_effect(state.givens, move);
  return state;
}

std::vector<Move> Game::legal_moves(const State& state) {
  std::vector<Move> moves;
  if (status(state) != Status::kPlaying) return moves;
  for (const sudoku::Cell cell : state.geometry().cells()) {
    const auto offer = [&](Action action, DigitSet digits) {
      moves.push_back({CellEdit{.action = action, .cells = {cell}, .digits = digits}});
    };
    const bool empty = state.digits[cell] == Digit::kNone;
    offer(Action::kColor, state.colors[cell] == Color::kNone ? DigitSet{to_digit(1)} : DigitSet{});
    if (state.givens[cell] != Digit::kNone) continue;
    if (!empty) offer(Action::kErase, {});
    for (const Digit digit : state.geometry().digits()) {
      if (digit != state.digits[cell]) offer(Action::kPlace, {digit});
      if (empty) offer(Action::kToggleCorner, {digit});
      if (empty) offer(Action::kToggleCenter, {digit});
    }
  }
  return moves;
}

Status Game::status(const State& state) {
  const bool solved = filled_cells(state.digits) == state.geometry().cells() &&
                      conflicts(*state.rules, state.digits).empty();
  return solved ? Status::kWon : Status::kPlaying;
}

Result<double> Game::progress(const Setup& /*setup*/, const State& state) {
  const CellSet open = state.geometry().cells() - filled_cells(state.givens);
  const CellSet sound = filled_cells(state.digits) - conflicts(*state.rules, state.digits);
  return static_cast<double>((sound & open).size()) / std::max(1, open.size());
}

View<CellView, Summary> Game::view(const State& state) {
  const CellSet clashing = conflicts(*state.rules, state.digits);
  const int side = state.rules->side();
  View<CellView, Summary> view{.cells = Grid<CellView>({.width = side, .height = side})};
  for (const sudoku::Cell cell : state.geometry().cells()) {
    view.cells[state.geometry().place_of(cell)] = {.digit = state.digits[cell],
                                                   .given = state.givens[cell] != Digit::kNone,
                                                   .conflict = clashing.contains(cell),
                                                   .corner = state.corner[cell],
                                                   .center = state.center[cell],
                                                   .color = state.colors[cell]};
  }
  for (const Digit digit : state.geometry().digits()) {
    const auto placed = static_cast<int>(std::ranges::count(state.digits, digit));
    view.summary.remaining.push_back(std::max(0, side - placed));
  }
  view.summary.empty = (side * side) - filled_cells(state.digits).size();
  view.summary.conflicts = clashing.size();
  view.summary.broken = broken_clues(*state.rules, state.digits);
  return view;
}

}  // namespace quadrille::sudoku
