#include "omok/rules/opening.h"

namespace quadrille::omok {

std::optional<Procedure> procedure_named(std::string_view name) {
  for (std::size_t i = 0; i < kProcedureNames.size(); ++i) {
    if (kProcedureNames[i] == name) return static_cast<Procedure>(i);
  }
  return std::nullopt;
}

Opening::Opening(Procedure procedure) : procedure_(procedure), phase_(Phase::kPlace) {
  if (procedure == Procedure::kFree) phase_ = Phase::kSettled;
  if (procedure == Procedure::kSwap2) phase_ = Phase::kPlaceThree;
}

std::vector<Choice> Opening::choices() const {
  using enum Choice;
  switch (phase_) {
    case Phase::kFirstChoice: return {kTakeBlack, kTakeWhite, kPlaceTwo};
    case Phase::kBranch: return {kTakeBlack, kTakeWhite, offer(kTaraguchiOffers)};
    case Phase::kLastChoice:
    case Phase::kSwap: return {kTakeBlack, kTakeWhite};
    case Phase::kDeclare: {
      std::vector<Choice> counts;
      for (int count = 1; count <= kMostDeclared; ++count) counts.push_back(offer(count));
      return counts;
    }
    default: return {};
  }
}

std::optional<Seat> Opening::holder(Color color) const {
  if (procedure_ == Procedure::kSwap2 && !is_settled()) return std::nullopt;
  return color == first_has_ ? Seat::kFirst : Seat::kSecond;
}

Seat Opening::actor(Color to_move) const {
  if (procedure_ == Procedure::kSoosorv8 && stones_ < 3) return Seat::kFirst;
  if (phase_ == Phase::kFirstChoice || phase_ == Phase::kPlaceTwo) return Seat::kSecond;
  const bool is_whites = phase_ == Phase::kDeclare || phase_ == Phase::kPick;
  return holder(is_whites ? Color::kWhite : to_move).value_or(Seat::kFirst);
}

std::optional<int> Opening::reach() const {
  if (phase_ != Phase::kPlace || (procedure_ == Procedure::kSoosorv8 && stones_ == 3))
    return std::nullopt;
  return stones_;
}

void Opening::note_stone() {
  ++stones_;
  phase_ = phase_after_stone();
  offers_.clear();
}

Opening::Phase Opening::phase_after_stone() const {
  using enum Phase;
  switch (phase_) {
    case kPlaceThree: return stones_ == 3 ? kFirstChoice : kPlaceThree;
    case kPlaceTwo: return stones_ == 5 ? kLastChoice : kPlaceTwo;
    case kPlace:
      if (procedure_ == Procedure::kTaraguchi10) return stones_ == 4 ? kBranch : kSwap;
      if (stones_ < 3) return kPlace;
      return stones_ == 3 ? kSwap : kDeclare;
    default: return kSettled;
  }
}

void Opening::note_offer(Point point) {
  offers_.push_back(point);
  if (std::ssize(offers_) == offers_due_) phase_ = Phase::kPick;
}

void Opening::choose(Choice choice, Color to_move) {
  using enum Phase;
  if (choice == Choice::kPlaceTwo) {
    phase_ = kPlaceTwo;
  } else if (choice >= Choice::kOffer) {
    offers_due_ = count_in(choice);
    phase_ = phase_ == kDeclare ? kSwap : kOffer;
  } else {
    const Color taken = choice == Choice::kTakeBlack ? Color::kBlack : Color::kWhite;
    first_has_ = actor(to_move) == Seat::kFirst ? taken : opponent(taken);
    const Phase next = offers_due_ > 0 ? kOffer : kPlace;
    phase_ = procedure_ == Procedure::kSwap2 || stones_ == 5 ? kSettled : next;
  }
}

}  // namespace quadrille::omok
