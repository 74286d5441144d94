#pragma once
#include <algorithm>
#include <utility>

namespace quadrille::mines {

// A number that is zero or positive, with a double's precision and an exponent that neither
// overflows nor underflows: the largest board has nearly 2^65536 layouts.
class Wide {
 public:
  constexpr Wide() = default;
  constexpr explicit Wide(double value) : Wide(value, 0) {}

  // Infinity above a double's range and zero below it.
  constexpr explicit operator double() const {
    double value = digits_;
    for (int scale = std::clamp(scale_, -6, 5); scale != 0; scale += scale > 0 ? -1 : 1) {
      value *= scale > 0 ? kBase : 1 / kBase;
    }
    return value;
  }

  friend constexpr bool operator==(Wide, Wide) = default;

  friend constexpr Wide operator*(Wide left, Wide right) {
    return {left.digits_ * right.digits_, left.scale_ + right.scale_};
  }
  friend constexpr Wide operator/(Wide left, Wide right) {
    return {left.digits_ / right.digits_, left.scale_ - right.scale_};
  }
  friend constexpr Wide operator+(Wide left, Wide right) {
    if (left.scale_ < right.scale_) std::swap(left, right);
    const int gap = left.scale_ - right.scale_;
    if (gap > 1) return left;
    return {left.digits_ + (gap == 0 ? right.digits_ : right.digits_ / kBase), left.scale_};
  }
  constexpr Wide& operator+=(Wide other) { return *this = *this + other; }

 private:
  static constexpr double kBase = 0x1p256;
  static constexpr int kScaleOfZero = -(1 << 28);

  constexpr Wide(double digits, int scale) {
    if (digits == 0) return;
    for (; digits >= kBase; ++scale) digits /= kBase;
    for (; digits < 1; --scale) digits *= kBase;
    digits_ = digits;
    scale_ = scale;
  }

  double digits_ = 0;  // From 1 up to kBase, unless the number is zero.
  int scale_ = kScaleOfZero;
};

// A part of a whole as an ordinary number.
constexpr double share(Wide part, Wide whole) { return static_cast<double>(part / whole); }

}  // namespace quadrille::mines
