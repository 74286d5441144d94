#pragma once

#include <cstdint>
#include <string>

#include "api/params.h"
#include "sudoku/solve/any_kind.h"

namespace quadrille::api {

// About five seconds in a browser, after which a worker is taken for dead.
inline constexpr std::int64_t kSearchNodesForACall = 40'000'000;

struct SetupRequest {
  std::string setup;

  void read(const Params& params) { params.required("setup", setup); }
};

// The last puzzle's solution is kept, since every hint needs it and a hard killer's takes seconds.
class LastSolution {
 public:
  // `text` is what `setup` was read from.
  const Result<sudoku::SolveResult>& of(const std::string& text, const sudoku::Setup& setup) {
    if (text != text_) {
      result_ = solve(setup, kSearchNodesForACall);
      text_ = text;
    }
    return result_;
  }

 private:
  std::string text_;
  Result<sudoku::SolveResult> result_;
};

}  // namespace quadrille::api
