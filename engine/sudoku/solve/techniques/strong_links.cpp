#include <algorithm>
#include <array>
#include <vector>

#include "sudoku/solve/techniques/geometry.h"
#include "sudoku/solve/techniques/links.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

using Path = std::vector<StrongLink>;

Rating rate_path(const Path& path, HouseSet houses) {
  constexpr std::array<Rating, 3> kByLinkCount{{{40}, {54}, {58}}};
  const Rating parallel = kByLinkCount[path.size() - 2];
  if (std::ranges::any_of(path, &StrongLink::grouped)) return parallel.plus(3);
  if (kRows.includes(houses) || kColumns.includes(houses)) return parallel;
  const bool every_kind =
      houses.intersects(kBoxes) && houses.intersects(kRows) && houses.intersects(kColumns);
  return parallel.plus(every_kind ? 2 : 1);
}

Technique name_path(const Path& path, HouseSet houses) {
  if (path.size() > 2) return Technique::kXChain;
  const auto grouped_in = [&](HouseSet kind) {
    return std::ranges::count_if(path, [&](const StrongLink& link) {
      return link.grouped() && link.house && kind.contains(*link.house);
    });
  };
  if (grouped_in(kLines) > 0 || grouped_in(kBoxes) > 1) return Technique::kXChain;
  if (grouped_in(kBoxes) == 1) return Technique::kEmptyRectangle;
  if (houses.intersects(kBoxes)) return Technique::kTurbotFish;
  const bool parallel = kRows.includes(houses) || kColumns.includes(houses);
  return parallel ? Technique::kSkyscraper : Technique::kTwoStringKite;
}

// One end of the path holds the digit, so a cell that sees both ends does not.
void add_path(const Position& position, const Path& path, Steps& steps) {
  const auto& [first, digit] = path.front().from;
  const CellSet last = path.back().to.cells;
  if (index_of(first.front()) > index_of(last.front())) return;  // Its reverse is found too.
  const CellSet victims = position.places(digit) & seen_by_all(first | last);
  if (victims.empty()) return;

  Step step{.digits = {digit}, .remove = position.candidates(victims, {digit})};
  for (const StrongLink& link : path) {
    add_link(step.chain, link);
    if (link.house) step.base.insert(*link.house);
  }
  step.technique = name_path(path, step.base);
  step.rating = rate_path(path, step.base);
  steps.push_back(std::move(step));
}

}  // namespace

Steps short_x_chains(const Position& position, int link_count) {
  Steps steps;
  for (const Digit digit : kDigits) {
    const std::vector<StrongLink> links = strong_links(position, digit);
    Path path;
    const auto extend = [&](this const auto& self, CellSet in_sight, CellSet used) -> void {
      if (std::ssize(path) == link_count) {
        add_path(position, path, steps);
        return;
      }
      for (const StrongLink& link : links) {
        const CellSet cells = link.from.cells | link.to.cells;
        if (!in_sight.includes(link.from.cells) || used.intersects(cells)) continue;
        path.push_back(link);
        self(seen_by_all(link.to.cells), used | cells);
        path.pop_back();
      }
    };
    extend(kCells, CellSet{});
  }
  return steps;
}

}  // namespace quadrille::sudoku
