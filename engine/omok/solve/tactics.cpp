#include "omok/solve/tactics.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace quadrille::omok {
namespace {

// Calls `visit` with each point where an enemy stone weakens what `color` would make at `point`.
template <typename Visit>
void for_each_spoiler(const Position& position, Color color, Point point, Visit visit) {
  visit(point);
  for (unsigned line = 0; line < kDirections.size(); ++line) {
    if (shape_in(position.cross(color, point), line) < Shape::kFour) continue;
    unsigned offsets = position.tables().patterns.spoilers(color, position.flanks(point, line));
    for (; offsets != 0; offsets &= offsets - 1) {
      visit(step(point, kDirections[line], std::countr_zero(offsets) - kReach));
    }
  }
}

bool spoils(const Position& position, Color color, Point threat, Point stone) {
  bool found = false;
  for_each_spoiler(position, color, threat, [&](Point point) { found = found || point == stone; });
  return found;
}

}  // namespace

std::optional<Point> find_threat(const Position& position, Color color, Threat any_of,
                                 Candidates& scratch) {
  scratch.clear();
  position.collect_threats(color, any_of, scratch);
  for (const Candidate& move : scratch) {
    if (position.allows(color, move.point)) return move.point;
  }
  return std::nullopt;
}

std::optional<int> evident_win(const Position& position, Candidates& scratch) {
  const Color us = position.to_move();
  const Threat ours = position.threats(us);
  const Threat theirs = position.threats(opponent(us));
  if (has(ours, Threat::kFive)) return 1;
  if (has(theirs, Threat::kFive)) return std::nullopt;
  if (has(ours, Threat::kWinningFour) &&
      (!has(ours, Threat::kSuspect) || find_threat(position, us, Threat::kWinningFour, scratch))) {
    return 3;
  }
  // A fork wins unless the opponent can break in with a four, or one of its threes is false.
  if (has(ours, Threat::kFourThree | Threat::kDoubleThree) && !has(theirs, Threat::kFour) &&
      !has_fouls(position.rule(), us)) {
    return 5;
  }
  return std::nullopt;
}

void list_blocks(const Position& position, Candidates& out) {
  const Color us = position.to_move();
  out.clear();
  position.collect_threats(opponent(us), Threat::kFive, out);
  const Point five = out.front().point;
  out.resize(1);
  if (is_caro(position.rule())) {  // A stone at the far end may shut the five in.
    out.clear();
    for_each_spoiler(position, opponent(us), five, [&](Point at) { out.push_back({.point = at}); });
  } else if (!position.allows(us, five)) {
    out.clear();
  }
}

bool list_defences(const Position& position, Candidates& out, bool certain) {
  const Color us = position.to_move();
  const Color them = opponent(us);
  out.clear();
  position.collect_threats(them, Threat::kWinningFour, out);
  std::erase_if(out, [&](const Candidate& threat) {
    return has(position.threat_at(them, threat.point), Threat::kSuspect) &&
           (certain || !position.allows(them, threat.point));
  });
  if (out.empty()) return false;

  // The threats stay at the front of the list while the defences are gathered behind them.
  const std::size_t threats = out.size();
  const Point first = out.front().point;
  const auto is_four = [&](Point at) { return has(position.threat_at(us, at), Threat::kFour); };
  for_each_spoiler(position, them, first, [&](Point at) {
    for (std::size_t i = 1; i < threats; ++i) {
      if (!spoils(position, them, out[i].point, at)) return;
    }
    if (!is_four(at)) out.push_back({.point = at});
  });
  out.erase(out.begin(), out.begin() + static_cast<std::ptrdiff_t>(threats));
  // When nothing helps, a player still blocks something.
  if (out.empty() && !is_four(first)) out.push_back({.point = first});
  position.collect_threats(us, Threat::kFour, out);
  return true;
}

void list_moves(const Position& position, Candidates& out) {
  const Threat theirs = position.threats(opponent(position.to_move()));
  if (has(theirs, Threat::kFive)) {
    list_blocks(position, out);
    return;
  }
  if (has(theirs, Threat::kWinningFour) && list_defences(position, out, false)) return;
  out.clear();
  position.collect_nearby(out);
}

void list_empty_points(const Position& position, Candidates& out) {
  out.clear();
  for (const Point point : position.board().points_with(Stone::kEmpty)) {
    out.push_back({.point = point});
  }
}

bool are_aligned(Point a, Point b) {
  const int across = std::abs(pos_of(a).col - pos_of(b).col);
  const int down = std::abs(pos_of(a).row - pos_of(b).row);
  return std::max(across, down) < kWinLength && (across == 0 || down == 0 || across == down);
}

}  // namespace quadrille::omok
