#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/outcome.h"
#include "omok/rules/board.h"

namespace quadrille::omok {

// How the first stones are placed and the colors are shared out. docs/engines/omok.md has the
// steps.
enum class Procedure : std::uint8_t { kFree, kSwap2, kTaraguchi10, kSoosorv8 };
inline constexpr std::array<std::string_view, 4> kProcedureNames{"free", "swap2", "taraguchi10",
                                                                 "soosorv8"};

[[nodiscard]] constexpr std::string_view name_of(Procedure procedure) {
  return kProcedureNames[std::to_underlying(procedure)];
}
[[nodiscard]] std::optional<Procedure> procedure_named(std::string_view name);

[[nodiscard]] constexpr bool is_tournaments(Procedure procedure) {
  return procedure == Procedure::kTaraguchi10 || procedure == Procedure::kSoosorv8;
}

// The moves that place no stone. From kOffer on, each names how many fifth moves Black must offer.
enum class Choice : std::uint8_t { kTakeBlack, kTakeWhite, kPlaceTwo, kPass, kOffer };

inline constexpr int kMostDeclared = 8;
inline constexpr int kTaraguchiOffers = 10;

[[nodiscard]] constexpr Choice take(Color color) {
  return color == Color::kBlack ? Choice::kTakeBlack : Choice::kTakeWhite;
}
[[nodiscard]] constexpr Choice offer(int count) {
  return static_cast<Choice>(std::to_underlying(Choice::kOffer) + count - 1);
}
[[nodiscard]] constexpr int count_in(Choice choice) {
  return std::to_underlying(choice) - std::to_underlying(Choice::kOffer) + 1;
}

// Who acts next in a game's opening, and how. In a free one the first player has Black.
class Opening {
 public:
  enum class Phase : std::uint8_t {
    kPlaceThree,
    kFirstChoice,
    kPlaceTwo,
    kLastChoice,  // Of Swap2.
    kPlace,       // One stone, perhaps within a square.
    kSwap,        // A color is taken.
    kBranch,      // The same, or Black offers ten fifth moves.
    kDeclare,     // White says how many Black must offer.
    kOffer,
    kPick,
    kSettled
  };

  explicit Opening(Procedure procedure = Procedure::kFree);

  [[nodiscard]] Procedure procedure() const { return procedure_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool is_settled() const { return phase_ == Phase::kSettled; }

  // Empty when a point is due.
  [[nodiscard]] std::vector<Choice> choices() const;
  // For now. Until Swap2 is settled nobody has a color.
  [[nodiscard]] std::optional<Seat> holder(Color color) const;
  [[nodiscard]] Seat actor(Color to_move) const;
  // How far from the center the next stone may lie, if that is limited.
  [[nodiscard]] std::optional<int> reach() const;

  // The fifth moves that are on offer, and how many there must be.
  [[nodiscard]] const std::vector<Point>& offers() const { return offers_; }
  [[nodiscard]] int offers_due() const { return offers_due_; }

  void note_stone();
  void note_offer(Point point);
  void choose(Choice choice, Color to_move);

 private:
  [[nodiscard]] Phase phase_after_stone() const;

  Procedure procedure_;
  Phase phase_;
  Color first_has_ = Color::kBlack;
  int stones_ = 0;
  int offers_due_ = 0;
  std::vector<Point> offers_;
};

}  // namespace quadrille::omok
