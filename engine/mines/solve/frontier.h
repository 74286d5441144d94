#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mines/solve/knowledge.h"

namespace quadrille::mines {

// Up to eight items in place: no cell has more neighbors.
class ShortList {
 public:
  void push_back(int item) { items_[size_++] = item; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int front() const { return items_[0]; }
  [[nodiscard]] const int* begin() const { return items_.data(); }
  [[nodiscard]] const int* end() const { return items_.data() + size_; }

 private:
  std::array<int, 8> items_{};
  int size_ = 0;
};

// Unknown cells that touch the same numbers. Nothing tells them apart, so they are counted as one.
struct Box {
  ShortList cells;
  ShortList clues;
};

// A run of boxes that shares no number with any other box.
struct Component {
  int first_box = 0;
  int end_box = 0;
};

// The unknown cells beside numbers, as boxes in independent components. Within a component the
// boxes come in an order that keeps few numbers half-finished at a time, which is what makes
// counting fast.
class Frontier {
 public:
  // Numbers that are not among `clues` are ignored, as if the player had not seen them.
  void build(const Knowledge& knowledge, std::span<const Index> clues);

  [[nodiscard]] std::span<const Box> boxes() const { return boxes_; }
  [[nodiscard]] std::span<const Component> components() const { return components_; }
  [[nodiscard]] int cell_count() const { return cell_count_; }
  [[nodiscard]] bool contains(Index cell) const { return notes_[cell].watchers != 0; }

 private:
  struct Note {
    Ring watchers = 0;  // Of an unknown cell: where its numbers are.
    Ring unboxed = 0;   // Of a number: its cells that are in no box yet.
    bool reached = false;
  };

  void take_notes(const Knowledge& knowledge, std::span<const Index> clues);
  void grow_component(const Knowledge& knowledge, Index first_clue);
  Index take_cheapest_clue(const Knowledge& knowledge);
  [[nodiscard]] int cost_of_finishing(const Knowledge& knowledge, Index clue) const;
  void add_box(const Knowledge& knowledge, Index clue);

  std::vector<Box> boxes_;
  std::vector<Component> components_;
  std::vector<Note> notes_;
  std::vector<Index> unfinished_;
  int cell_count_ = 0;
};

}  // namespace quadrille::mines
