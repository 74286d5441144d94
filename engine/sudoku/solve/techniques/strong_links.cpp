#include <algorithm>
#include <array>
#include <vector>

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
  if (grouped_in(kLines | kExtraHouses) > 0 || grouped_in(kBoxes) > 1) return Technique::kXChain;
  if (grouped_in(kBoxes) == 1) return Technique::kEmptyRectangle;
  if (!kLines.includes(houses)) return Technique::kTurbotFish;
  const bool parallel = kRows.includes(houses) || kColumns.includes(houses);
  return parallel ? Technique::kSkyscraper : Technique::kTwoStringKite;
}

void add_path(const Position& position, const Path& path, CellSet victims, Steps& steps) {
  const auto& [first, digit] = path.front().from;
  const CellSet last = path.back().to.cells;
  if (index_of(first.front()) > index_of(last.front())) return;  // Its reverse is found too.

  Step step{.digits = {digit}, .remove = position.candidates(victims, {digit})};
  for (const StrongLink& link : path) {
    add_link(step.chain, link, position.geometry());
    if (link.house) step.base.insert(*link.house);
  }
  step.technique = name_path(path, step.base);
  step.rating = rate_path(path, step.base);
  steps.push_back(std::move(step));
}

}  // namespace

Steps short_x_chains(const Position& position, int link_count) {
  const Geometry& grid = position.geometry();
  Steps steps;
  for (const Digit digit : grid.digits()) {
    const std::vector<StrongLink> links = strong_links(position, digit);
    std::vector<CellSet> end_sees;
    end_sees.reserve(links.size());
    for (const StrongLink& link : links) end_sees.push_back(grid.seen_by_all(link.to.cells));

    // One end of a path holds the digit, so a cell that sees both ends does not.
    CellSet start_sees;
    Path path;
    const auto extend = [&](this const auto& self, std::size_t last, CellSet used) -> void {
      path.push_back(links[last]);
      used |= links[last].from.cells | links[last].to.cells;
      const bool is_whole = std::ssize(path) == link_count;
      if (is_whole) add_path(position, path, start_sees & end_sees[last], steps);
      const bool ends_next = std::ssize(path) + 1 == link_count;
      for (std::size_t next = 0; next < links.size() && !is_whole; ++next) {
        const StrongLink& link = links[next];
        if (!end_sees[last].includes(link.from.cells) ||
            used.intersects(link.from.cells | link.to.cells))
          continue;
        if (!ends_next || start_sees.intersects(end_sees[next])) self(next, used);
      }
      path.pop_back();
    };
    for (std::size_t first = 0; first < links.size(); ++first) {
      start_sees = position.places(digit) & grid.seen_by_all(links[first].from.cells);
      extend(first, CellSet{});
    }
  }
  return steps;
}

}  // namespace quadrille::sudoku
