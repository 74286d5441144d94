#include "sudoku/coach/walkthrough.h"

namespace quadrille::sudoku {

void Walkthrough::advance() {
  Position& position = problem_.position;
  while (const auto step = next_step(position, problem_.allowed_techniques)) {
    deductions_.push_back({position, *step});
    apply(*step, position);
    if (step->technique == Technique::kNestedForcingChain) return;
  }
}

double Walkthrough::progress() const {
  if (deductions_.empty()) return 0;
  const double open_at_first = deductions_.front().position.open().size();
  return 1 - (problem_.position.open().size() / open_at_first);
}

}  // namespace quadrille::sudoku
