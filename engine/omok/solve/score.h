#pragma once

namespace quadrille::omok {

// How good a position is for the side to move. kOdds is one unit of log-odds, so a score of 200
// wins 73% of the time. A win is scored by its distance in plies: the sooner, the higher.
using Score = int;
inline constexpr Score kOdds = 200;
inline constexpr Score kMaxEstimate = 5000;
inline constexpr Score kWin = 30000;
inline constexpr Score kInfinity = kWin + 1;
inline constexpr Score kLeastWin = kWin - 1000;

// Depths are in hundredths of a ply, so that a move can cost a fraction of one.
inline constexpr int kPly = 100;

[[nodiscard]] constexpr Score win_in(int plies) { return kWin - plies; }
[[nodiscard]] constexpr bool is_win(Score score) { return score >= kLeastWin; }
[[nodiscard]] constexpr bool is_loss(Score score) { return score <= -kLeastWin; }
[[nodiscard]] constexpr bool is_decided(Score score) { return is_win(score) || is_loss(score); }
[[nodiscard]] constexpr int plies_to_end(Score decided) {
  return kWin - (decided < 0 ? -decided : decided);
}

}  // namespace quadrille::omok
