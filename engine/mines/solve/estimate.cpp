#include "mines/solve/estimate.h"

#include <cmath>

namespace quadrille::mines {
namespace {

constexpr int kRounds = 24;
constexpr double kLongestOdds = 1e4;

double bounded(double odds) { return std::clamp(odds, 1 / kLongestOdds, kLongestOdds); }
double chance_of(double odds) { return odds / (1 + odds); }

// Belief propagation. Each number tells each of its cells how it shifts that cell's odds, given
// what the other numbers say of the other cells. That is exact where the numbers form no loop.
class Beliefs {
 public:
  explicit Beliefs(Knowledge& knowledge)
      : knowledge_(knowledge),
        clues_(knowledge.clues()),
        cells_(knowledge.unknown_cells()),
        evidence_(knowledge.end_index(), 1.0),
        messages_(clues_.size(), {1, 1, 1, 1, 1, 1, 1, 1}) {}

  void refine() {
    fit_density();
    for (std::size_t clue = 0; clue < clues_.size(); ++clue) speak(clues_[clue], messages_[clue]);
  }

  [[nodiscard]] double chance(Index cell) const {
    return chance_of(bounded(prior_odds_ * evidence_[cell]));
  }

 private:
  using PerDirection = std::array<double, 8>;

  // Moves the odds that all cells start from, so that the chances add up to the mines left.
  void fit_density() {
    double expected = 0;
    for (const Index cell : cells_) expected += chance(cell);
    const double mines = knowledge_.mines_left();
    const double cells = knowledge_.unknown_count();
    prior_odds_ = bounded(prior_odds_ * mines / expected * (cells - expected) / (cells - mines));
  }

  void speak(Index clue, PerDirection& messages) {
    const Ring ring = knowledge_.unknown_ring(clue);
    const int need = knowledge_.need(clue);
    PerDirection odds{};
    for_each_bit(ring, [&](int direction) {
      const double evidence = evidence_[knowledge_.neighbor(clue, direction)];
      odds[direction] = bounded(prior_odds_ * evidence / messages[direction]);
    });
    for_each_bit(ring, [&](int direction) {
      std::array<double, 9> ways{1};  // For the other cells to hold 0, 1, ... mines.
      for_each_bit(static_cast<Ring>(ring ^ (1U << direction)), [&](int other) {
        for (int mines = need; mines > 0; --mines) ways[mines] += ways[mines - 1] * odds[other];
      });
      // Going only halfway keeps loops of numbers from swinging.
      const double message = std::sqrt(messages[direction] * bounded(ways[need - 1] / ways[need]));
      evidence_[knowledge_.neighbor(clue, direction)] *= message / messages[direction];
      messages[direction] = message;
    });
  }

  const Knowledge& knowledge_;
  std::span<const Index> clues_;
  std::vector<Index> cells_;
  std::vector<double> evidence_;
  std::vector<PerDirection> messages_;
  double prior_odds_ = 1;
};

}  // namespace

std::vector<double> estimate_chances(Knowledge& knowledge) {
  knowledge.propagate();
  const int left = knowledge.mines_left();
  const bool is_open_question = left > 0 && left < knowledge.unknown_count();
  Beliefs beliefs(knowledge);
  for (int round = 0; round < kRounds && is_open_question && !knowledge.broken_number(); ++round) {
    beliefs.refine();
  }

  std::vector<double> chances(knowledge.end_index());
  for (Index cell = 0; cell < knowledge.end_index(); ++cell) {
    if (knowledge.fact(cell) == Fact::kMine) chances[cell] = 1;
    if (knowledge.is_unknown(cell))
      chances[cell] = is_open_question ? beliefs.chance(cell) : left > 0;
  }
  return chances;
}

}  // namespace quadrille::mines
