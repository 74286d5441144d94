#pragma once

#include <cstdint>

#include "core/task.h"
#include "omok/coach/levels.h"
#include "omok/solve/analyzer.h"

namespace quadrille::omok {

// Searches one position until it is settled, or `most_nodes` are spent.
class Analysis final : public Task {
 public:
  Analysis(Engine& engine, const State& state, int lines, std::int64_t most_nodes)
      : analyzer_(engine, engine.position(state), lines), most_nodes_(most_nodes) {}

  void advance() override {
    if (analyzer_.nodes() < most_nodes_) analyzer_.advance(Budget::nodes(kSliceNodes));
  }
  [[nodiscard]] bool is_done() const override {
    return analyzer_.is_finished() || analyzer_.nodes() >= most_nodes_;
  }
  [[nodiscard]] double progress() const override {
    return is_done() ? 1
                     : static_cast<double>(analyzer_.nodes()) / static_cast<double>(most_nodes_);
  }

  [[nodiscard]] const Analyzer& analyzer() const { return analyzer_; }

 private:
  Analyzer analyzer_;
  std::int64_t most_nodes_;
};

}  // namespace quadrille::omok
