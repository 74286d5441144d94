#pragma once

#include "api/json.h"
#include "mines/coach/review.h"
#include "mines/coach/step.h"
#include "mines/formats/reader.h"
#include "mines/rules/game.h"
#include "mines/solve/odds.h"

namespace quadrille::mines {

void to_json(Json& json, Look look);
void to_json(Json& json, const Summary& summary);
void to_json(Json& json, const Move& move);
void to_json(Json& json, const Risk& risk);
void to_json(Json& json, const Step& step);
void to_json(Json& json, const Verdict& verdict);
void to_json(Json& json, const Guess& guess);
void to_json(Json& json, const Performance& performance);

// The chance of a mine, or null for an open cell.
[[nodiscard]] Json chance_json(const Position& position, const Odds& odds, Pos cell);

// A board or a position from "rows", and any of "width", "height", "mines" and "start".
[[nodiscard]] Result<Document> document_from(const Json& json);

// Reads every format, JSON Lines included.
[[nodiscard]] FileReader any_file_reader();

}  // namespace quadrille::mines
