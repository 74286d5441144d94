#include "omok/coach/hint.h"

#include <algorithm>
#include <cstdlib>

#include "core/rng.h"
#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

constexpr int kAreaSide = 4;

std::vector<Point> area_around(const Position& position, Point move) {
  Rng rng(position.key());
  const Size size = position.board().size();
  const int left = std::clamp(pos_of(move).col - rng.below(kAreaSide), 0, size.width - kAreaSide);
  const int top = std::clamp(pos_of(move).row - rng.below(kAreaSide), 0, size.height - kAreaSide);
  std::vector<Point> area;
  for (int row = top; row < top + kAreaSide; ++row) {
    for (int col = left; col < left + kAreaSide; ++col) area.push_back(point_at({col, row}));
  }
  return area;
}

bool has_gap(const Stones& line) {
  const Pos span = pos_of(line.back()) - pos_of(line.front());
  return std::max(std::abs(span.col), std::abs(span.row)) >= std::ssize(line);
}

// Each method gives one kind of reason for the move, if it applies.
class Explainer {
 public:
  Explainer(Engine& engine, Position position, Point move)
      : engine_(engine), position_(std::move(position)), move_(move) {}

  Reason explain(const std::optional<Proof>& proof) {
    if (makes(Threat::kFive)) return {Tactic::kFive, own_lines(Shape::kFive)};
    if (const auto five = their_threat(Threat::kFive))
      return {Tactic::kBlockFour, their_lines(*five, Shape::kFive)};
    if (proof) return win(*proof);
    if (makes(Threat::kFour)) return {Tactic::kFour, own_lines(Shape::kFour)};
    if (auto reason = defence()) return *reason;
    return development();
  }

 private:
  [[nodiscard]] bool makes(Threat threat) const {
    return has(position_.threat_at(us_, move_), threat);
  }

  [[nodiscard]] std::vector<Stones> own_lines(Shape least) const {
    return lines_through(position_, us_, move_, least);
  }

  [[nodiscard]] std::optional<Point> their_threat(Threat threat) const {
    const Color them = opponent(us_);
    if (has(position_.threat_at(them, move_), threat) && position_.allows(them, move_))
      return move_;
    Candidates scratch;
    return find_threat(position_, them, threat, scratch);
  }

  // The opponent's stones that `point` would join.
  [[nodiscard]] std::vector<Stones> their_lines(Point point, Shape least) const {
    std::vector<Stones> lines = lines_through(position_, opponent(us_), point, least);
    for (Stones& line : lines) std::erase(line, point);
    return lines;
  }

  Reason win(const Proof& proof) {
    Reason reason{
        .lines = own_lines(Shape::kOpenThree), .sequence = proof.line, .count = proof.moves};
    if (makes(Threat::kWinningFour)) {
      reason.tactic =
          makes_open_four(position_, us_, move_) ? Tactic::kOpenFour : Tactic::kDoubleFour;
      reason.lines = own_lines(Shape::kFour);
    } else if (proof.moves == 2) {
      reason.tactic = Tactic::kFoulTrap;
    } else if (proof.moves == 3 && makes(Threat::kFourThree)) {
      reason.tactic = Tactic::kFourThree;
    } else if (proof.moves == 3 && makes(Threat::kDoubleThree)) {
      reason.tactic = Tactic::kDoubleThree;
    } else {
      reason.tactic = is_all_fours(proof.line) ? Tactic::kWinByFours : Tactic::kWinByThreats;
    }
    return reason;
  }

  [[nodiscard]] bool is_all_fours(std::span<const Point> line) const {
    Position position = position_;
    for (const Point point : line) {
      const bool attacks = position.to_move() == us_;
      if (attacks && !has(position.threat_at(us_, point), Threat::kFour | Threat::kFive))
        return false;
      position.play(point);
    }
    return true;
  }

  // The opponent's win by fours after our move, or after a pass.
  std::optional<Proof> their_fours_after(Point move) {
    move == kNowhere ? position_.pass() : position_.play(move);
    Budget budget = Budget::unlimited();
    auto proof = engine_.prove(position_, AttackingMoves::kFours, Engine::kGlanceNodes, budget);
    position_.undo();
    return proof;
  }

  std::optional<Reason> defence() {
    if (const auto point = their_threat(Threat::kWinningFour)) {
      const std::vector<Stones> threes = their_lines(*point, Shape::kOpenFour);
      if (!threes.empty()) {
        return Reason{has_gap(threes.front()) ? Tactic::kBrokenThree : Tactic::kBlockThree, threes};
      }
      return Reason{Tactic::kBlockFork, their_lines(*point, Shape::kFour)};
    }
    if (their_threat(Threat::kFourThree | Threat::kDoubleThree) == move_) {
      return Reason{Tactic::kBlockFork, their_lines(move_, Shape::kOpenThree)};
    }
    const std::optional<Proof> danger = their_fours_after(kNowhere);
    if (!danger || their_fours_after(move_)) return std::nullopt;
    return Reason{.tactic = Tactic::kStopFours, .sequence = danger->line, .count = danger->moves};
  }

  [[nodiscard]] Reason development() const {
    if (makes(Threat::kThree)) return {Tactic::kOpenThree, own_lines(Shape::kOpenThree)};
    if (auto twos = their_lines(move_, Shape::kOpenThree); !twos.empty())
      return {Tactic::kBlockTwo, twos};
    if (auto twos = own_lines(Shape::kOpenTwo); !twos.empty()) return {Tactic::kBuild, twos};
    return {Tactic::kDevelop};
  }

  Engine& engine_;
  Position position_;
  Point move_;
  Color us_ = position_.to_move();
};

}  // namespace

Hint hint_for(Engine& engine, const Position& position, Point move,
              const std::optional<Proof>& proof) {
  return {.move = move,
          .area = area_around(position, move),
          .reason = Explainer(engine, position, move).explain(proof)};
}

Hint hint_from(Engine& engine, const Analyzer& analyzer) {
  return hint_for(engine, analyzer.position(), analyzer.lines().front().move(), analyzer.proof());
}

}  // namespace quadrille::omok
