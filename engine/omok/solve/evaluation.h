#pragma once

#include <optional>

#include "omok/solve/margins.h"
#include "omok/solve/network/evaluator.h"

namespace quadrille::omok {

// How one search judges its positions: by the network if it has one, or else by the weights of the
// shapes, which the Position keeps up to date by itself.
class Evaluation {
 public:
  Evaluation(const Position& start, std::shared_ptr<const network::Tables> network) {
    if (network) network_.emplace(std::move(network), start);
  }

  void note_stone(Point point) {
    if (network_) network_->note_stone(point);
  }
  void note_undo() {
    if (network_) network_->note_undo();
  }

  [[nodiscard]] Score score(const Position& position) {
    return network_ ? network_->score(position) : position.tables().evaluator.score(position);
  }
  void rate(const Position& position, Candidates& moves) {
    network_ ? network_->rate(position, moves) : position.tables().evaluator.rate(position, moves);
  }

  [[nodiscard]] const Margins& margins() const {
    return network_ ? kNetworkMargins : kShapeMargins;
  }

 private:
  std::optional<network::Evaluator> network_;
};

}  // namespace quadrille::omok
