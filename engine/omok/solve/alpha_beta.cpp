#include "omok/solve/alpha_beta.h"

#include <algorithm>
#include <bit>

#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

constexpr int kMaxPlies = 160;

// Sixteen times the binary logarithm, near enough, and the same on every machine.
int log_16ths(int value) {
  const auto n = static_cast<unsigned>(std::max(value, 1));
  const int whole = std::bit_width(n) - 1;
  return (16 * whole) + static_cast<int>((n << 4U) >> whole) - 16;
}

Candidate take_best(Candidates& moves) {
  // Two passes, because the first one vectorizes and neither mispredicts.
  int top = moves.front().appeal;
  for (const Candidate& move : moves) top = std::max(top, move.appeal);
  const auto best = std::ranges::find(moves, top, &Candidate::appeal);
  const Candidate move = std::exchange(*best, moves.back());
  moves.pop_back();
  return move;
}

}  // namespace

struct AlphaBeta::Node : Request {
  Frame& frame;
  bool principal;
  bool forced;   // The opponent has a four.
  bool pressed;  // Or an open three.
  Memo memo;
  bool improving = false;
  int top_appeal = 0;
  bool skipped_moves = false;
  Score best = -kInfinity;
  Point best_move = kNowhere;

  [[nodiscard]] int rank() const { return static_cast<int>(frame.tried.size()); }

  [[nodiscard]] bool is_settled_by_memo() const {
    const bool settles = memo.score >= beta ? memo.is_floor() : memo.is_ceiling();
    const bool is_final = memo.is_floor() ? is_win(memo.score) : is_loss(memo.score);
    return !principal && excluded == kNowhere && settles && (memo.depth >= depth || is_final);
  }
};

void Memory::clear() {
  table->clear();
  history = {};
  fours.clear();
}

AlphaBeta::AlphaBeta(Position& position, Evaluation& evaluation, const Margins& margins,
                     Memory& memory, Budget& budget)
    : position_(position),
      evaluation_(evaluation),
      margins_(margins),
      memory_(memory),
      budget_(budget),
      frames_(kMaxPlies + 2) {
  frames_.front().estimate = evaluation.score(position);
}

int AlphaBeta::late_reduction(int depth, int rank) const {
  return margins_.late_reduction * log_16ths(depth / kPly) * log_16ths(rank + 1) / (16 * 16);
}

Score AlphaBeta::try_move(const Request& parent, Point move, int depth,
                          std::optional<int> reduction) {
  budget_.spend();
  if (depth > 0) memory_.table->prefetch(position_.key_after(move));
  position_.play(move);
  evaluation_.note_stone(move);
  const auto look = [&](Score beta, int child_depth, bool expects_cut) {
    return -search({.alpha = -beta,
                    .beta = -parent.alpha,
                    .depth = child_depth,
                    .ply = parent.ply + 1,
                    .expects_cut = expects_cut});
  };

  Score score = kInfinity;
  if (reduction) {
    const int shallow = std::max(depth - *reduction, std::min(depth, 1));
    if (shallow < depth) score = look(parent.alpha + 1, shallow, true);
    if (score > parent.alpha) score = look(parent.alpha + 1, depth, !parent.expects_cut);
  }
  if (!reduction || (score > parent.alpha && score < parent.beta)) {
    score = look(parent.beta, depth, !parent.is_principal() && !parent.expects_cut);
  }
  position_.undo();
  evaluation_.note_undo();
  return score;
}

Score AlphaBeta::search(Request request) {
  Frame& frame = frames_[request.ply];
  frame.line.clear();
  if (const auto plies = evident_win(position_, frame.moves)) return win_in(request.ply + *plies);
  if (request.ply >= kMaxPlies || budget_.exhausted()) return 0;
  // Nothing here can beat a win that is already known and sooner.
  if (request.alpha >= win_in(request.ply + 3)) return win_in(request.ply + 3);
  if (request.beta <= -win_in(request.ply + 2)) return -win_in(request.ply + 2);

  const Threat theirs = position_.threats(opponent(position_.to_move()));
  const bool forced = has(theirs, Threat::kFive);
  if (request.depth <= 0 && !forced) return search_leaf(request);

  Node node{request, frame, request.is_principal(), forced, has(theirs, Threat::kWinningFour), {}};
  if (request.excluded == kNowhere) node.memo = memory_.table->find(position_.key(), request.ply);
  if (node.is_settled_by_memo()) return node.memo.score;
  frame.estimate = forced ? -frames_[request.ply - 1].estimate : evaluation_.score(position_);
  node.improving = request.ply >= 2 && frame.estimate > frames_[request.ply - 2].estimate;
  if (const auto score = try_shortcuts(node)) return *score;
  return search_moves(node);
}

