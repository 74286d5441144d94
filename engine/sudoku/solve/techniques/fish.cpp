#include <algorithm>
#include <array>

#include "sudoku/solve/techniques/choices.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

struct Family {
  Technique plain;
  Technique finned;
  Technique sashimi;
  Rating rating;
};

constexpr std::array<Family, 3> kFamilies{{
    {Technique::kXWing, Technique::kFinnedXWing, Technique::kSashimiXWing, {32}},
    {Technique::kSwordfish, Technique::kFinnedSwordfish, Technique::kSashimiSwordfish, {38}},
    {Technique::kJellyfish, Technique::kFinnedJellyfish, Technique::kSashimiJellyfish, {52}},
}};

// Fins share a box with a cover line, which leaves them two other lines.
constexpr int kMostFinLines = 2;

// A fish is sashimi when, without its fins, some base line would hold a single.
Technique name_fish(const Family& family, HouseSet base, CellSet body, CellSet fins,
                    const Geometry& grid) {
  if (fins.empty()) return family.plain;
  const bool thin = std::ranges::any_of(
      base, [&](House line) { return (body & grid.cells_of(line)).size() < 2; });
  return thin ? family.sashimi : family.finned;
}

// N base lines put the digit N times into N cover lines, unless it is in a fin.
void add_fish(const Position& position, Digit digit, HouseSet base, HouseSet cover, Steps& steps) {
  const Geometry& grid = position.geometry();
  const CellSet in_base = position.places(digit) & grid.cells_of(base);
  const CellSet in_cover = position.places(digit) & grid.cells_of(cover);
  const CellSet body = in_base & in_cover;
  const CellSet fins = in_base - in_cover;
  const CellSet victims = (in_cover - in_base) & grid.seen_by_all(fins);
  if (victims.empty()) return;

  const Family& family = kFamilies[static_cast<std::size_t>(base.size() - 2)];
  Step& step = steps.emplace_back(Step{.technique = name_fish(family, base, body, fins, grid),
                                       .rating = family.rating,
                                       .digits = {digit},
                                       .base = base,
                                       .cover = cover,
                                       .marks = {{Role::kPattern, body, {digit}}},
                                       .remove = position.candidates(victims, {digit})});
  if (!fins.empty()) step.marks.push_back({Role::kFin, fins, {digit}});
}

// Calls `visit(digit, base, crossed)` for `size` parallel lines in which the digit lies in at most
// `limit` crossing lines.
template <typename Visit>
void for_each_base(const Position& position, int size, int limit, const Visit& visit) {
  const Geometry& grid = position.geometry();
  for (const Digit digit : grid.digits()) {
    PerHouse<HouseSet> touched;
    for (const Cell cell : position.places(digit)) {
      for (const House house : grid.houses_of(cell)) touched[house] |= grid.houses_of(cell);
    }
    const HouseSet open_lines = grid.houses_touching(position.places(digit));
    for (const HouseSet direction : {kRows, kColumns}) {
      const auto crossings = [&](House line) { return touched[line] & (kLines - direction); };
      for_each_choice(open_lines & direction, size, limit, crossings,
                      [&](HouseSet base, HouseSet crossed) { visit(digit, base, crossed); });
    }
  }
}

}  // namespace

Steps fish(const Position& position, int size) {
  Steps steps;
  for_each_base(position, size, size, [&](Digit digit, HouseSet base, HouseSet cover) {
    add_fish(position, digit, base, cover, steps);
  });
  return steps;
}

Steps finned_fish(const Position& position, int size) {
  Steps steps;
  const auto itself = [](House line) { return HouseSet::of(line); };
  const auto try_covers = [&](Digit digit, HouseSet base, HouseSet crossed) {
    if (crossed.size() <= size) return;
    for_each_choice(crossed, size, size, itself, [&](HouseSet cover, HouseSet /*same*/) {
      add_fish(position, digit, base, cover, steps);
    });
  };
  for_each_base(position, size, size + kMostFinLines, try_covers);
  return steps;
}

}  // namespace quadrille::sudoku
