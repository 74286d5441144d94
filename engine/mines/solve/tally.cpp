#include "mines/solve/tally.h"

#include <algorithm>
#include <array>
#include <limits>

namespace quadrille::mines {
namespace {

constexpr std::int64_t kMaxTerms = 6'000'000;  // Bounds the memory, whatever the budget.
constexpr int kTermsPerNode = 16;  // About as many cost what a node of the diagram does.

constexpr auto kChoose = [] {
  std::array<std::array<double, 9>, 9> table{};
  for (int cells = 0; cells <= 8; ++cells) {
    table[cells][0] = 1;
    for (int mines = 1; mines <= cells; ++mines) {
      table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
    }
  }
  return table;
}();

// Rounding must not turn "almost certainly" into "certainly".
template <class Count>
double chance_from(Count with_mine, Count without) {
  if (with_mine == Count{}) return 0;
  if (without == Count{}) return 1;
  using Limits = std::numeric_limits<double>;
  return std::clamp(static_cast<double>(with_mine / (with_mine + without)), Limits::min(),
                    1 - Limits::epsilon());
}

}  // namespace

template <class Count>
bool Tally<Count>::count(const Frontier& frontier, const Diagram& diagram, Interior interior,
                         Budget& budget) {
  interior_ = interior;
  allotted_ = 0;
  of_node_.clear();
  for (const Diagram::Node& node : diagram.nodes()) {
    of_node_.push_back(node.leads_to_end ? allot(node.fewest, node.most) : Series{});
    if (allotted_ > kMaxTerms) return false;
  }
  if (!budget.spend(allotted_ / kTermsPerNode)) return false;

  count_paths(frontier, diagram);
  if (!multiply_components(diagram, budget)) return false;
  weigh_by_interior();
  return true;
}

template <class Count>
Tally<Count>::Series Tally<Count>::allot(int fewest, int most) {
  const Series series{.start = allotted_, .length = most - fewest + 1, .fewest = fewest};
  allotted_ += series.length;
  return series;
}

template <class Count>
void Tally<Count>::count_paths(const Frontier& frontier, const Diagram& diagram) {
  ways_.assign(allotted_, Count{});
  for (const Diagram::Ends ends : diagram.components())
    ways_[of_node_[ends.source].start] = Count{1};

  for (int box = 0; box < std::ssize(frontier.boxes()); ++box) {
    const auto& choices = kChoose[frontier.boxes()[box].cells.size()];
    for (const Diagram::Edge edge : diagram.edges_of(box)) {
      const Series from = of_node_[edge.from];
      const Series to = of_node_[edge.to];
      const int target = to.start + from.fewest + edge.mines - to.fewest;
      const Count factor{choices[edge.mines]};
      for (int term = 0; term < from.length; ++term) {
        ways_[target + term] += ways_[from.start + term] * factor;
      }
    }
  }
}

// Multiplies in a balanced tree, whose products serve again on the way back.
template <class Count>
bool Tally<Count>::multiply_components(const Diagram& diagram, Budget& budget) {
  factors_.assign(1, allot(0, 0));
  ways_.push_back(Count{1});  // The product of none, for a board with no frontier.
  for (const Diagram::Ends ends : diagram.components()) factors_.push_back(of_node_[ends.sink]);

  for (std::size_t next = 0; next + 1 < factors_.size(); next += 2) {
    const Series left = factors_[next];
    const Series right = factors_[next + 1];
    if (!budget.spend(left.length * right.length / kTermsPerNode)) return false;
    const int fewest = left.fewest + right.fewest;
    const Series product = allot(fewest, fewest + left.length + right.length - 2);
    factors_.push_back(product);
    ways_.resize(allotted_);
    for (int first = 0; first < left.length; ++first) {
      for (int second = 0; second < right.length; ++second) {
        ways_[product.start + first + second] +=
            ways_[left.start + first] * ways_[right.start + second];
      }
    }
  }
  return true;
}

template <class Count>
void Tally<Count>::weigh_by_interior() {
  const Series all = factors_.back();
  futures_.assign(allotted_, Count{});
  layouts_ = Count{};
  for (int term = 0; term < all.length; ++term) {
    const int inside = interior_.mines_left - all.fewest - term;
    if (inside < 0 || inside > interior_.cells) continue;
    futures_[all.start + term] = static_cast<Count>(
        factorial(interior_.cells) / (factorial(inside) * factorial(interior_.cells - inside)));
    layouts_ += ways_[all.start + term] * futures_[all.start + term];
  }
}

template <class Count>
Wide Tally<Count>::factorial(int number) {
  if (factorials_.empty()) factorials_.emplace_back(1);
  while (std::ssize(factorials_) <= number) {
    factorials_.push_back(factorials_.back() * Wide{static_cast<double>(factorials_.size())});
  }
  return factorials_[number];
}

template <class Count>
void Tally<Count>::find_chances(const Frontier& frontier, const Diagram& diagram,
                                std::vector<double>& chances) {
  share_out_futures();
  const int box_count = static_cast<int>(frontier.boxes().size());
  chances.resize(box_count + 1);
  chances[box_count] = interior_chance();

  for (int box = box_count - 1; box >= 0; --box) {
    const int size = frontier.boxes()[box].cells.size();
    Count with_mine{};
    Count without{};
    for (const Diagram::Edge edge : diagram.edges_of(box)) {
      const Series from = of_node_[edge.from];
      const Series to = of_node_[edge.to];
      const int target = to.start + from.fewest + edge.mines - to.fewest;
      const Count factor{kChoose[size][edge.mines]};
      Count through{};
      for (int term = 0; term < from.length; ++term) {
        const Count future = futures_[target + term] * factor;
        futures_[from.start + term] += future;
        through += ways_[from.start + term] * future;
      }
      with_mine += through * Count{static_cast<double>(edge.mines)};
      without += through * Count{static_cast<double>(size - edge.mines)};
    }
    chances[box] = chance_from(with_mine, without);
  }
}

// Walks the tree of products down: a factor's future is its sibling's ways times their product's.
template <class Count>
void Tally<Count>::share_out_futures() {
  const std::size_t product_count = factors_.size() / 2;
  for (std::size_t pair = product_count; pair-- > 0;) {
    const Series left = factors_[2 * pair];
    const Series right = factors_[(2 * pair) + 1];
    const Series product = factors_[product_count + 1 + pair];
    for (int first = 0; first < left.length; ++first) {
      for (int second = 0; second < right.length; ++second) {
        const Count future = futures_[product.start + first + second];
        futures_[left.start + first] += ways_[right.start + second] * future;
        futures_[right.start + second] += ways_[left.start + first] * future;
      }
    }
  }
}

template <class Count>
double Tally<Count>::interior_chance() const {
  if (interior_.cells == 0) return 1;
  const Series all = factors_.back();
  Count with_mine{};
  Count without{};
  for (int term = 0; term < all.length; ++term) {
    const int inside = interior_.mines_left - all.fewest - term;
    if (inside < 0 || inside > interior_.cells) continue;
    const Count through = ways_[all.start + term] * futures_[all.start + term];
    with_mine += through * Count{static_cast<double>(inside)};
    without += through * Count{static_cast<double>(interior_.cells - inside)};
  }
  return chance_from(with_mine, without);
}

template class Tally<double>;
template class Tally<Wide>;

}  // namespace quadrille::mines
