#include "mines/solve/diagram.h"

#include <algorithm>
#include <limits>

namespace quadrille::mines {
namespace {

constexpr int kNeedBits = 3;
constexpr std::uint64_t kNeedMask = (1U << kNeedBits) - 1;
constexpr std::uint32_t kAllSlots = (1U << (64 / kNeedBits)) - 1;
constexpr std::size_t kMaxNodes = 1'500'000;  // Bounds the memory, whatever the budget.

}  // namespace

// What one box does to the needs of its numbers.
struct Diagram::Transition {
  int box_size = 0;
  std::uint64_t fresh_needs = 0;  // Of the numbers that start with this box.
  std::uint64_t one_mine = 0;     // A one in the slot of each of its numbers.
  int clue_count = 0;
  std::array<Progress, 8> clues{};
};

void Diagram::build(const Knowledge& knowledge, const Frontier& frontier, Budget& budget) {
  nodes_.clear();
  edges_.clear();
  ends_.clear();
  layers_.assign(frontier.boxes().size(), {});
  progress_.assign(knowledge.end_index(), {});
  complete_ = true;
  broken_.reset();

  for (const Component component : frontier.components()) {
    const std::size_t node_count = nodes_.size();
    const std::size_t edge_count = edges_.size();
    if (add_component(knowledge, frontier, component, budget)) continue;
    complete_ = false;
    if (broken_) return;
    nodes_.resize(node_count);
    edges_.resize(edge_count);
  }
}

bool Diagram::add_component(const Knowledge& knowledge, const Frontier& frontier,
                            Component component, Budget& budget) {
  const int source = static_cast<int>(nodes_.size());
  nodes_.emplace_back();
  free_slots_ = kAllSlots;

  int first_node = source;
  for (int box = component.first_box; box < component.end_box; ++box) {
    const int end_node = static_cast<int>(nodes_.size());
    const std::optional<Transition> transition = enter_box(knowledge, frontier.boxes()[box]);
    if (!transition || nodes_.size() > kMaxNodes || !budget.spend(end_node - first_node))
      return false;

    Layer& layer = layers_[box];
    layer.first_edge = static_cast<int>(edges_.size());
    add_layer(*transition, first_node);
    layer.edge_count = static_cast<int>(edges_.size()) - layer.first_edge;
    if (layer.edge_count == 0) {
      broken_ = frontier.boxes()[box].clues.front();
      return false;
    }
    first_node = end_node;
  }
  ends_.push_back({.source = source, .sink = first_node});  // No need is left, so it is one node.
  nodes_[first_node].leads_to_end = true;
  drop_dead_ends(component);
  return true;
}

std::optional<Diagram::Transition> Diagram::enter_box(const Knowledge& knowledge, const Box& box) {
  Transition transition{.box_size = box.cells.size()};
  std::uint32_t freed_slots = 0;
  for (const Index clue : box.clues) {
    Progress& progress = progress_[clue];
    if (progress.cells_left == 0) {
      if (free_slots_ == 0) return std::nullopt;
      progress.shift = static_cast<std::uint8_t>(kNeedBits * std::countr_zero(free_slots_));
      progress.cells_left = static_cast<std::uint8_t>(knowledge.unknown_around(clue));
      free_slots_ &= free_slots_ - 1;
      transition.fresh_needs |= static_cast<std::uint64_t>(knowledge.need(clue)) << progress.shift;
    }
    progress.cells_left = static_cast<std::uint8_t>(progress.cells_left - box.cells.size());
    if (progress.cells_left == 0) freed_slots |= 1U << (progress.shift / kNeedBits);
    transition.one_mine |= std::uint64_t{1} << progress.shift;
    transition.clues[transition.clue_count++] = progress;
  }
  free_slots_ |= freed_slots;
  return transition;
}

void Diagram::add_layer(const Transition& transition, int first_node) {
  const int end_node = static_cast<int>(nodes_.size());
  const auto most_new_nodes =
      static_cast<unsigned>((end_node - first_node) * (transition.box_size + 1));
  const auto table_bits = static_cast<unsigned>(std::bit_width(most_new_nodes));
  table_.assign(std::size_t{1} << table_bits, 0);

  for (int from = first_node; from < end_node; ++from) {
    const Node node = nodes_[from];
    const std::uint64_t needs = node.needs | transition.fresh_needs;
    int fewest = 0;
    int most = transition.box_size;
    for (const Progress clue : std::span(transition.clues).first(transition.clue_count)) {
      const int need = static_cast<int>((needs >> clue.shift) & kNeedMask);
      fewest = std::max(fewest, need - clue.cells_left);
      most = std::min(most, need);
    }
    for (int mines = fewest; mines <= most; ++mines) {
      const int to = node_for(needs - (mines * transition.one_mine), table_bits);
      nodes_[to].fewest = std::min(nodes_[to].fewest, node.fewest + mines);
      nodes_[to].most = std::max(nodes_[to].most, node.most + mines);
      edges_.push_back({from, to, mines});
    }
  }
}

// Finds or makes the node of the layer being built. Node 0 is a source, so 0 marks a free place.
int Diagram::node_for(std::uint64_t needs, unsigned table_bits) {
  std::size_t place = (needs * 0x9E3779B97F4A7C15) >> (64 - table_bits);
  while (table_[place] != 0) {
    if (nodes_[table_[place]].needs == needs) return table_[place];
    place = (place + 1) & (table_.size() - 1);
  }
  table_[place] = static_cast<int>(nodes_.size());
  nodes_.push_back({.needs = needs, .fewest = std::numeric_limits<int>::max()});
  return table_[place];
}

void Diagram::drop_dead_ends(Component component) {
  for (int box = component.end_box - 1; box >= component.first_box; --box) {
    Layer& layer = layers_[box];
    int kept = 0;
    for (const Edge edge : edges_of(box)) {
      if (!nodes_[edge.to].leads_to_end) continue;
      nodes_[edge.from].leads_to_end = true;
      layer.allowed_counts |= 1U << edge.mines;
      edges_[layer.first_edge + kept++] = edge;
    }
    layer.edge_count = kept;
  }
}

}  // namespace quadrille::mines
