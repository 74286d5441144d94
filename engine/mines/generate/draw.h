#pragma once
#include <vector>

#include "core/rng.h"
#include "mines/rules/setup.h"

// Laying mines uniformly at random.
namespace quadrille::mines {

// The cells more than `radius` steps from `center`.
[[nodiscard]] std::vector<Pos> cells_outside(Size size, Pos center, int radius);

// Any layout with its mines among `places`, which it reorders.
[[nodiscard]] Layout scatter(const Plan& plan, std::vector<Pos>& places, Rng& rng);

[[nodiscard]] bool is_won_at_once(const Layout& layout, Pos start);

// A board that leaves something to do after the first click, unless the mines fill all `places`.
[[nodiscard]] Layout draw(const Plan& plan, Pos start, std::vector<Pos>& places, Rng& rng);

}  // namespace quadrille::mines
