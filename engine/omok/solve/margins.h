#pragma once

namespace quadrille::omok {

// How selective the search is. Depths are in hundredths of a ply, and margins in units of Score.
struct Margins {
  // A node this far below alpha, for each ply left, is searched for fours only.
  int razor_base = 100;
  int razor_per_ply = 120;
  int razor_depth = 350;
  // A node this far above beta, for each ply left, is not searched.
  int futility_base = 0;
  int futility_per_ply = 70;

  // A pass that still beats beta shows that the best move would.
  int pass_depth = 500;
  int pass_reduction = 300;

  // A node that has never been searched is probably not important.
  int unknown_reduction = 70;

  // How many moves are tried, in hundredths: a base, and more with the depth and its square.
  int width_base = 300;
  int width_per_ply = 100;
  int width_per_square = 20;
  // While every move so far loses, this many more.
  int width_when_losing = 12;
  // Moves whose appeal is this far below the best are skipped.
  int appeal_gap_base = 400;
  int appeal_gap_per_ply = 150;

  // What a block gives back of the ply that it costs, and what a reply to an open three does.
  int block_extension = 120;
  int defence_extension = 20;
  // A move that is this much better than all others is looked at more closely.
  int singular_depth = 700;
  int singular_per_ply = 10;
  int singular_extension = 100;

  // Late moves are searched less deeply: by the logarithms of depth and rank, and by lack of
  // appeal.
  int late_reduction = 22;
  int unappealing_reduction = 25;
  int cut_reduction = 100;
  int principal_bonus = 80;
  int pressed_bonus = 50;

  // What past cutoffs add to a move's appeal.
  int history_limit = 300;
  int killer_appeal = 150;
  int counter_appeal = 150;

  int aspiration_window = 40;
};

// Each evaluation may have its own, since `quadrille-omok-tune margins` tunes them for one.
inline constexpr Margins kShapeMargins;
inline constexpr Margins kNetworkMargins{
    .razor_base = 69,
    .razor_per_ply = 112,
    .razor_depth = 451,
    .futility_per_ply = 82,
    .pass_depth = 487,
    .pass_reduction = 309,
    .unknown_reduction = 77,
    .width_base = 338,
    .width_per_ply = 150,
    .width_per_square = 23,
    .width_when_losing = 16,
    .appeal_gap_base = 424,
    .appeal_gap_per_ply = 204,
    .block_extension = 146,
    .defence_extension = 11,
    .singular_depth = 684,
    .singular_per_ply = 8,
    .singular_extension = 84,
    .late_reduction = 26,
    .unappealing_reduction = 38,
    .cut_reduction = 96,
    .principal_bonus = 70,
    .history_limit = 367,
    .killer_appeal = 183,
    .counter_appeal = 271,
    .aspiration_window = 22,
};

}  // namespace quadrille::omok
