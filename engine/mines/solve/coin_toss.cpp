#include "mines/solve/coin_toss.h"

#include <algorithm>

namespace quadrille::mines {
namespace {

constexpr double kFarFetched = 0.002;

// A number with one mine between two cells makes each the opposite of the other.
bool is_link(const Knowledge& knowledge, Index cell) {
  return knowledge.is_clue(cell) && knowledge.unknown_around(cell) == 2 &&
         knowledge.need(cell) == 1;
}

// Follows the links from `first`, and gives its cells the sides 1 and -1 in turn.
std::vector<Index> follow_chain(const Knowledge& knowledge, Index first,
                                std::vector<std::int8_t>& sides) {
  std::vector<Index> chain{first};
  sides[first] = 1;
  for (std::size_t next = 0; next < chain.size(); ++next) {
    const Index cell = chain[next];
    for (int direction = 0; direction < 8; ++direction) {
      const Index link = knowledge.neighbor(cell, direction);
      if (!is_link(knowledge, link)) continue;
      knowledge.for_each_unknown(link, [&](Index other) {
        if (sides[other] != 0) return;
        sides[other] = static_cast<std::int8_t>(-sides[cell]);
        chain.push_back(other);
      });
    }
  }
  return chain;
}

// Whether the count of mines, and every cell outside the chain that can show a number, see as many
// cells of one side as of the other.
bool is_balanced(const Knowledge& knowledge, std::span<const Index> chain,
                 std::span<const std::int8_t> sides) {
  const auto is_member = [&](Index cell) { return std::ranges::contains(chain, cell); };
  int total = 0;
  for (const Index cell : chain) {
    total += sides[cell];
    for (int direction = 0; direction < 8; ++direction) {
      const Index witness = knowledge.neighbor(cell, direction);
      const Fact fact = knowledge.fact(witness);
      if (fact == Fact::kMine || fact == Fact::kMargin || is_member(witness)) continue;
      int seen = 0;
      knowledge.for_each_unknown(witness,
                                 [&](Index other) { seen += is_member(other) ? sides[other] : 0; });
      if (seen != 0) return false;
    }
  }
  return total == 0;
}

struct Shape {
  std::span<const Reach> mines;
  std::span<const Reach> gaps;
  std::span<const Reach> walls;
};

constexpr std::array<Reach, 1> kHere{{{0, 0}}};
constexpr std::array<Reach, 1> kRight{{{1, 0}}};
constexpr std::array<Reach, 1> kBelow{{{0, 1}}};
constexpr std::array<Reach, 2> kDiagonal{{{0, 0}, {1, 1}}};
constexpr std::array<Reach, 2> kOtherDiagonal{{{1, 0}, {0, 1}}};
constexpr std::array<Reach, 6> kEndsOfRow{{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}};
constexpr std::array<Reach, 6> kEndsOfColumn{{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}};
constexpr std::array<Reach, 4> kCorners{{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}};
constexpr std::array<Shape, 3> kShapes{{
    {kHere, kRight, kEndsOfRow},
    {kHere, kBelow, kEndsOfColumn},
    {kDiagonal, kOtherDiagonal, kCorners},
}};

std::optional<Trap> fit_shape(const Knowledge& knowledge, const Shape& shape, Index anchor) {
  Trap trap;
  for (const Reach reach : shape.mines) trap.mines.push_back(knowledge.step(anchor, reach));
  for (const Reach reach : shape.gaps) trap.gaps.push_back(knowledge.step(anchor, reach));
  const auto is_unknown = [&](Index cell) { return knowledge.is_unknown(cell); };
  if (!std::ranges::all_of(trap.mines, is_unknown) || !std::ranges::all_of(trap.gaps, is_unknown)) {
    return std::nullopt;
  }
  for (const Reach reach : shape.walls) {
    const Index wall = knowledge.step(anchor, reach);
    if (knowledge.fact(wall) == Fact::kOpen) return std::nullopt;
    if (knowledge.is_unknown(wall)) trap.walls.push_back(wall);
  }
  return trap;
}

}  // namespace

std::optional<Index> find_coin_toss(Knowledge& knowledge) {
  std::vector<std::int8_t> sides(knowledge.end_index());
  for (const Index clue : knowledge.clues()) {
    if (!is_link(knowledge, clue)) continue;
    const Index first = knowledge.neighbor(clue, std::countr_zero(knowledge.unknown_ring(clue)));
    if (sides[first] != 0) continue;
    if (is_balanced(knowledge, follow_chain(knowledge, first, sides), sides)) return first;
  }
  return std::nullopt;
}

std::vector<Trap> find_traps(const Knowledge& knowledge, std::span<const double> chances) {
  std::vector<Trap> traps;
  for (const Index anchor : knowledge.unknown_cells()) {
    for (const Shape& shape : kShapes) {
      const std::optional<Trap> trap = fit_shape(knowledge, shape, anchor);
      if (!trap) continue;
      double rough_chance = 1;
      for (const Index cell : trap->mines) rough_chance *= chances[cell];
      for (const Index cell : trap->walls) rough_chance *= chances[cell];
      if (rough_chance > kFarFetched) traps.push_back(*trap);
    }
  }
  return traps;
}

}  // namespace quadrille::mines
