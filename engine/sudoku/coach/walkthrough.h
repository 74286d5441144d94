#pragma once

#include <vector>

#include "core/task.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/coach/hint.h"

namespace quadrille::sudoku {

// Every step from a position to its solution. A slice ends after a nested chain, the only slow
// step.
class Walkthrough final : public Task {
 public:
  explicit Walkthrough(const Problem& problem) : problem_(problem) {}

  void advance() override;
  [[nodiscard]] bool is_done() const override { return problem_.position.solved(); }
  [[nodiscard]] double progress() const override;

  [[nodiscard]] const std::vector<Deduction>& deductions() const { return deductions_; }

 private:
  Problem problem_;
  std::vector<Deduction> deductions_;
};

}  // namespace quadrille::sudoku
