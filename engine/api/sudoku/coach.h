#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>

#include "api/json.h"
#include "sudoku/coach/hint.h"
#include "sudoku/generate/kinds.h"

namespace quadrille::api {

class Context;
class LastSolution;

// Checking, solving, rating, generating and writing.
void add_sudoku_puzzles(Context& context, const std::shared_ptr<LastSolution>& last_solution);
// Hints, explanations, reviews and examples.
void add_sudoku_coach(Context& context, const std::shared_ptr<LastSolution>& last_solution);
// Drills, and the judging of their answers.
void add_sudoku_trainer(Context& context);

// The command line prints these too.
[[nodiscard]] Json rated_json(const sudoku::Board& puzzle, sudoku::Difficulty difficulty);
// Without a `rating`, since the scale does not cover the puzzle.
[[nodiscard]] Json graded_json(const sudoku::Setup& setup, sudoku::Grading grading);

// The enumerator that a parameter names.
template <class Enum>
[[nodiscard]] Result<Enum> choice_of(const char* key, std::string_view name,
                                     std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  return fail("sudoku.unknown_choice", "there is no {what} '{name}'",
              {{"what", key}, {"name", name}});
}

}  // namespace quadrille::api
