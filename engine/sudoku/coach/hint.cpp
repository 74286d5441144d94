#include "sudoku/coach/hint.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/diagnosis.h"

namespace quadrille::sudoku {
namespace {

// A pause is long if it is this long, and this many times the game's median gap between moves.
constexpr std::int64_t kShortestPauseMs = 30'000;
constexpr std::int64_t kPauseFactor = 4;
constexpr std::size_t kMostPauses = 5;
// Each can take a search, so a game of endless mistakes gets steps for the first ones only.
constexpr std::size_t kMostDeductions = 40;

// Wrong entries first: they are what makes notes go missing.
std::vector<Mistake> mistakes_in(const State& state, const Board& solution) {
  std::vector<Mistake> mistakes;
  const CellSet filled = filled_cells(state.digits);
  for (const Cell cell : filled) {
    if (state.digits[cell] == solution[cell]) continue;
    mistakes.push_back({Mistake::Kind::kWrongEntry, {cell, state.digits[cell]}});
  }
  for (const Cell cell : state.geometry().cells() - filled) {
    if (state.center[cell].empty() || state.center[cell].contains(solution[cell])) continue;
    mistakes.push_back({Mistake::Kind::kWrongNote, {cell, solution[cell]}});
  }
  return mistakes;
}

std::optional<Deduction> deduce(const State& state, const Board& solution,
                                AllowedTechniques allowed = {},
                                std::optional<Cell> focus = std::nullopt) {
  const Position position = sound_position(state, solution);
  std::optional<Step> step = next_step(position, allowed, focus);
  if (!step) return std::nullopt;
  return Deduction{position, *std::move(step)};
}

// Notes that were never complete are no mistake: a player may be writing them one at a time.
std::optional<Mistake> mistake_made(const State& before, const State& after,
                                    const Board& solution) {
  for (const Mistake& mistake : mistakes_in(after, solution)) {
    const auto [cell, digit] = mistake.candidate;
    const bool fresh = mistake.kind == Mistake::Kind::kWrongEntry
                           ? before.digits[cell] != digit
                           : before.center[cell].contains(digit);
    if (fresh) return mistake;
  }
  return std::nullopt;
}

std::int64_t shortest_long_pause(std::vector<std::int64_t> gaps) {
  if (gaps.empty()) return kShortestPauseMs;
  std::ranges::sort(gaps, std::greater{});
  const std::int64_t to_be_listed = gaps.size() > kMostPauses ? gaps[kMostPauses] + 1 : 0;
  return std::max({kShortestPauseMs, kPauseFactor * gaps[gaps.size() / 2], to_be_listed});
}

}  // namespace

Position sound_position(State state, const Board& solution) {
  // Erasing gives back the notes that a wrong entry hid.
  for (const Mistake& mistake : mistakes_in(state, solution)) {
    if (mistake.kind != Mistake::Kind::kWrongEntry) continue;
    state = Game::apply(state, move_for(mistake)).value();
  }
  for (const Mistake& mistake : mistakes_in(state, solution)) {
    state.center[mistake.candidate.cell] = {};
  }
  return position_from_notes(state.digits, state.center, *state.rules);
}

Hint hint(const State& state, const SolveResult& of_givens) {
  if (of_givens.solutions != Solutions::kUnique) return of_givens.solutions;
  const std::vector<Mistake> mistakes = mistakes_in(state, of_givens.solution);
  if (!mistakes.empty()) return mistakes.front();
  if (auto deduction = deduce(state, of_givens.solution)) return *std::move(deduction);
  return Game::status(state) == Status::kWon ? Hint(Solved{}) : BeyondTechniques{};
}

Move move_for(const Step& step) {
  PerDigit<CellSet> removed;
  for (const auto [cell, digit] : step.remove) removed[digit].insert(cell);
  Move move;
  for (const Digit digit : kAnyDigit) {
    if (!removed[digit].empty())
      move.emplace_back(CellEdit{Action::kRemove, removed[digit], {digit}});
  }
  for (const auto [cell, digit] : step.place) {
    move.emplace_back(CellEdit{Action::kPlaceAndHide, {cell}, {digit}});
  }
  return move;
}

Move move_for(const Mistake& mistake) {
  const auto [cell, digit] = mistake.candidate;
  if (mistake.kind == Mistake::Kind::kWrongEntry) return {CellEdit{Action::kErase, {cell}, {}}};
  return {CellEdit{Action::kAddCenter, {cell}, {digit}}};
}

std::vector<ReviewedMove> review(std::span<const State> states,
                                 std::span<const std::int64_t> times_ms,
                                 const SolveResult& of_givens) {
  if (of_givens.solutions != Solutions::kUnique) return {};

  std::vector<std::int64_t> gaps(states.size() - 1);
  for (std::size_t move = 0; move < std::min(gaps.size(), times_ms.size()); ++move) {
    gaps[move] = times_ms[move] - (move == 0 ? 0 : times_ms[move - 1]);
  }
  const std::int64_t long_pause = shortest_long_pause(gaps);

  // Beyond classic puzzles, each look for a nested chain may take seconds and find nothing.
  const AllowedTechniques allowed{states.front().rules->is_classic()
                                      ? Technique::kNestedForcingChain
                                      : Technique::kDynamicForcingChain};
  std::vector<ReviewedMove> reviewed_moves;
  for (std::size_t move = 0; move < gaps.size(); ++move) {
    ReviewedMove reviewed{
        .move = move,
        .mistake = mistake_made(states[move], states[move + 1], of_givens.solution),
        .pause_ms = gaps[move]};
    if (!reviewed.mistake && gaps[move] < long_pause) continue;
    if (reviewed_moves.size() < kMostDeductions) {
      const auto focus = reviewed.mistake.transform([](Mistake m) { return m.candidate.cell; });
      reviewed.missed = deduce(states[move], of_givens.solution, allowed, focus);
    }
    reviewed_moves.push_back(std::move(reviewed));
  }
  return reviewed_moves;
}

}  // namespace quadrille::sudoku
