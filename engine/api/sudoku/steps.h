#pragma once

#include "api/json.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/hint.h"

// A step and its reason in JSON.
namespace quadrille::api {

// As the command line prints it.
[[nodiscard]] Json step_json(const sudoku::Step& step, const sudoku::Position& position);
// With what a page needs to draw it, and the digits and the candidates that it reasons from.
[[nodiscard]] Json reason_json(const sudoku::Deduction& deduction);
[[nodiscard]] Json look_json(const sudoku::HintArea& look);

[[nodiscard]] Json list_of(const auto& items, const auto& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

}  // namespace quadrille::api