Score AlphaBeta::search_leaf(const Request& request) {
  const Score estimate = evaluation_.score(position_);
  if (estimate >= request.beta) return estimate;
  const auto plies = memory_.fours.chase(position_, budget_);
  return plies ? win_in(request.ply + *plies) : estimate;
}

// The ways to score a node without trying its moves.
std::optional<Score> AlphaBeta::try_shortcuts(Node& node) {
  const Memo& memo = node.memo;
  if (node.principal || node.excluded != kNowhere || node.forced) return std::nullopt;

  Score estimate = node.frame.estimate;
  if (!is_decided(memo.score) && (memo.score > estimate ? memo.is_floor() : memo.is_ceiling())) {
    estimate = memo.score;
  }
  const int promised = node.depth - (node.improving ? kPly / 2 : 0);
  if (!is_decided(node.beta) &&
      estimate - margins_.futility_base -
              (margins_.futility_per_ply * std::max(promised, 0) / kPly) >=
          node.beta) {
    return estimate;
  }
  if (const auto plies = memory_.fours.chase(position_, budget_)) {
    if (win_in(node.ply + *plies) >= node.beta) return win_in(node.ply + *plies);
  }
  if (node.depth < margins_.razor_depth &&
      estimate + margins_.razor_base + (margins_.razor_per_ply * node.depth / kPly) <= node.alpha) {
    return estimate;
  }
  return estimate >= node.beta ? try_pass(node) : std::nullopt;
}

std::optional<Score> AlphaBeta::try_pass(const Node& node) {
  if (node.depth < margins_.pass_depth || node.pressed || is_decided(node.beta) ||
      position_.played(1) == kNowhere) {
    return std::nullopt;
  }
  position_.pass();
  const Score score = -search({.alpha = -node.beta,
                               .beta = 1 - node.beta,
                               .depth = node.depth - margins_.pass_reduction - (node.depth / 4),
                               .ply = node.ply + 1,
                               .expects_cut = !node.expects_cut});
  position_.undo();
  return score >= node.beta ? std::optional(std::min(score, kMaxEstimate)) : std::nullopt;
}

int AlphaBeta::singular_extension(const Node& node) {
  const Memo& memo = node.memo;
  if (node.forced || node.depth < margins_.singular_depth || !memo.is_floor() ||
      is_decided(memo.score) || memo.depth < node.depth - (3 * kPly)) {
    return 0;
  }
  const Score bar = memo.score - (margins_.singular_per_ply * node.depth / kPly);
  const Score others = search({.alpha = bar - 1,
                               .beta = bar,
                               .depth = node.depth / 2,
                               .ply = node.ply,
                               .expects_cut = node.expects_cut,
                               .excluded = memo.move});
  return others < bar ? margins_.singular_extension : 0;
}

Score AlphaBeta::search_moves(Node& node) {
  const Point remembered = node.memo.move;
  const bool remembers =
      position_.board().is_empty(remembered) && position_.allows(position_.to_move(), remembered);
  const int extension = remembers ? singular_extension(node) : 0;
  if (!remembers && !node.forced && node.depth > 3 * kPly) node.depth -= margins_.unknown_reduction;
  node.frame.tried.clear();
  node.frame.killer = kNowhere;

  if (remembers) search_move(node, {.point = remembered}, extension);
  if (node.best >= node.beta) return conclude(node);

  list_rated_moves(node);
  for (bool first = true;
       !node.frame.moves.empty() && node.best < node.beta && !budget_.exhausted();) {
    const Candidate move = take_best(node.frame.moves);
    if (std::exchange(first, false)) node.top_appeal = move.appeal;
    if (move.point == remembered || move.point == node.excluded) continue;
    if (is_hopeless(node, move)) {
      node.skipped_moves = true;
      break;
    }
    if (position_.allows(position_.to_move(), move.point)) search_move(node, move, 0);
  }
  return conclude(node);
}

