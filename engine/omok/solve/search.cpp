#include "omok/solve/search.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/rng.h"
#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

// Once the result is known, a little more depth may still find a quicker win or a longer defence.
constexpr int kDepthsAfterDecision = 3;

constexpr int kForcedDepth = 6;  // Enough to give a forced move a meaningful score.

// Never empty: a player who cannot stop a threat, or has no stone to play near, must still move.
Candidates root_candidates(const Position& position) {
  Candidates moves;
  const auto keep_legal = [&] {
    std::erase_if(moves,
                  [&](Candidate move) { return !position.allows(position.to_move(), move.point); });
    return !moves.empty();
  };
  position.collect_threats(position.to_move(), Threat::kFive, moves);
  if (keep_legal()) return moves;
  list_moves(position, moves);
  if (keep_legal()) return moves;
  position.collect_nearby(moves);
  if (keep_legal()) return moves;
  if (position.board().is_empty(position.board().center()))
    moves = {{.point = position.board().center()}};
  if (keep_legal()) return moves;
  list_empty_points(position, moves);
  keep_legal();
  return moves;
}

}  // namespace

Variation Variation::after(Point first) const {
  Variation line{.score = -score, .moves = moves};
  if (is_decided(score)) line.score += is_win(score) ? 1 : -1;
  line.moves.insert(line.moves.begin(), first);
  return line;
}

Search::Search(Position position, Memory& memory, const SearchOptions& options,
               std::shared_ptr<const network::Tables> network)
    : position_(std::move(position)),
      evaluation_(position_, std::move(network)),
      margins_(options.margins.value_or(evaluation_.margins())),
      memory_(&memory),
      options_(options) {
  Candidates candidates = root_candidates(position_);
  evaluation_.rate(position_, candidates);
  const Point remembered = memory.table->find(position_.key(), 0).move;
  std::ranges::sort(candidates, std::greater{}, [&](Candidate move) {
    // The move order has learned nothing about forks, which the search takes without thinking.
    const bool forks = has(position_.threat_at(position_.to_move(), move.point),
                           Threat::kWinningFour | Threat::kFourThree);
    return std::tuple(move.point == remembered, forks, move.appeal, move.point);
  });

  if (std::ssize(candidates) > options.breadth) candidates.resize(options.breadth);

  const Score estimate = evaluation_.score(position_);
  Rng rng(options.seed, position_.key());
  for (const Candidate& move : candidates) {
    moves_.push_back({.line = {.score = estimate, .moves = {move.point}},
                      .favor = rng.below(options.noise + 1)});
  }
  if (position_.has_threat(position_.to_move(), Threat::kFive)) {
    for (RootMove& move : moves_) move.line.score = win_in(1);
    finished_ = true;
  }
}

Search Search::fork(Memory& memory) const {
  memory.table = memory_->table;
  Search other = *this;
  other.memory_ = &memory;
  return other;
}

bool Search::is_forced() const { return moves_.size() == 1 && depth_ >= kForcedDepth; }

bool Search::rule_out(std::span<const Point> points) {
  const auto is_out = [&](const RootMove& move) {
    return std::ranges::find(points, move.line.move()) != points.end();
  };
  if (std::ranges::all_of(moves_, is_out)) return false;
  std::erase_if(moves_, is_out);
  return true;
}

void Search::run(Budget& budget) {
  while (deepen(budget)) {
  }
}

bool Search::deepen(Budget& budget) {
  if (finished_) return false;
  AlphaBeta tree(position_, evaluation_, margins_, *memory_, budget);
  const std::size_t wanted = std::min(static_cast<std::size_t>(options_.lines), moves_.size());
  for (std::size_t first = 0; first < wanted; ++first) {
    if (!search_line(tree, budget, first)) return false;
    // A later line may have come out better than those before it.
    for (std::size_t i = first; i > 0 && moves_[i].line.score > moves_[i - 1].line.score; --i) {
      std::swap(moves_[i], moves_[i - 1]);
    }
  }
  ++depth_;
  const bool decided =
      is_decided(moves_.front().line.score) && is_decided(moves_[wanted - 1].line.score);
  decided_depths_ = decided ? decided_depths_ + 1 : 0;
  finished_ = depth_ >= options_.max_depth || decided_depths_ > kDepthsAfterDecision;
  return !finished_;
}

// Brings the best of the moves from `first` on to that place, searching in a window around its last
// score that widens until the true one falls inside.
bool Search::search_line(AlphaBeta& tree, Budget& budget, std::size_t first) {
  const Score expected = moves_[first].favored(moves_[first].line.score);
  AlphaBeta::Request root{.depth = (depth_ + 1) * kPly};
  Score width = margins_.aspiration_window + (std::abs(expected) / 8);
  if (depth_ >= 3 && !is_decided(expected)) {
    root.alpha = expected - width;
    root.beta = expected + width;
  }
  while (true) {
    const Score score = search_window(tree, budget, first, root);
    if (budget.exhausted()) return false;
    if (score > root.alpha && score < root.beta) return true;
    width *= 2;
    const bool lopsided = std::abs(score) + width >= kMaxEstimate;
    if (score <= root.alpha) {
      root.alpha = lopsided ? -kInfinity : score - width;
    } else {
      root.beta = lopsided ? kInfinity : score + width;
    }
  }
}

Score Search::search_window(AlphaBeta& tree, Budget& budget, std::size_t first,
                            AlphaBeta::Request root) {
  Score best = -kInfinity;
  int rank = 0;
  for (std::size_t i = first; i < moves_.size() && best < root.beta; ++i) {
    RootMove& move = moves_[i];
    if (move.loses && best > -kMaxEstimate) continue;
    AlphaBeta::Request window = root;
    if (!is_decided(root.alpha)) window.alpha -= move.favor;
    if (!is_decided(root.beta)) window.beta -= move.favor;
    const auto reduction =
        rank == 0 ? std::nullopt : std::optional(tree.late_reduction(root.depth, rank));
    const Score score = tree.try_move(window, move.line.move(), root.depth - kPly, reduction);
    if (budget.exhausted()) break;

    ++rank;
    move.loses = is_loss(score) && score < window.beta;
    best = std::max(best, move.favored(score));
    if (score <= window.alpha) continue;
    root.alpha = std::max(root.alpha, move.favored(score));
    move.line.score = score;
    move.line.moves.resize(1);
    move.line.moves.insert(move.line.moves.end(), tree.line().begin(), tree.line().end());
    const auto at = moves_.begin() + static_cast<std::ptrdiff_t>(i);
    std::rotate(moves_.begin() + static_cast<std::ptrdiff_t>(first), at, at + 1);
  }
  // Should the budget end now, a move that is known to lose must not be the answer.
  if (budget.exhausted() && moves_[first].loses) {
    const auto rest = std::span(moves_).subspan(first);
    const auto hope = std::ranges::find(rest, false, &RootMove::loses);
    if (hope != rest.end()) {
      hope->line.score = std::min(hope->line.score, rest.front().line.score);
      std::rotate(rest.begin(), hope, hope + 1);
    }
  }
  return best;
}

std::vector<Variation> Search::lines() const {
  std::vector<Variation> best;
  for (const RootMove& move : moves_) {
    if (std::cmp_less(best.size(), options_.lines)) best.push_back(move.line);
  }
  return best;
}

}  // namespace quadrille::omok
