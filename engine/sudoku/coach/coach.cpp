#include "sudoku/coach/coach.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sudoku/solve/techniques/geometry.h"

namespace quadrille::sudoku {
namespace {

using enum Technique;

// The search that finds a technique. It may find its relatives too.
Steps search(Technique technique, const Position& position, Wanted wanted) {
  switch (technique) {
    case kFullHouse: return full_houses(position);
    case kHiddenSingle: return hidden_singles(position, kHouses);
    case kNakedSingle: return naked_singles(position);
    case kPointing: return locked_candidates(position, kBoxes);
    case kClaiming: return locked_candidates(position, kLines);
    case kNakedPair: return naked_subsets(position, 2);
    case kNakedTriple: return naked_subsets(position, 3);
    case kNakedQuad: return naked_subsets(position, 4);
    case kHiddenPair: return hidden_subsets(position, 2);
    case kHiddenTriple: return hidden_subsets(position, 3);
    case kHiddenQuad: return hidden_subsets(position, 4);
    case kXWing: return fish(position, 2);
    case kSwordfish: return fish(position, 3);
    case kJellyfish: return fish(position, 4);
    case kFinnedXWing:
    case kSashimiXWing: return finned_fish(position, 2);
    case kFinnedSwordfish:
    case kSashimiSwordfish: return finned_fish(position, 3);
    case kFinnedJellyfish:
    case kSashimiJellyfish: return finned_fish(position, 4);
    case kSkyscraper:
    case kTwoStringKite:
    case kTurbotFish:
    case kEmptyRectangle: return short_x_chains(position, 2);
    case kXyWing: return xy_wings(position);
    case kXyzWing: return xyz_wings(position);
    case kWWing: return w_wings(position);
    case kUniqueRectangle:
    case kHiddenRectangle: return unique_rectangles(position);
    case kUniqueLoop: return unique_loops(position);
    case kBug: return bugs(position);
    case kSimpleColoring: return simple_coloring(position);
    case kMultiColoring: return multi_coloring(position);
    case kXChain: {
      // The short search also follows groups, and the other goes to any length.
      Steps steps = alternating_chains(position, Links::kOneDigit, wanted);
      for (const int links : {2, 3, 4}) steps.append_range(short_x_chains(position, links));
      return steps;
    }
    case kXyChain: return alternating_chains(position, Links::kBivalueCells, wanted);
    case kAic: return alternating_chains(position, Links::kAnyWithGroups, wanted);
    case kAlsXz: return als_xz(position);
    case kNishio: return contradictions(position, Inference::kOneDigit, wanted);
    case kCellForcingChain: return cell_forcing_chains(position, Inference::kStatic, wanted);
    case kHouseForcingChain: return house_forcing_chains(position, Inference::kStatic, wanted);
    case kDynamicForcingChain: return contradictions(position, Inference::kDynamic, wanted);
    case kNestedForcingChain: return nested_contradictions(position);
    case kDirectPointing: return direct_locked_candidates(position, kBoxes);
    case kDirectClaiming: return direct_locked_candidates(position, kLines);
    case kDirectHiddenPair: return direct_hidden_subsets(position, 2);
    case kDirectHiddenTriple: return direct_hidden_subsets(position, 3);
    case kAlsWing: return als_wings(position, 4);
    case kAlignedExclusion: return aligned_exclusions(position, 2);
  }
  std::unreachable();
}

bool assumes_uniqueness(Technique technique) {
  return technique == kUniqueRectangle || technique == kHiddenRectangle ||
         technique == kUniqueLoop || technique == kBug;
}

bool leaves_a_single(const Step& step, Position position) {
  apply(step, position);
  return std::ranges::any_of(step.remove, [&](Candidate removed) {
    const auto has_one_place = [&](House house) {
      return is_single(position.places(removed.digit, house));
    };
    return is_single(position.at(removed.cell)) ||
           std::ranges::any_of(houses_of(removed.cell), has_one_place);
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
  std::vector<Cell> copies;
  for (const Cell cell : kCells) {
    if (position.board()[cell] == single.digit) copies.push_back(cell);
  }
  CellSet blockers;
  CellSet unexplained = position.open(house) - single.cell;
  const auto explains = [&](Cell copy) { return (peers_of(copy) & unexplained).size(); };
  while (!copies.empty()) {
    const Cell best = std::ranges::max(copies, {}, explains);
    if (explains(best) == 0) break;
    blockers.insert(best);
    unexplained -= peers_of(best);
  }
  return blockers;
}

// One placed digit for each that a naked single cannot be.
Mark blockers_of(Cell cell, const Position& position) {
  Mark mark{.role = Role::kBlocker};
  for (const House house : houses_of(cell)) {
    for (const Cell peer : cells_of(house) - position.open()) {
      if (mark.digits.contains(position.board()[peer])) continue;
      mark.cells.insert(peer);
      mark.digits.insert(position.board()[peer]);
    }
  }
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
  while (techniques.back() != kAlignedExclusion) techniques.push_back(after(techniques.back()));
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
    default: return technique;
  }
}

std::vector<std::string_view> practice_keys() {
  std::vector<std::string_view> keys;
  for (const Technique technique : lessons()) {
    if (practice_for(technique) == technique) keys.push_back(key_of(technique));
  }
  return keys;
}

Grade grade_of(Technique technique) {
  if (technique >= kAlsWing) return Grade::kExpert;
  if (technique == kDirectHiddenTriple) return Grade::kHard;
  if (technique >= kDirectPointing) return Grade::kMedium;
  if (technique <= kHiddenSingle) return Grade::kEasy;
  if (technique <= kPointing) return Grade::kMedium;
  if (technique <= kSwordfish) return Grade::kHard;
  return technique <= kSashimiJellyfish ? Grade::kExpert : Grade::kMaster;
}

Steps instances(Technique technique, const Position& position, Wanted wanted) {
  Steps steps = search(technique, position, wanted);
  std::erase_if(steps, [&](const Step& step) { return step.technique != technique; });
  return steps;
}

std::optional<Step> clearest_instance(Technique technique, const Position& position) {
  const Steps steps = instances(technique, position);
  if (steps.empty()) return std::nullopt;
  return with_blockers(clearest(steps, position), position);
}

std::optional<Step> next_step(const Position& position, AllowedTechniques allowed_techniques,
                              std::optional<Cell> focus) {
  if (position.solved()) return std::nullopt;
  if (auto single = focus ? single_at(*focus, position) : std::nullopt) return single;
  for (Technique each = kFullHouse; each <= allowed_techniques.hardest; each = after(each)) {
    if (assumes_uniqueness(each) && !allowed_techniques.uniqueness) continue;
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
    if (singles.empty()) singles = hidden_singles(position, kHouses);
    for (const Step& single : singles) apply(single, position);
    placed = !singles.empty();
  }
}

std::vector<RuledOut> ruled_out(const Step& step, const Position& position) {
  std::vector<RuledOut> others;
  if (step.technique != kHiddenSingle) return others;
  const CellSet blockers = reason_cells(step);
  for (const Cell cell : position.open(step.base.front()) - step.place.front().cell) {
    RuledOut& other = others.emplace_back(cell);
    // Lines come first, since a line of sight can be drawn along them.
    const auto [box, row, column] = houses_of(cell);
    for (const House house : {row, column, box}) {
      const CellSet seen = blockers & cells_of(house);
      if (!other.blocker && !seen.empty()) other.blocker = seen.front();
    }
  }
  return others;
}

HintArea where_to_look(Cell cell) {
  const House box = houses_of(cell).front();
  return {.houses = {box}, .cells = cells_of(box)};
}

HintArea where_to_look(const Step& step) {
  constexpr int kMostHouses = 3;
  if (step.technique == kNakedSingle) return where_to_look(step.place.front().cell);

  HintArea look;
  const bool one_digit =
      std::ranges::all_of(step.chain,
                          [&](const Node& n) { return step.digits.contains(n.digit); }) &&
      std::ranges::all_of(step.marks, [&](const Mark& m) { return m.digits == step.digits; });
  if (step.technique > kNakedSingle && one_digit && is_single(step.digits)) {
    look.digit = step.digits.front();
  }

  const HouseSet boxes = houses_touching(reason_cells(step)) & kBoxes;
  if (step.technique <= kHiddenTriple || step.technique == kNakedQuad ||
      step.technique == kHiddenQuad) {
    look.houses = {(step.base.empty() ? step.cover : step.base).front()};
  } else if (look.digit && !step.base.empty() && step.base.size() <= kMostHouses) {
    look.houses = step.base;
  } else if (boxes.size() <= kMostHouses) {
    look.houses = boxes;
  } else {
    look.houses =
        where_to_look((step.place.empty() ? step.remove : step.place).front().cell).houses;
  }
  look.cells = cells_of(look.houses);
  return look;
}

}  // namespace quadrille::sudoku
