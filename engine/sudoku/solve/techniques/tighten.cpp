#include "sudoku/solve/techniques/tighten.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace quadrille::sudoku {
namespace {

// Whether the node's digit, together with these reasons, breaks its condition.
bool follows(const Node& node, const std::vector<int>& reasons, const Step& step,
             const Position& position) {
  const Constraint& constraint = *node.condition->constraint;
  Marks marks = position.marks_and_digits();
  const auto place = [&](Cell cell, Digit digit) {
    for (const Cell peer : position.geometry().peers_of(cell) & constraint.area())
      marks[peer].erase(digit);
    marks[cell] &= {digit};
  };
  for (const int index : reasons) {
    const Node& reason = step.chain[index];
    reason.on ? place(reason.cells.front(), reason.digit)
              : marks[reason.cells.front()].erase(reason.digit);
  }
  place(node.cells.front(), node.digit);
  return std::ranges::any_of(constraint.cells(), [&](Cell cell) { return marks[cell].empty(); }) ||
         !constraint.prune(marks).is_possible;
}

}  // namespace

void tighten(Step& step, const Position& position) {
  std::vector<Node>& chain = step.chain;
  if (std::ranges::none_of(chain, &Node::condition)) return;
  std::vector<bool> is_needed(chain.size());
  is_needed.back() = true;
  for (std::size_t index = chain.size(); index-- > 0;) {
    if (!is_needed[index]) continue;
    Node& node = chain[index];
    // The latest reasons have the longest stories, so they are the first to be tried without.
    if (node.condition != nullptr) std::ranges::sort(node.from);
    for (std::size_t place = node.from.size(); node.condition != nullptr && place-- > 0;) {
      std::vector<int> fewer = node.from;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
      if (follows(node, fewer, step, position)) node.from = std::move(fewer);
    }
    for (const int reason : node.from) is_needed[reason] = true;
  }
  // Without its first assumption the chain would prove something else.
  is_needed.front() = true;
  std::vector<Node> kept;
  std::vector<int> new_index(chain.size());
  for (std::size_t index = 0; index < chain.size(); ++index) {
    if (!is_needed[index]) continue;
    new_index[index] = static_cast<int>(kept.size());
    for (int& reason : kept.emplace_back(std::move(chain[index])).from) reason = new_index[reason];
  }
  chain = std::move(kept);
}

}  // namespace quadrille::sudoku
