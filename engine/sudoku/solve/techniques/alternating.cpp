#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <ranges>
#include <utility>
#include <vector>

#include "sudoku/solve/techniques/links.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

// A strong link as a vertex of the search: a chain is a walk from link to link over weak links.
struct Vertex {
  StrongLink link;
  CellSet from_sees;
  CellSet to_sees;
  std::vector<std::size_t> next;
};

std::vector<StrongLink> usable_links(const Position& position, Links links) {
  std::vector<StrongLink> found;
  if (links != Links::kOneDigit) {
    for (const auto [cell, digit] : position.candidates(position.cells_with(2), kAnyDigit)) {
      const Digit other = (position.at(cell) - digit).front();
      found.push_back({.from = {{cell}, digit}, .to = {{cell}, other}, .house = std::nullopt});
    }
  }
  if (links != Links::kBivalueCells) {
    for (const Digit digit : position.geometry().digits())
      found.append_range(strong_links(position, digit));
  }
  if (links != Links::kAnyWithGroups) std::erase_if(found, std::mem_fn(&StrongLink::grouped));
  return found;
}

bool mixes_digits(Links links) { return links == Links::kAny || links == Links::kAnyWithGroups; }

// Whether the end of `a` and the start of `b` cannot both be true.
bool weakly_linked(const Vertex& a, const Vertex& b, Links links) {
  const Group& end = a.link.to;
  const Group& start = b.link.from;
  if (end.digit == start.digit) return a.to_sees.includes(start.cells);
  return mixes_digits(links) && end.cells == start.cells && is_single(end.cells);
}

std::vector<Vertex> build_graph(const Position& position, Links links) {
  const Geometry& grid = position.geometry();
  std::vector<Vertex> graph;
  for (const StrongLink& link : usable_links(position, links)) {
    graph.push_back({link, grid.seen_by_all(link.from.cells), grid.seen_by_all(link.to.cells), {}});
  }
  // A weak link stays with its digit, or in its cell.
  PerDigit<std::vector<std::size_t>> by_digit;
  std::vector<std::pair<Cell, std::size_t>> by_cell;
  for (std::size_t index = 0; index < graph.size(); ++index) {
    const Group& start = graph[index].link.from;
    by_digit[start.digit].push_back(index);
    if (mixes_digits(links) && is_single(start.cells))
      by_cell.emplace_back(start.cells.front(), index);
  }
  std::vector<std::size_t> next;
  for (Vertex& vertex : graph) {
    const Group& end = vertex.link.to;
    next = by_digit[end.digit];
    const Cell first = end.cells.front();
    for (const auto& [cell, index] : by_cell) {
      if (cell == first && graph[index].link.from.digit != end.digit) next.push_back(index);
    }
    std::erase_if(next,
                  [&](std::size_t other) { return !weakly_linked(vertex, graph[other], links); });
    std::ranges::sort(next);
    vertex.next = next;
  }
  return graph;
}

// The candidates that conflict with both the end of `a` and the start of `b`.
std::vector<Candidate> caught_between(const Position& position, const Vertex& a, const Vertex& b) {
  const Group& end = a.link.to;
  const Group& start = b.link.from;
  if (end.digit == start.digit) {
    return position.candidates(a.to_sees & b.from_sees & position.places(end.digit), {end.digit});
  }
  if (end.cells == start.cells && is_single(end.cells)) {
    return position.candidates(end.cells, kAnyDigit - end.digit - start.digit);
  }
  std::vector<Candidate> caught;
  if (b.from_sees.includes(end.cells) && is_single(end.cells)) {
    caught = position.candidates(end.cells, {start.digit});
  }
  if (a.to_sees.includes(start.cells) && is_single(start.cells)) {
    caught.append_range(position.candidates(start.cells, {end.digit}));
  }
  return caught;
}

// A breadth-first search from every strong link.
class ChainFinder {
 public:
  ChainFinder(const Position& position, Links links, Wanted wanted)
      : position_(&position), links_(links), wanted_(wanted), graph_(build_graph(position, links)) {
    for (std::size_t start = 0; start < graph_.size(); ++start) search_from(start);
  }

  [[nodiscard]] Steps take() && { return std::move(steps_); }

 private:
  struct Visit {
    std::size_t before = 0;
    int link_count = 0;  // Zero until the search gets here.
  };

