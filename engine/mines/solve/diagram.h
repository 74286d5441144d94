#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.h"
#include "mines/solve/frontier.h"

namespace quadrille::mines {

// Every way to fill the frontier, as paths through a graph with one layer of edges for each box. A
// node stands for all fillings of the earlier boxes that leave the unfinished numbers with the same
// needs. They have the same future, so the graph stays small where the fillings are countless.
class Diagram {
 public:
  struct Node {
    std::uint64_t needs = 0;  // Three bits for each unfinished number.
    int fewest = 0;           // The range of mines on the paths that lead here.
    int most = 0;
    bool leads_to_end = false;
  };
  struct Edge {
    int from;
    int to;
    int mines;  // How many of the box's cells hold one.
  };
  struct Ends {
    int source;
    int sink;
  };

  // Needs `knowledge` with the single-number rule applied, so that no need takes a fourth bit.
  void build(const Knowledge& knowledge, const Frontier& frontier, Budget& budget);

  // False if a component was left out as too large.
  [[nodiscard]] bool is_complete() const { return complete_; }
  // A number that cannot be satisfied together with those near it.
  [[nodiscard]] std::optional<Index> broken_number() const { return broken_; }

  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::span<const Ends> components() const { return ends_; }
  [[nodiscard]] std::span<const Edge> edges_of(int box) const {
    return std::span(edges_).subspan(layers_[box].first_edge, layers_[box].edge_count);
  }
  // Bit n is set if the numbers allow n mines in the box. Zero for a component left out.
  [[nodiscard]] unsigned allowed_counts(int box) const { return layers_[box].allowed_counts; }

 private:
  struct Layer {
    int first_edge = 0;
    int edge_count = 0;
    unsigned allowed_counts = 0;
  };
  struct Progress {
    std::uint8_t shift = 0;       // Where the number's need lies in Node::needs.
    std::uint8_t cells_left = 0;  // Zero before its first box and after its last.
  };
  struct Transition;

  bool add_component(const Knowledge& knowledge, const Frontier& frontier, Component component,
                     Budget& budget);
  std::optional<Transition> enter_box(const Knowledge& knowledge, const Box& box);
  void add_layer(const Transition& transition, int first_node);
  int node_for(std::uint64_t needs, unsigned table_bits);
  void drop_dead_ends(Component component);

  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<Layer> layers_;
  std::vector<Ends> ends_;
  std::vector<Progress> progress_;
  std::vector<int> table_;
  std::uint32_t free_slots_ = 0;
  bool complete_ = true;
  std::optional<Index> broken_;
};

}  // namespace quadrille::mines
