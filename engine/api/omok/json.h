#pragma once

#include <optional>
#include <string_view>

#include "api/json.h"
#include "omok/coach/hint.h"
#include "omok/rules/game.h"
#include "omok/solve/search.h"

namespace quadrille::omok {

void to_json(Json& json, const Cell& cell);
void to_json(Json& json, const Summary& summary);

// The name of a value, or null.
template <class T>
[[nodiscard]] Json name_or_null(const std::optional<T>& value) {
  return value ? Json(name_of(*value)) : Json();
}

[[nodiscard]] Json lines_json(std::span<const std::vector<Point>> lines, Size size);
[[nodiscard]] Json reason_json(const Reason& reason, std::span<const Point> area, Size size);
[[nodiscard]] Json variations_json(std::span<const Variation> variations, const State& state);
// From 0 to 1, to three places, so that it is the same on every machine.
[[nodiscard]] double black_chance(Score score, Color to_move);

}  // namespace quadrille::omok
