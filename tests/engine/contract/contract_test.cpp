#include "contract/contract.h"

// sudoku includes

// mines includes

// fifteen includes

// omok includes

namespace quadrille::testing {
namespace {

// TEST(GameContract, HoldsForSudoku)

// TEST(GameContract, HoldsForMinesweeper)

// TEST(GameContract, HoldsForTheSlidingPuzzle)

// TEST(GameContract, HoldsForOmok)

}  // namespace
}  // namespace quadrille::testing
