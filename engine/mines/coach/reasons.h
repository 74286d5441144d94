#pragma once
#include <optional>
#include <span>
#include <vector>

#include "core/budget.h"
#include "mines/coach/step.h"
#include "mines/solve/knowledge.h"

namespace quadrille::mines {

// Some numbers and what they prove.
struct Reason {
  Pattern pattern = Pattern::kSatisfied;
  std::vector<Index> numbers;
  std::vector<Index> safe;
  std::vector<Index> mines;

  [[nodiscard]] bool decides(Index cell) const;
};

// `knowledge` is as it was before the reason.
[[nodiscard]] Step describe(const Reason& reason, const Knowledge& knowledge);

[[nodiscard]] std::optional<Reason> single_reason(const Knowledge& knowledge, Index clue);

// What `clue` and the number at `reach` prove. A 1-2 grows into the 1-2-1 or 1-2-2-1 that it
// starts.
[[nodiscard]] std::optional<Reason> pair_reason(const Knowledge& knowledge, Index clue,
                                                Reach reach);

// What each three numbers around a corner of the open area prove.
[[nodiscard]] std::vector<Reason> corner_reasons(Knowledge& knowledge, Budget& budget);

// A set of numbers that decides one of `goals`, and from which none can be left out (budget
// permitting). It takes the count of mines only if it must. The single-number rule must be spent.
[[nodiscard]] std::optional<Reason> wider_reason(Knowledge& knowledge, std::span<const Index> goals,
                                                 Budget& budget);

}  // namespace quadrille::mines
