#pragma once

// How selective the search is. Depths are in hundredths of a ply, and margins in units of Score.
namespace quadrille::omok::margins {

// A node this far below alpha, for each ply left, is searched for fours only.
inline constexpr int kRazorBase = 100;
inline constexpr int kRazorPerPly = 120;
inline constexpr int kRazorDepth = 350;
// A node this far above beta, for each ply left, is not searched.
inline constexpr int kFutilityBase = 0;
inline constexpr int kFutilityPerPly = 70;

// A pass that still beats beta shows that the best move would.
inline constexpr int kPassDepth = 500;
inline constexpr int kPassReduction = 300;

// A node that has never been searched is probably not important.
inline constexpr int kUnknownReduction = 70;

// How many moves are tried, in hundredths: a base, and more with the depth and its square.
inline constexpr int kWidthBase = 300;
inline constexpr int kWidthPerPly = 100;
inline constexpr int kWidthPerSquare = 20;
// While every move so far loses, this many more.
inline constexpr int kWidthWhenLosing = 12;
// Moves whose appeal is this far below the best are skipped.
inline constexpr int kAppealGapBase = 400;
inline constexpr int kAppealGapPerPly = 150;

// What a block gives back of the ply that it costs, and what a reply to an open three does.
inline constexpr int kBlockExtension = 120;
inline constexpr int kDefenceExtension = 20;
// A move that is this much better than all others is looked at more closely.
inline constexpr int kSingularDepth = 700;
inline constexpr int kSingularPerPly = 10;
inline constexpr int kSingularExtension = 100;

// Late moves are searched less deeply: by the logarithms of depth and rank, and by lack of appeal.
inline constexpr int kLateReduction = 22;
inline constexpr int kUnappealingReduction = 25;
inline constexpr int kCutReduction = 100;
inline constexpr int kPrincipalBonus = 80;
inline constexpr int kPressedBonus = 50;

// What past cutoffs add to a move's appeal.
inline constexpr int kHistoryLimit = 300;
inline constexpr int kKillerAppeal = 150;
inline constexpr int kCounterAppeal = 150;

// The longest chain of fours that is tried at a leaf.
inline constexpr int kLeafFours = 12;
inline constexpr int kAspirationWindow = 40;

}  // namespace quadrille::omok::margins
