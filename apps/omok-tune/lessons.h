#pragma once

#include <functional>

#include "omok-tune/self_play.h"

namespace quadrille::omok::tune {

// What one position of a training game has to teach.
struct Lesson {
  const Position& position;
  Point best;     // kNowhere if every move loses.
  double chance;  // Of the side to move.
};

// Leaves out the positions that fours decide, whose evaluation the search never asks for.
void for_each_lesson(const RuleTables& tables, const TrainingGame& game,
                     const std::function<void(const Lesson&)>& learn);

}  // namespace quadrille::omok::tune
