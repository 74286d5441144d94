#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "omok/solve/engine.h"
#include "pbrain/settings.h"

namespace quadrille::pbrain {

// Sends a line at once, ahead of the reply.
using Say = std::function<void(const std::string&)>;

struct Question {
  omok::Board board;
  omok::Color color;
  std::vector<omok::Point> blocked;  // Not to be played, unless nothing else is worth a thought.
  int lines = 1;
};

// The engine, with the memory, the threads and the reports that the manager has asked for.
class Thinker {
 public:
  Thinker(const Settings& settings, Say say) : settings_(&settings), say_(std::move(say)) {}

  [[nodiscard]] omok::Engine& engine();
  void forget();

  [[nodiscard]] Result<omok::Variation> best_move(const Question& question, Budget& budget);
  // Of the plausible moves, the one whose score is nearest to `aim`.
  [[nodiscard]] Result<omok::Variation> balancing_move(Question question, omok::Score aim,
                                                       Budget& budget);

 private:
  Result<std::vector<omok::Variation>> find_lines(const Question& question, Budget& budget);
  void report(const omok::Search& search, const Budget& budget) const;

  const Settings* settings_;
  Say say_;
  std::unique_ptr<omok::Engine> engine_;
  std::size_t table_bytes_ = 0;
};

}  // namespace quadrille::pbrain
