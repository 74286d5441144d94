#include "mines/solve/frontier.h"

#include <limits>
#include <utility>

namespace quadrille::mines {
namespace {

constexpr Ring towards(int direction) { return static_cast<Ring>(1U << direction); }
constexpr Ring back_from(int direction) { return towards(7 - direction); }

}  // namespace

void Frontier::build(const Knowledge& knowledge, std::span<const Index> clues) {
  boxes_.clear();
  components_.clear();
  cell_count_ = 0;
  take_notes(knowledge, clues);
  for (const Index clue : clues) {
    if (notes_[clue].unboxed != 0) grow_component(knowledge, clue);
  }
}

void Frontier::take_notes(const Knowledge& knowledge, std::span<const Index> clues) {
  notes_.assign(knowledge.end_index(), {});
  for (const Index clue : clues) {
    notes_[clue].unboxed = knowledge.unknown_ring(clue);
    for_each_bit(knowledge.unknown_ring(clue), [&](int direction) {
      notes_[knowledge.neighbor(clue, direction)].watchers |= back_from(direction);
    });
  }
}

void Frontier::grow_component(const Knowledge& knowledge, Index first_clue) {
  const int first_box = static_cast<int>(boxes_.size());
  notes_[first_clue].reached = true;
  unfinished_.assign(1, first_clue);
  while (!unfinished_.empty()) {
    const Index clue = take_cheapest_clue(knowledge);
    while (notes_[clue].unboxed != 0) add_box(knowledge, clue);
    std::erase_if(unfinished_, [&](Index other) { return notes_[other].unboxed == 0; });
  }
  components_.push_back({first_box, static_cast<int>(boxes_.size())});
}

Index Frontier::take_cheapest_clue(const Knowledge& knowledge) {
  Index cheapest = unfinished_.front();
  if (unfinished_.size() <= 3) return cheapest;  // Along a thin chain any order is good.
  int lowest_cost = std::numeric_limits<int>::max();
  for (const Index clue : unfinished_) {
    const int cost = cost_of_finishing(knowledge, clue);
    if (cost < lowest_cost) {
      lowest_cost = cost;
      cheapest = clue;
    }
  }
  return cheapest;
}

// Mostly the count of numbers that boxing this one's cells would start on.
int Frontier::cost_of_finishing(const Knowledge& knowledge, Index clue) const {
  Window touched = 0;
  for_each_bit(notes_[clue].unboxed, [&](int direction) {
    const Ring watchers = notes_[knowledge.neighbor(clue, direction)].watchers;
    touched |= window_of(watchers, kDirections[direction]);
  });
  int started = 0;
  knowledge.for_each_in(touched, clue,
                        [&](Index other) { started += notes_[other].reached ? 0 : 1; });
  return (2 * started) + std::popcount(notes_[clue].unboxed);
}

// Boxes the clue's first free cell together with all that have the same numbers around them.
void Frontier::add_box(const Knowledge& knowledge, Index clue) {
  const auto watchers_of = [&](int direction) {
    return window_of(notes_[knowledge.neighbor(clue, direction)].watchers, kDirections[direction]);
  };
  const Ring free_cells = notes_[clue].unboxed;
  const Window watchers = watchers_of(std::countr_zero(free_cells));

  Box& box = boxes_.emplace_back();
  for_each_bit(free_cells, [&](int direction) {
    if (watchers_of(direction) != watchers) return;
    const Index cell = knowledge.neighbor(clue, direction);
    box.cells.push_back(cell);
    for_each_bit(notes_[cell].watchers, [&](int to_watcher) {
      notes_[knowledge.neighbor(cell, to_watcher)].unboxed ^= back_from(to_watcher);
    });
  });
  knowledge.for_each_in(watchers, clue, [&](Index watcher) {
    box.clues.push_back(watcher);
    if (!std::exchange(notes_[watcher].reached, true)) unfinished_.push_back(watcher);
  });
  cell_count_ += box.cells.size();
}

}  // namespace quadrille::mines