  void search_from(std::size_t start) {
    visits_.assign(graph_.size(), {});
    visits_[start].link_count = 1;
    queue_.assign(1, start);
    for (std::size_t done = 0; done < queue_.size(); ++done) {
      const std::size_t end = queue_[done];
      const int link_count = visits_[end].link_count;
      if (rate_loop(link_count) > ceiling_) return;
      if (link_count > 1) conclude(start, end);
      for (const std::size_t next : graph_[end].next) {
        if (visits_[next].link_count > 0) continue;
        visits_[next] = {.before = end, .link_count = link_count + 1};
        queue_.push_back(next);
      }
    }
  }

  void conclude(std::size_t start, std::size_t end) {
    const Group& first = graph_[start].link.from;
    const Group& last = graph_[end].link.to;
    const int link_count = visits_[end].link_count;
    if (links_ == Links::kBivalueCells && first.digit != last.digit) return;

    if (first == last && is_single(first.cells)) {
      keep({.rating = rate_open(2 * link_count), .place = {{first.cells.front(), first.digit}}},
           end);
      return;
    }
    // The scale counts the removed candidate at both ends of the chain.
    const Rating open = rate_open((2 * link_count) + 2);
    if (open <= ceiling_) {
      std::vector<Candidate> caught = caught_between(*position_, graph_[end], graph_[start]);
      if (!caught.empty()) keep({.rating = open, .remove = std::move(caught)}, end);
    }
    if (weakly_linked(graph_[end], graph_[start], links_)) close_loop(end, open);
  }

  // In a loop, one end of every weak link is true.
  void close_loop(std::size_t end, Rating open) {
    const std::vector<const Vertex*> path = path_to(end);
    Step step{.variant = Variant::kLoop, .rating = open};
    CellSet on_loop;
    const Vertex* before = path.back();
    for (const Vertex* vertex : path) {
      step.remove.append_range(caught_between(*position_, *before, *vertex));
      on_loop |= vertex->link.from.cells | vertex->link.to.cells;
      before = vertex;
    }
    // The scale's loops remove only from other cells.
    const auto outside = [&](Candidate removed) { return !on_loop.contains(removed.cell); };
    if (std::ranges::any_of(step.remove, outside)) step.rating = rate_loop(visits_[end].link_count);
    keep(std::move(step), end);
  }

  void keep(Step step, std::size_t end) {
    if (step.rating > ceiling_ || (step.place.empty() && step.remove.empty())) return;
    if (wanted_ == Wanted::kEasiest && step.rating < ceiling_) {
      ceiling_ = step.rating;
      steps_.clear();
    }
    step.technique = technique();
    for (const Vertex* vertex : path_to(end))
      add_link(step.chain, vertex->link, position_->geometry());
    step.digits = {step.chain.front().digit, step.chain.back().digit};
    add_if_useful(steps_, std::move(step));
  }

  [[nodiscard]] std::vector<const Vertex*> path_to(std::size_t end) const {
    std::vector<const Vertex*> path(static_cast<std::size_t>(visits_[end].link_count));
    for (const Vertex*& slot : std::views::reverse(path)) {
      slot = &graph_[end];
      end = visits_[end].before;
    }
    return path;
  }

  [[nodiscard]] Technique technique() const {
    if (mixes_digits(links_)) return Technique::kAic;
    return links_ == Links::kOneDigit ? Technique::kXChain : Technique::kXyChain;
  }
  [[nodiscard]] Rating rate_open(int node_count) const {
    return Rating{links_ == Links::kOneDigit ? 66 : 70}.plus(length_surcharge(node_count));
  }
  [[nodiscard]] Rating rate_loop(int link_count) const {
    return Rating{mixes_digits(links_) ? 70 : 65}.plus(length_surcharge(2 * link_count));
  }

  const Position* position_;
  Links links_;
  Wanted wanted_;
  std::vector<Vertex> graph_;
  std::vector<Visit> visits_;
  std::vector<std::size_t> queue_;
  Rating ceiling_{std::numeric_limits<int>::max()};
  Steps steps_;
};

}  // namespace

Steps alternating_chains(const Position& position, Links links, Wanted wanted) {
  return ChainFinder(position, links, wanted).take();
}

}  // namespace quadrille::sudoku
