#pragma once

#include <cstdint>
#include <optional>

#include "core/outcome.h"
#include "omok/rules/board.h"

namespace quadrille::omok {

// The moves of Swap2 that place no stone.
enum class Choice : std::uint8_t { kTakeBlack, kTakeWhite, kPlaceTwo };

// Who acts next in the Swap2 opening. The first player places three stones. The second takes a
// color, or places two more and leaves the choice to the first. Without Swap2 the first player has
// Black.
class Swap2 {
 public:
  enum class Phase : std::uint8_t { kPlaceThree, kFirstChoice, kPlaceTwo, kLastChoice, kSettled };

  explicit constexpr Swap2(bool in_use) : phase_(in_use ? Phase::kPlaceThree : Phase::kSettled) {}

  [[nodiscard]] constexpr Phase phase() const { return phase_; }

  [[nodiscard]] constexpr bool awaits_choice() const {
    return phase_ == Phase::kFirstChoice || phase_ == Phase::kLastChoice;
  }

  [[nodiscard]] constexpr bool offers(Choice choice) const {
    return choice == Choice::kPlaceTwo ? phase_ == Phase::kFirstChoice : awaits_choice();
  }

  [[nodiscard]] constexpr std::optional<Seat> holder(Color color) const {
    if (phase_ != Phase::kSettled) return std::nullopt;
    return color == first_has_ ? Seat::kFirst : Seat::kSecond;
  }

  [[nodiscard]] constexpr Seat actor(Color to_move) const {
    const bool second = phase_ == Phase::kFirstChoice || phase_ == Phase::kPlaceTwo;
    return holder(to_move).value_or(second ? Seat::kSecond : Seat::kFirst);
  }

  constexpr void note_stones(std::size_t count) {
    if (phase_ == Phase::kPlaceThree && count == 3) phase_ = Phase::kFirstChoice;
    if (phase_ == Phase::kPlaceTwo && count == 5) phase_ = Phase::kLastChoice;
  }

  constexpr void choose(Choice choice) {
    const Color taken = choice == Choice::kTakeBlack ? Color::kBlack : Color::kWhite;
    first_has_ = phase_ == Phase::kLastChoice ? taken : opponent(taken);
    phase_ = choice == Choice::kPlaceTwo ? Phase::kPlaceTwo : Phase::kSettled;
  }

 private:
  Phase phase_;
  Color first_has_ = Color::kBlack;
};

}  // namespace quadrille::omok