void AlphaBeta::list_rated_moves(const Node& node) {
  Candidates& moves = node.frame.moves;
  list_moves(position_, moves);
  if (moves.size() < 2) return;
  evaluation_.rate(position_, moves);
  const Point killer = frames_[node.ply - 1].killer;
  for (Candidate& move : moves) {
    move.appeal += memory_.history.appeal(position_, move.point, margins_) +
                   (move.point == killer ? margins_.killer_appeal : 0);
  }
}

// Moves come in order of appeal, so when one is hopeless, the rest are too.
bool AlphaBeta::is_hopeless(const Node& node, Candidate move) const {
  if (node.forced || node.rank() == 0) return false;
  const int growth = ((margins_.width_per_ply * node.depth) +
                      (margins_.width_per_square * node.depth * node.depth / kPly)) /
                     kPly;
  const int width = (margins_.width_base + (node.improving ? growth : growth / 2)) / 100;
  if (node.best <= -kMaxEstimate) {
    return !node.pressed && !is_loss(node.alpha) &&
           node.rank() >= (2 * width) + margins_.width_when_losing;
  }
  return node.rank() >= width ||
         node.top_appeal - move.appeal >
             margins_.appeal_gap_base + (margins_.appeal_gap_per_ply * node.depth / kPly);
}

int AlphaBeta::reduction_of(const Node& node, Candidate move) const {
  int reduction = late_reduction(node.depth, node.rank());
  reduction += (node.top_appeal - move.appeal) * margins_.unappealing_reduction / kOdds;
  if (node.expects_cut) reduction += margins_.cut_reduction;
  if (node.principal) reduction -= margins_.principal_bonus;
  if (node.pressed) reduction -= margins_.pressed_bonus;
  return reduction < kPly / 2 ? 0 : reduction;
}

void AlphaBeta::search_move(Node& node, Candidate move, int extension) {
  if (node.forced) {
    extension += margins_.block_extension;
  } else if (node.pressed &&
             !has(position_.threat_at(position_.to_move(), move.point), Threat::kFour)) {
    extension += margins_.defence_extension;
  }
  const auto reduction = node.rank() == 0 ? std::nullopt : std::optional(reduction_of(node, move));
  const Score score = try_move(node, move.point, node.depth - kPly + extension, reduction);
  if (score < node.beta) node.frame.tried.push_back(move);
  node.best = std::max(node.best, score);
  if (score <= node.alpha) return;

  node.best_move = move.point;
  if (score < node.beta) node.alpha = score;
  if (node.principal) {
    node.frame.line = frames_[node.ply + 1].line;
    node.frame.line.insert(node.frame.line.begin(), move.point);
  }
}

Score AlphaBeta::conclude(const Node& node) {
  if (budget_.exhausted()) return 0;
  Score best = node.best;
  // No move: the only answer to a threat is forbidden, or the board is full.
  if (best == -kInfinity) {
    if (node.excluded != kNowhere) return node.alpha;
    if (node.forced) return -win_in(node.ply + 2);
    return node.pressed ? -win_in(node.ply + 4) : 0;
  }
  if (node.skipped_moves) best = std::max(best, -kMaxEstimate);  // One of them may have held.

  Bound bound = node.best_move == kNowhere ? Bound::kUpper : Bound::kExact;
  if (best >= node.beta) bound = Bound::kLower;
  if (node.best >= node.beta && !node.forced) {
    memory_.history.reward(position_, node.best_move, node.frame.tried, node.depth);
    frames_[node.ply - 1].killer = node.best_move;
  }
  if (node.excluded == kNowhere) {
    memory_.table->store(
        position_.key(), node.ply,
        {.move = node.best_move, .score = best, .depth = node.depth, .bound = bound});
  }
  return best;
}

}  // namespace quadrille::omok
