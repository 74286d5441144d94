#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/solve/techniques/position.h"
#include "sudoku/solve/techniques/step.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {

// "This candidate is true" (on) or "is false" (off).
struct Claim {
  Candidate candidate;
  bool on = false;

  [[nodiscard]] constexpr Claim opposite() const { return {candidate, !on}; }
  [[nodiscard]] constexpr std::size_t index() const {
    const int place = (index_of(candidate.cell) * kLargestSide) + index_of(candidate.digit);
    return (2 * static_cast<std::size_t>(place)) + (on ? 1 : 0);
  }
};

inline constexpr std::size_t kClaimCount =
    std::size_t{2} * kLargestSide * kLargestSide * kLargestSide;

// Follows assumptions to everything that they force, nearest consequences first, and remembers why.
class Implications {
 public:
  using FactId = std::uint32_t;

  // Two facts that say the opposite.
  using Clash = std::array<FactId, 2>;

  struct Fact {
    Claim claim;
    Cause cause = Cause::kAssumed;
    House house{};
    std::uint8_t depth = 0;
    std::uint16_t reason_count = 0;
    std::uint32_t first_reason = 0;
    std::uint32_t condition = 0;  // Its place in the Ruleset, if that is the cause.
  };

  struct Shape {
    int size = 0;
    int merges = 0;  // Facts that follow only from several others together.
  };

  // A state to come back to.
  struct Checkpoint {
    Position left;
    FactId fact_count;
    std::size_t reason_count;
    int assumptions;
  };

  Implications(const Position& position, Inference inference);

  // Both stop at the first clash, after which only rewind, refute and the queries make sense.
  std::optional<Clash> assume(Claim claim);
  // Withdraws the assumption made at `checkpoint`, which led to `clash`, and follows its opposite.
  std::optional<Clash> refute(const Checkpoint& checkpoint, Clash clash);

  [[nodiscard]] Checkpoint checkpoint() const;
  void rewind(const Checkpoint& checkpoint);

  [[nodiscard]] std::span<const Fact> facts() const { return facts_; }
  [[nodiscard]] std::optional<FactId> find(Claim claim) const;

  // Of the facts that the given ones rest on, themselves included, and leaving out any before
  // `from`.
  [[nodiscard]] Shape proof_shape(std::span<const FactId> conclusions, FactId from = 0);
  // The scale counts the two sides of a clash as two chains, whatever they share.
  [[nodiscard]] int length_of(Clash clash) { return length_of(clash[0]) + length_of(clash[1]); }
  [[nodiscard]] int length_of(FactId id) { return static_cast<int>(gather({&id, 1}, 0).size()); }
  [[nodiscard]] std::vector<int> all_lengths();
  // Appends the facts that the given ones rest on to a chain, reasons first.
  void write_proof(std::span<const FactId> conclusions, int branch, std::vector<Node>& chain);
  // The step that shows the first assumption to be false.
  [[nodiscard]] Step disproof(Clash clash);

 private:
  static constexpr FactId kUnknown = ~FactId{0};

  void follow();
  void follow_on(FactId id);
  void follow_off(FactId id);
  void follow_conditions();
  void follow_condition(const Condition& condition, const Marks& before);
  // Adds to `reasons_` all that is known of the cells, and gives how much that is.
  int recall(CellSet cells);
  [[nodiscard]] bool is_news(Claim claim) const;
  // Records a claim whose reasons are the last `reason_count` entries of `reasons_`.
  void add(Claim claim, Cause cause, House house, int reason_count);
  void forget_from(FactId first);
  [[nodiscard]] std::span<const FactId> reasons_of(FactId id) const;
  std::span<FactId> gather(std::span<const FactId> conclusions, FactId from);

  const Position* start_;
  Inference inference_;
  Position left_;  // The candidates that the assumptions have not ruled out.
  int assumptions_ = 0;
  std::vector<Fact> facts_;
  std::vector<FactId> reasons_;
  std::array<FactId, kClaimCount> known_{};
  FactId next_off_ = 0;  // The first fact whose consequences as a removal are still to follow.
  FactId next_on_ = 0;
  CellSet changed_;  // Since the conditions were last followed.
  std::optional<Clash> clash_;
  std::vector<FactId> gathered_;
  std::vector<std::uint8_t> is_gathered_;
};

}  // namespace quadrille::sudoku
