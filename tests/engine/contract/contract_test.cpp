#include "contract/contract.h"

#include "sudoku/game.h"
#include "sudoku/solver.h"

#include "mines/game.h"
#include "mines/generator.h"

#include "fifteen/game.h"
#include "fifteen/scramble.h"

#include "omok/game.h"

namespace quadrille::testing {
namespace {

TEST(GameContract, HoldsForSudoku) {
  expect_contract_holds<sudoku::Game>([](Rng& rng) {
    sudoku::Board givens = sudoku::random_solution(rng);
    for (int holes = rng.below(2) == 0 ? 1 : 100; holes > 0; --holes) {
      givens[sudoku::cell_at(rng.below(sudoku::kCellCount))] = sudoku::Digit::kNone;
    }
    return givens;
  });
}

TEST(GameContract, HoldsForMinesweeper) {
  expect_contract_holds<mines::Game>([](Rng& rng) {
    const Size size{3 + rng.below(5), 3 + rng.below(5)};
    const mines::Plan plan{.size = size, .mines = 1 + rng.below(size.area() / 3)};
    if (rng.below(8) == 0) return mines::Setup{plan, std::nullopt};
    const Pos start = size.pos_of(rng.below(size.area()));
    return mines::Setup{plan, mines::Deal{start, mines::generate(plan, start, rng).value()}};
  });
}

TEST(GameContract, HoldsForTheSlidingPuzzle) {
  expect_contract_holds<fifteen::SlidingPuzzle>(
      [](Rng& rng) { return fifteen::scramble({2 + rng.below(3), 2 + rng.below(3)}, rng); });
}

TEST(GameContract, HoldsForOmok) {
  expect_contract_holds<omok::Game>([](Rng& rng) {
    return omok::Setup{.side = rng.pick(std::array{5, 6, 7, 9, 17, 26}),
                       .rule = rng.pick(omok::kRules),
                       .swap2 = rng.below(3) == 0};
  });
}

}  // namespace
}  // namespace quadrille::testing
