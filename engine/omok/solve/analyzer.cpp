#include "omok/solve/analyzer.h"

#include <algorithm>

namespace quadrille::omok {
namespace {

constexpr std::int64_t kFoursNodes = 50'000;
constexpr std::int64_t kThreatsNodes = 5000;

}  // namespace

Analyzer::Analyzer(Engine& engine, Position position, int lines)
    : engine_(&engine),
      position_(std::move(position)),
      search_(engine.search(position_, {.lines = lines, .uses_network = true})),
      wants_one_line_(lines == 1) {}

bool Analyzer::is_finished() const { return search_.is_finished() || (proof_ && wants_one_line_); }

void Analyzer::advance(Budget budget) {
  if (nodes_ == 0) {
    proof_ = engine_->prove(position_, AttackingMoves::kFours, kFoursNodes, budget);
    if (!proof_) proof_ = engine_->prove(position_, AttackingMoves::kThrees, kThreatsNodes, budget);
  }
  while (!is_finished() && !budget.exhausted()) {
    search_.deepen(budget);
    if (proof_ || !is_win(search_.best().score)) continue;
    // Each try is limited, because a deeper search may leave better advice.
    const std::int64_t nodes = nodes_ + budget.spent() + (search_.is_finished() ? kFoursNodes : 0);
    proof_ = engine_->confirm(position_, search_.best(), nodes, budget);
  }
  nodes_ += std::max<std::int64_t>(budget.spent(), 1);
}

std::vector<Variation> Analyzer::lines() const {
  std::vector<Variation> lines = search_.lines();
  if (!proof_) return lines;
  const auto same = std::ranges::find(lines, proof_->line.front(), &Variation::move);
  lines.erase(same == lines.end() ? same - 1 : same);
  lines.insert(lines.begin(), line_of(*proof_));
  return lines;
}

}  // namespace quadrille::omok
