#include "omok/solve/weights.h"

namespace quadrille::omok::weights {
namespace {

// Written by `quadrille-omok-tune fit`.
constexpr Set kFreestyle{
#include "omok/solve/weights/freestyle.inc"
};
constexpr Set kKorean{
#include "omok/solve/weights/korean.inc"
};
constexpr Set kRenjuBlack{
#include "omok/solve/weights/renju-black.inc"
};
constexpr Set kRenjuWhite{
#include "omok/solve/weights/renju-white.inc"
};

}  // namespace

// Standard and Caro differ from freestyle in what the shapes are, not in what they are worth.
const Set& tuned(Rule rule, Color color) {
  if (rule == Rule::kRenju) return color == Color::kBlack ? kRenjuBlack : kRenjuWhite;
  return rule == Rule::kKorean ? kKorean : kFreestyle;
}

std::string_view file_name(Rule rule, Color color) {
  if (rule == Rule::kRenju) return color == Color::kBlack ? "renju-black.inc" : "renju-white.inc";
  return rule == Rule::kKorean ? "korean.inc" : "freestyle.inc";
}

}  // namespace quadrille::omok::weights
