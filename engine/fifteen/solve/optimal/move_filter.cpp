#include "fifteen/solve/optimal/move_filter.h"

#include <cstddef>
#include <optional>
#include <unordered_set>
#include <utility>

namespace quadrille::fifteen {
namespace {

using RunId = std::uint32_t;

// An allowed run of moves from some cell of the gap. The first runs are the empty ones, by cell.
struct Run {
  std::uint64_t effect;  // Four bits a cell: the cell on which its piece began.
  int gap;
  int length;
  RunId parent;  // Without its last move.
  RunId tail;    // Without its first move.
  bool leads_to_refusal;
  std::array<std::optional<RunId>, 4> extended;  // By Direction; empty where refused.
};

std::uint64_t exchange_cells(std::uint64_t effect, int first, int second) {
  const std::uint64_t difference = ((effect >> (4 * first)) ^ (effect >> (4 * second))) & 15U;
  return effect ^ (difference << (4 * first)) ^ (difference << (4 * second));
}

void mark_prefixes(std::vector<Run>& runs, RunId id) {
  for (; !runs[id].leads_to_refusal; id = runs[id].parent) runs[id].leads_to_refusal = true;
}

// Breadth first and in dictionary order, so the first run to have an effect is the one to keep.
std::vector<Run> learn_runs(Size size, int depth) {
  constexpr std::uint64_t kNoEffect = 0xFEDCBA9876543210;
  const int cells = size.area();
  std::vector<Run> runs;
  std::vector<std::unordered_set<std::uint64_t>> effects_by_gap;
  for (RunId cell = 0; std::cmp_less(cell, cells); ++cell) {
    runs.push_back({kNoEffect, static_cast<int>(cell), 0, cell, cell, true, {}});
    effects_by_gap.push_back({kNoEffect});
  }
  for (RunId id = 0; id < runs.size() && runs[id].length < depth; ++id) {
    for (const Direction direction : kDirections) {
      const Run run = runs[id];
      const auto from = source_of(size, run.gap, direction);
      if (!from) continue;
      const auto way = std::to_underlying(direction);
      const auto tail = run.length == 0 ? static_cast<RunId>(*from) : runs[run.tail].extended[way];
      if (!tail) continue;  // A shorter ending of it is refused already.
      const std::uint64_t effect = exchange_cells(run.effect, run.gap, *from);
      if (effects_by_gap[static_cast<std::size_t>(*from)].insert(effect).second) {
        runs[id].extended[way] = static_cast<RunId>(runs.size());
        runs.push_back({effect, *from, run.length + 1, id, *tail, false, {}});
      } else {
        mark_prefixes(runs, id);
      }
    }
  }
  return runs;
}

}  // namespace

// As in Aho and Corasick's matcher, the state is the longest ending of the moves so far that
// could still grow into a refused run.
MoveFilter::MoveFilter(Size size, int depth) {
  const std::vector<Run> runs = learn_runs(size, depth);
  std::vector<State> state_of;
  state_of.reserve(runs.size());
  for (State states = 0; const Run& run : runs) {
    state_of.push_back(run.leads_to_refusal ? states++ : state_of[run.tail]);
  }
  for (const Run& run : runs) {
    if (!run.leads_to_refusal) continue;
    Choices& choices = choices_.emplace_back();
    for (const Direction direction : kDirections) {
      if (const auto next = run.extended[std::to_underlying(direction)]) {
        choices.moves[choices.count++] = {state_of[*next],
                                          static_cast<std::uint8_t>(runs[*next].gap), direction};
      }
    }
  }
}

}  // namespace quadrille::fifteen
