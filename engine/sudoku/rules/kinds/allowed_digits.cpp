// A cell holds an odd digit, an even one, or one of those that the setter has written in it.

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class AllowedDigits final : public Constraint {
 public:
  AllowedDigits(Cell cell, DigitSet digits) : Constraint({cell}), digits_(digits) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    return keep_each(marks, {&digits_, 1});
  }

 private:
  DigitSet digits_;
};

template <std::uint16_t kBits>
void constrain_parity(const Clue& clue, const Surroundings& /*around*/, Constraints& out) {
  out.push_back(std::make_unique<AllowedDigits>(clue.cells.front(), DigitSet::from_bits(kBits)));
}

void constrain_given_marks(const Clue& clue, const Surroundings& /*around*/, Constraints& out) {
  DigitSet digits;
  for (const int value : clue.values) digits |= digits_between(value, value);
  out.push_back(std::make_unique<AllowedDigits>(clue.cells.front(), digits));
}

}  // namespace

const Rule kOdd{.key = "odd", .form = Rule::Form::kCell, .constrain = constrain_parity<0x5555>};
const Rule kEven{.key = "even", .form = Rule::Form::kCell, .constrain = constrain_parity<0xAAAA>};
const Rule kGivenMarks{
    .key = "givenPencilMarks", .form = Rule::Form::kInGrid, .constrain = constrain_given_marks};

}  // namespace quadrille::sudoku::rule
