#include "sudoku/coach/walkthrough.h"

namespace quadrille::sudoku {

void Walkthrough::advance() {
  // Beyond classic puzzles, where they may go on for hours.
  constexpr int kMostNestedChains = 30;
  Position& position = problem_.position;
  while (const auto step = next_step(position, problem_.allowed_techniques)) {
    deductions_.push_back({position, *step});
    apply(*step, position);
    const bool is_nested = step->technique == Technique::kNestedForcingChain;
    if (position.rules().is_classic()) {
      if (is_nested) return;
    } else if (is_nested && ++nested_chains_ == kMostNestedChains) {
      break;
    } else if (is_nested || step->technique == Technique::kDynamicForcingChain) {
      return;
    }
  }
  is_done_ = true;
}

double Walkthrough::progress() const {
  if (deductions_.empty()) return 0;
  const double open_at_first = deductions_.front().position.open().size();
  return 1 - (problem_.position.open().size() / open_at_first);
}

}  // namespace quadrille::sudoku
