#include "sudoku/coach/exercise.h"

#include <algorithm>
#include <utility>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/diagnosis.h"

namespace quadrille::sudoku {
namespace {

std::vector<Entry> entries_of(Entry::Kind kind, const std::vector<Candidate>& candidates) {
  std::vector<Entry> entries;
  entries.reserve(candidates.size());
  for (const Candidate candidate : candidates) entries.push_back({kind, candidate});
  return entries;
}

CellSet colored_cells(const State& state) {
  CellSet cells;
  for (const Cell cell : state.geometry().cells()) {
    if (state.colors[cell] != Color::kNone) cells.insert(cell);
  }
  return cells;
}

bool is_made(Entry entry, const State& state) {
  const auto [cell, digit] = entry.candidate;
  if (entry.kind == Entry::Kind::kPlace) return state.digits[cell] == digit;
  return state.center[cell].contains(digit) == (entry.kind == Entry::Kind::kNote);
}

}  // namespace

Move move_for(Entry entry) {
  const Action action = entry.kind == Entry::Kind::kPlace    ? Action::kPlace
                        : entry.kind == Entry::Kind::kRemove ? Action::kRemove
                                                             : Action::kToggleCenter;
  return {CellEdit{action, {entry.candidate.cell}, {entry.candidate.digit}}};
}

Exercise::Exercise(Subject subject, const State& start)
    : subject_(subject),
      start_(start),
      position_(position_from_notes(start.digits, start.center, *start.rules)) {
  using enum Entry::Kind;
  if (const auto technique = technique_in(subject)) {
    for (const Step& step : instances(*technique, position_, Wanted::kAll)) {
      ways_.emplace_back(entries_of(kPlace, step.place))
          .append_range(entries_of(kRemove, step.remove));
    }
  } else if (subject != Subject(Basics::kNotes)) {
    ways_ = {entries_of(kPlace, position_.candidates(position_.cells_with(1), kAnyDigit))};
  } else {
    ways_ = {entries_of(kNote, position_.candidates(colored_cells(start), kAnyDigit))};
  }
}

std::vector<Entry> Exercise::answers(const State& now) const {
  std::vector<Entry> left;
  for (const std::vector<Entry>& way : ways_) left.append_range(way);
  std::ranges::sort(left);
  left.erase(std::ranges::unique(left).begin(), left.end());
  std::erase_if(left, [&](Entry entry) { return is_made(entry, now); });
  return left;
}

Exercise::Judgement Exercise::judge(const State& before, const State& after) const {
  const std::vector<Entry> right = answers(before);
  const std::vector<Entry> entries = entries_between(before, after);
  if (entries.empty()) return {};
  // Of several faults the last kind, so that erasing a cell's notes does not give its digit away.
  std::vector<Judgement> faults;
  for (const Entry entry : entries) {
    if (!std::ranges::contains(right, entry)) faults.push_back(find_fault(entry, before));
  }
  if (!faults.empty()) return std::ranges::max(faults, {}, &Judgement::fault);
  const auto is_complete = [&](const std::vector<Entry>& way) {
    return std::ranges::all_of(way, [&](Entry entry) { return is_made(entry, after); });
  };
  return {.ruling = std::ranges::any_of(ways_, is_complete) ? Ruling::kSolved : Ruling::kRight};
}

std::optional<Deduction> Exercise::worked_step() const {
  if (subject_ == Subject(Basics::kNotes)) return std::nullopt;
  return clearest_instance(technique_in(subject_).value_or(Technique::kFullHouse), position_)
      .transform([&](Step step) { return Deduction{position_, std::move(step)}; });
}

// Notes that the player adds are scratch work, except in the drill on notes.
std::vector<Entry> Exercise::entries_between(const State& before, const State& after) const {
  using enum Entry::Kind;
  std::vector<Entry> entries;
  for (const Cell cell : filled_cells(after.digits)) {
    if (after.digits[cell] != before.digits[cell])
      entries.push_back({kPlace, {cell, after.digits[cell]}});
  }
  if (!entries.empty()) return entries;
  for (const Cell cell : before.geometry().cells()) {
    const DigitSet gone = (before.center[cell] - after.center[cell]) & start_.center[cell];
    for (const Digit digit : gone) entries.push_back({kRemove, {cell, digit}});
    if (subject_ != Subject(Basics::kNotes)) continue;
    for (const Digit digit : after.center[cell] - before.center[cell]) {
      entries.push_back({kNote, {cell, digit}});
    }
  }
  return entries;
}

Exercise::Judgement Exercise::find_fault(Entry entry, const State& before) const {
  using enum Fault;
  const auto [cell, digit] = entry.candidate;
  const auto wrong = [&](Fault fault, std::optional<Cell> blocker = std::nullopt) {
    return Judgement{Ruling::kWrong, fault, entry.candidate, blocker};
  };
  const bool is_true = solve(start_.setup()).value_or(SolveResult{}).solution[cell] == digit;
  if (entry.kind == Entry::Kind::kRemove) return wrong(is_true ? kNeededNote : kOtherWay);
  if (entry.kind == Entry::Kind::kNote && start_.colors[cell] == Color::kNone)
    return wrong(kOtherCell);
  for (const Cell peer : before.geometry().peers_of(cell)) {
    if (before.digits[peer] == digit) return wrong(kClash, peer);
  }
  return wrong(is_true ? kOtherWay : kWrongDigit);
}

}  // namespace quadrille::sudoku
