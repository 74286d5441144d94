#pragma once

#include <array>

#include "sudoku/rules/rule.h"

// Every Rule. A new one is a file in this folder, and its name in the two lists here.
namespace quadrille::sudoku::rule {

extern const Rule kAntiKing, kAntiKnight, kArrow, kBetween, kBlackDot, kBoxIndexer, kCage, kClone,
    kColumnIndexer, kDisjointGroups, kDoubleArrow, kEntropic, kEven, kExtraRegion, kFallingDiagonal,
    kGivenMarks, kLittleKiller, kLockout, kMaximum, kMinimum, kModular, kNabner, kNoBlackDot,
    kNonConsecutive, kNoXv, kOdd, kPalindrome, kQuadruple, kRegionSum, kRenban, kRisingDiagonal,
    kRowIndexer, kSandwich, kSkyscraper, kSlowThermometer, kThermometer, kWhispers, kWhiteDot,
    kXSum, kXv, kZipper;

inline constexpr std::array kAll{&kAntiKing,
                                 &kAntiKnight,
                                 &kArrow,
                                 &kBetween,
                                 &kBlackDot,
                                 &kBoxIndexer,
                                 &kCage,
                                 &kClone,
                                 &kColumnIndexer,
                                 &kDisjointGroups,
                                 &kDoubleArrow,
                                 &kEntropic,
                                 &kEven,
                                 &kExtraRegion,
                                 &kFallingDiagonal,
                                 &kGivenMarks,
                                 &kLittleKiller,
                                 &kLockout,
                                 &kMaximum,
                                 &kMinimum,
                                 &kModular,
                                 &kNabner,
                                 &kNoBlackDot,
                                 &kNonConsecutive,
                                 &kNoXv,
                                 &kOdd,
                                 &kPalindrome,
                                 &kQuadruple,
                                 &kRegionSum,
                                 &kRenban,
                                 &kRisingDiagonal,
                                 &kRowIndexer,
                                 &kSandwich,
                                 &kSkyscraper,
                                 &kSlowThermometer,
                                 &kThermometer,
                                 &kWhispers,
                                 &kWhiteDot,
                                 &kXSum,
                                 &kXv,
                                 &kZipper};

}  // namespace quadrille::sudoku::rule
