#include <array>
#include <vector>

#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

// Cells joined by houses where the digit has just two places. One color is the digit in all of its
// cells, and the other in none.
struct Cluster {
  CellSet a;
  CellSet b;
  HouseSet houses;

  [[nodiscard]] std::array<Cluster, 2> both_ways() const { return {*this, Cluster{b, a, houses}}; }
};

Cluster grow_cluster(const Position& position, Digit digit, HouseSet pairs, Cell seed) {
  const Geometry& grid = position.geometry();
  Cluster cluster{.a = {seed}, .b = {}, .houses = {}};
  for (HouseSet fresh = pairs & grid.houses_of(seed); !fresh.empty();
       fresh = (pairs & grid.houses_touching(cluster.a | cluster.b)) - cluster.houses) {
    for (const House house : fresh) {
      const CellSet pair = position.places(digit, house);
      if (pair.intersects(cluster.a)) {
        cluster.b |= pair - cluster.a;
      } else {
        cluster.a |= pair - cluster.b;
      }
    }
    cluster.houses |= fresh;
  }
  return cluster;
}

std::vector<Cluster> find_clusters(const Position& position, Digit digit) {
  HouseSet pairs;
  for (const House house : position.geometry().houses()) {
    if (position.places(digit, house).size() == 2) pairs.insert(house);
  }
  std::vector<Cluster> clusters;
  while (!pairs.empty()) {
    const Cell seed = position.places(digit, pairs.front()).front();
    clusters.push_back(grow_cluster(position, digit, pairs, seed));
    pairs -= clusters.back().houses;
  }
  return clusters;
}

Step color(const Position& position, Digit digit, const Cluster& cluster, Variant variant,
           CellSet victims) {
  return {.technique = Technique::kSimpleColoring,
          .variant = variant,
          .digits = {digit},
          .base = cluster.houses,
          .marks = {{Role::kColorA, cluster.a, {digit}}, {Role::kColorB, cluster.b, {digit}}},
          .remove = position.candidates(victims, {digit})};
}

void add_multi_coloring(const Position& position, Digit digit, const Cluster& first,
                        const Cluster& second, Steps& steps) {
  const Geometry& grid = position.geometry();
  // Colors a and c exclude each other. If a excludes d too it is false; else b or d is true.
  const CellSet seen = grid.seen_by_any(first.a);
  if (!seen.intersects(second.a)) return;
  const CellSet colored = first.a | first.b | second.a | second.b;
  const CellSet trapped = (grid.seen_by_any(first.b) & grid.seen_by_any(second.b)) - colored;
  const bool wraps = seen.intersects(second.b);

  Step step = color(position, digit, first, wraps ? Variant::kWrap : Variant::kTrap,
                    wraps ? first.a : trapped);
  step.technique = Technique::kMultiColoring;
  step.base |= second.houses;
  step.marks.push_back({Role::kColorC, second.a, {digit}});
  step.marks.push_back({Role::kColorD, second.b, {digit}});
  add_if_useful(steps, std::move(step));
}

}  // namespace

Steps simple_coloring(const Position& position) {
  const Geometry& grid = position.geometry();
  Steps steps;
  for (const Digit digit : grid.digits()) {
    for (const Cluster& cluster : find_clusters(position, digit)) {
      const CellSet trapped =
          (grid.seen_by_any(cluster.a) & grid.seen_by_any(cluster.b)) - (cluster.a | cluster.b);
      add_if_useful(steps, color(position, digit, cluster, Variant::kTrap, trapped));
      for (const Cluster& turned : cluster.both_ways()) {
        if (!grid.seen_by_any(turned.a).intersects(turned.a)) continue;
        steps.push_back(color(position, digit, turned, Variant::kWrap, turned.a));
      }
    }
  }
  return steps;
}

Steps multi_coloring(const Position& position) {
  Steps steps;
  for (const Digit digit : position.geometry().digits()) {
    std::vector<Cluster> clusters;
    for (const Cluster& cluster : find_clusters(position, digit)) {
      clusters.append_range(cluster.both_ways());
    }
    for (const Cluster& first : clusters) {
      for (const Cluster& second : clusters) {
        if (first.houses != second.houses)
          add_multi_coloring(position, digit, first, second, steps);
      }
    }
  }
  return steps;
}

}  // namespace quadrille::sudoku
