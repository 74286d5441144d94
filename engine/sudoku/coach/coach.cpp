#include "sudoku/coach/coach.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sudoku/solve/techniques/tighten.h"

namespace quadrille::sudoku {
namespace {

using enum Technique;

bool leaves_a_single(const Step& step, Position position) {
  apply(step, position);
  return std::ranges::any_of(step.remove, [&](Candidate removed) {
    const auto has_one_place = [&](House house) {
      return is_single(position.places(removed.digit, house));
    };
    return is_single(position.at(removed.cell)) ||
           std::ranges::any_of(position.geometry().houses_of(removed.cell), has_one_place);
  });
}

// Of equally hard steps, a player is best served by one that gets somewhere, then by a small one.
const Step& clearest(const Steps& steps, const Position& position) {
  const auto cost = [&](const Step& step) {
    const bool leads_on = !step.place.empty() || leaves_a_single(step, position);
    // A hidden single is the quicker to see the fewer cells of its house are empty.
    const CellSet to_read =
        step.technique == kHiddenSingle ? position.open(step.base.front()) : reason_cells(step);
    return std::tuple(step.rating, !leads_on, step.chain.size(), to_read.size(),
                      -std::ssize(step.remove));
  };
  return *std::ranges::min_element(steps, {}, cost);
}

// The placed digits that close the other cells of a hidden single's house, as few as greed finds.
CellSet blockers_in(House house, Candidate single, const Position& position) {
  const Geometry& grid = position.geometry();
  std::vector<Cell> copies;
  for (const Cell cell : grid.cells()) {
    if (position.board()[cell] == single.digit) copies.push_back(cell);
  }
  CellSet blockers;
  CellSet unexplained = position.open(house) - single.cell;
  const auto explains = [&](Cell copy) { return (grid.peers_of(copy) & unexplained).size(); };
  while (!copies.empty()) {
    const Cell best = std::ranges::max(copies, {}, explains);
    if (explains(best) == 0) break;
    blockers.insert(best);
    unexplained -= grid.peers_of(best);
  }
  return blockers;
}

// One placed digit for each that a naked single cannot be.
Mark blockers_of(Cell cell, const Position& position) {
  const Geometry& grid = position.geometry();
  Mark mark{.role = Role::kBlocker};
  const auto add = [&](CellSet peers) {
    for (const Cell peer : peers - position.open()) {
      if (mark.digits.contains(position.board()[peer])) continue;
      mark.cells.insert(peer);
      mark.digits.insert(position.board()[peer]);
    }
  };
  for (const House house : grid.houses_of(cell)) add(grid.cells_of(house));
  add(grid.peers_of(cell));
  return mark;
}

// Beginners find singles from the digits on the board, not from notes.
Step with_blockers(Step step, const Position& position) {
  if (step.technique == kHiddenSingle) {
    const CellSet cells = blockers_in(step.base.front(), step.place.front(), position);
    step.marks.push_back({Role::kBlocker, cells, step.digits});
  } else if (step.technique == kNakedSingle) {
    step.marks.push_back(blockers_of(step.place.front().cell, position));
  }
  return step;
}

Technique after(Technique technique) {
  return static_cast<Technique>(std::to_underlying(technique) + 1);
}

std::optional<Step> single_at(Cell cell, const Position& position) {
  for (const Technique technique : {kFullHouse, kHiddenSingle, kNakedSingle}) {
    for (const Step& step : instances(technique, position)) {
      if (step.place.front().cell == cell) return with_blockers(step, position);
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Technique> lessons() {
  std::vector<Technique> techniques{kFullHouse};
  while (techniques.back() != kWideInniesOuties) techniques.push_back(after(techniques.back()));
  return techniques;
}

Technique practice_for(Technique technique) {
  switch (technique) {
    case kNestedForcingChain: return kDynamicForcingChain;
    case kDirectPointing: return kPointing;
    case kDirectClaiming: return kClaiming;
    case kDirectHiddenPair: return kHiddenPair;
    case kDirectHiddenTriple: return kHiddenTriple;
    case kAlsWing:
    case kAlignedExclusion: return kAlsXz;
    case kOtherClue: return kDotPair;
    case kWideInniesOuties: return kInniesOuties;
    default: return technique;
  }
}

std::vector<std::string_view> practice_keys() {
  std::vector<std::string_view> keys;
  for (const Technique technique : lessons()) {
    if (is_classic(technique) && practice_for(technique) == technique)
      keys.push_back(key_of(technique));
  }
  return keys;
}

std::optional<Step> clearest_instance(Technique technique, const Position& position) {
  const Steps steps = instances(technique, position);
  if (steps.empty()) return std::nullopt;
  Step step = with_blockers(clearest(steps, position), position);
  tighten(step, position);
  return step;
}

std::optional<Step> next_step(const Position& position, AllowedTechniques allowed_techniques,
                              std::optional<Cell> focus) {
  if (position.solved()) return std::nullopt;
  if (auto single = focus ? single_at(*focus, position) : std::nullopt) return single;
  for (const Technique each : ladder_of(position.rules(), allowed_techniques)) {
    if (auto step = clearest_instance(each, position)) return step;
  }
  return std::nullopt;
}

Steps work_through(Position& position, AllowedTechniques allowed_techniques) {
  Steps steps;
  while (std::optional<Step> step = next_step(position, allowed_techniques)) {
    apply(*step, position);
    steps.push_back(*std::move(step));
  }
  return steps;
}

void place_singles(Position& position) {
  for (bool placed = true; placed;) {
    Steps singles = naked_singles(position);
    if (singles.empty()) singles = hidden_singles(position, position.geometry().houses());
    for (const Step& single : singles) apply(single, position);
    placed = !singles.empty();
  }
}

std::vector<RuledOut> ruled_out(const Step& step, const Position& position) {
  const Geometry& grid = position.geometry();
  std::vector<RuledOut> others;
  if (step.technique != kHiddenSingle) return others;
  const CellSet blockers = reason_cells(step);
  for (const Cell cell : position.open(step.base.front()) - step.place.front().cell) {
    RuledOut& other = others.emplace_back(cell);
    // Lines come first, since a line of sight can be drawn along them.
    const HouseSet houses = grid.houses_of(cell);
    for (const CellSet peers :
         {grid.cells_of(houses & kRows), grid.cells_of(houses & kColumns), grid.peers_of(cell)}) {
      if (!other.blocker && blockers.intersects(peers)) other.blocker = (blockers & peers).front();
    }
  }
  return others;
}

HintArea where_to_look(Cell cell, const Geometry& grid) {
  const House box = grid.houses_of(cell).front();
  return {.houses = {box}, .cells = grid.cells_of(box)};
}

HintArea where_to_look(const Step& step, const Geometry& grid) {
  constexpr int kMostHouses = 3;
  if (step.technique == kNakedSingle) return where_to_look(step.place.front().cell, grid);
  if (step.condition != nullptr) {
    return {
        .houses = step.base,
        .cells = step.base.empty() ? step.condition->constraint->area() : grid.cells_of(step.base)};
  }

  HintArea look;
  const bool one_digit =
      std::ranges::all_of(step.chain,
                          [&](const Node& n) { return step.digits.contains(n.digit); }) &&
      std::ranges::all_of(step.marks, [&](const Mark& m) { return m.digits == step.digits; });
  if (step.technique > kNakedSingle && one_digit && is_single(step.digits)) {
    look.digit = step.digits.front();
  }

  const HouseSet boxes = grid.houses_touching(reason_cells(step)) & kBoxes;
  if (step.technique <= kHiddenTriple || step.technique == kNakedQuad ||
      step.technique == kHiddenQuad) {
    look.houses = {(step.base.empty() ? step.cover : step.base).front()};
  } else if (look.digit && !step.base.empty() && step.base.size() <= kMostHouses) {
    look.houses = step.base;
  } else if (!boxes.empty() && boxes.size() <= kMostHouses) {
    look.houses = boxes;
  } else {
    look.houses =
        where_to_look((step.place.empty() ? step.remove : step.place).front().cell, grid).houses;
  }
  look.cells = grid.cells_of(look.houses);
  return look;
}

}  // namespace quadrille::sudoku
