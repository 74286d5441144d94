#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "omok/solve/engine.h"

namespace quadrille::omok {

// The best few moves of a position, and a proof if it is won. Each `advance` goes on from the last.
class Analyzer {
 public:
  Analyzer(Engine& engine, Position position, int lines);

  void advance(Budget budget);

  [[nodiscard]] bool is_finished() const;
  [[nodiscard]] int depth() const { return search_.depth(); }
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Search& search() const { return search_; }
  // The best first.
  [[nodiscard]] std::vector<Variation> lines() const;
  // A winning score alone is only what a selective search believes.
  [[nodiscard]] const std::optional<Proof>& proof() const { return proof_; }

 private:
  Engine* engine_;
  Position position_;
  Search search_;
  bool wants_one_line_;
  std::optional<Proof> proof_;
  std::int64_t nodes_ = 0;
};

}  // namespace quadrille::omok
