#pragma once

#include "api/json.h"
#include "mines/coach/review.h"
#include "mines/coach/step.h"
#include "mines/rules/game.h"
#include "mines/rules/logic.h"
#include "mines/solve/odds.h"

namespace quadrille::mines {

void to_json(Json& json, Look look);
void to_json(Json& json, Logic logic);
void to_json(Json& json, const Summary& summary);
void to_json(Json& json, const Move& move);
void to_json(Json& json, const Risk& risk);
void to_json(Json& json, const Step& step);
void to_json(Json& json, const Verdict& verdict);
void to_json(Json& json, const Guess& guess);
void to_json(Json& json, const Performance& performance);

// The chance of a mine, or null for an open cell.
[[nodiscard]] Json chance_json(const Position& position, const Odds& odds, Pos cell);

}  // namespace quadrille::mines
