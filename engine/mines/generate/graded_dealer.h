#pragma once
#include <cstdint>
#include <optional>

#include "core/budget.h"
#include "core/rng.h"
#include "mines/rules/logic.h"

namespace quadrille::mines {

// Deals no-guess boards of one size, start and grade. The first click wins none of them.
class GradedDealer {
 public:
  // Finds out how such boards can be made, or refuses and names the grades that can. The answer
  // depends on no seed, so a batch is served or refused as a whole.
  [[nodiscard]] static Result<GradedDealer> prepare(const Plan& plan, Pos start, Logic logic);

  [[nodiscard]] Result<Layout> deal(Rng& rng) const;

  // Whether all boards of the grade are equally likely, as they always are at a standard size.
  [[nodiscard]] bool is_unbiased() const { return method_ == Method::kDraw; }

 private:
  enum class Method : std::uint8_t { kDraw, kRepair };

  GradedDealer(const Plan& plan, Pos start, Logic logic)
      : plan_(plan), start_(start), logic_(logic) {}

  // Says whether any method finds a board within `nodes`.
  bool choose_method(std::int64_t nodes);
  [[nodiscard]] std::optional<Layout> search(Rng& rng, Budget budget) const;
  [[nodiscard]] std::unexpected<Error> refusal() const;

  Plan plan_;
  Pos start_;
  Logic logic_;
  Method method_ = Method::kDraw;
};

}  // namespace quadrille::mines
