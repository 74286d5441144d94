#pragma once

#include <vector>

#include "core/task.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/coach/hint.h"

namespace quadrille::sudoku {

// Every step from a position to its solution, or as far as the techniques go. A slice ends after a
// slow step.
class Walkthrough final : public Task {
 public:
  explicit Walkthrough(const Problem& problem) : problem_(problem) {}

  void advance() override;
  [[nodiscard]] bool is_done() const override { return is_done_; }
  [[nodiscard]] double progress() const override;

  [[nodiscard]] const Position& position() const { return problem_.position; }
  [[nodiscard]] const std::vector<Deduction>& deductions() const { return deductions_; }

 private:
  Problem problem_;
  std::vector<Deduction> deductions_;
  int nested_chains_ = 0;
  bool is_done_ = false;
};

}  // namespace quadrille::sudoku
