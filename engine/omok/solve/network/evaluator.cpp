#include "omok/solve/network/evaluator.h"

#include <algorithm>
#include <bit>

namespace quadrille::omok::network {
namespace {

constexpr int kBlockSide = 3;
constexpr std::size_t kMostChangesAStone = 1 + (kDirections.size() * 2 * kReach);

constexpr int blocks_in(int points) { return (points + kBlockSide - 1) / kBlockSide; }

}  // namespace

Evaluator::Evaluator(std::shared_ptr<const Tables> tables, const Position& start)
    : tables_(std::move(tables)),
      grid_{blocks_in(start.board().size().width), blocks_in(start.board().size().height)},
      blocks_(grid_.area()) {
  make_room(kDirections.size() * start.board().size().area());
  for (const Point point : start.board().points_with(Stone::kEmpty)) {
    const Pos at = pos_of(point);
    block_of_[point] =
        static_cast<std::uint8_t>(grid_.index_of({at.col / kBlockSide, at.row / kBlockSide}));
    for (unsigned line = 0; line < kDirections.size(); ++line) {
      const LineKind kind = tables_->lines.kind_of(start.flanks(point, line));
      if (kind != 0) set_line(point, line, kind);
    }
  }
  apply_changes(tables_->by_line.data(), std::span(changes_).first(log_size_), points_.data(),
                blocks());
  frames_.front().log_size = log_size_;
}

void Evaluator::make_room(std::size_t changes) {
  if (log_size_ + changes <= log_.size()) return;
  log_.resize(log_size_ + changes + (8 * kMostChangesAStone));
  changes_.resize(log_.size());
  points_.resize(log_.size() + 1);
}

void Evaluator::set_line(Point point, unsigned line, LineKind kind) {
  Spot& spot = spots_[point];
  const auto next = static_cast<std::uint32_t>(log_size_ + 1);
  log_[log_size_] = {point, spot};
  changes_[log_size_++] = {spot.vector, next, spot.lines[line], kind, block_of_[point]};
  spot.lines[line] = kind;
  spot.vector = next;
}

template <unsigned LineIndex>
void Evaluator::look_along(const Position& position, Point stone) {
  // The low bit of each of the Stones within reach.
  constexpr unsigned kWithinReach = 0x155555;
  const std::uint64_t around = position.surroundings(stone, LineIndex);
  const auto near = static_cast<unsigned>(around >> kFlankBits);
  for (unsigned empty = ~(near | (near >> 1U)) & kWithinReach; empty != 0; empty &= empty - 1) {
    const int offset = std::countr_zero(empty) / 2;
    const Point point = step(stone, kDirections[LineIndex], offset - kReach);
    const LineKind kind = tables_->lines.kind_of(flanks_in(around, offset));
    if (kind != spots_[point].lines[LineIndex]) set_line(point, LineIndex, kind);
  }
}

void Evaluator::catch_up(const Position& position) {
  const auto stones = std::span(stones_).subspan(frames_[depth_].stones);
  if (stones.empty()) return;
  if (++depth_ == frames_.size()) {
    frames_.emplace_back();
    blocks_.resize(frames_.size() * grid_.area());
  }
  std::copy_n(blocks() - grid_.area(), grid_.area(), blocks());

  make_room(stones.size() * kMostChangesAStone);
  const std::size_t first = log_size_;
  for (const Point stone : stones) {
    const Spot& spot = spots_[stone];
    log_[log_size_] = {stone, spot};
    changes_[log_size_++] = {.from = spot.vector, .to = spot.vector, .block = block_of_[stone]};
    look_along<0>(position, stone);
    look_along<1>(position, stone);
    look_along<2>(position, stone);
    look_along<3>(position, stone);
  }
  apply_changes(tables_->by_line.data(), std::span(changes_).subspan(first, log_size_ - first),
                points_.data(), blocks());
  Frame& frame = frames_[depth_];
  frame.stones = stones_.size();
  frame.log_size = log_size_;
  frame.key = 0;
}

void Evaluator::drop_frame() {
  const std::size_t kept = frames_[--depth_].log_size;
  for (std::size_t i = std::exchange(log_size_, kept); i > kept; --i)
    spots_[log_[i - 1].point] = log_[i - 1].spot;
}

const Hidden& Evaluator::hidden_of(const Position& position) {
  catch_up(position);
  Frame& frame = frames_[depth_];
  if (std::exchange(frame.key, position.key()) != position.key()) {
    const Color mover = position.to_move();
    const unsigned flags = std::to_underlying(position.threats(mover)) |
                           (unsigned{std::to_underlying(position.threats(opponent(mover)))} << 8U);
    find_hidden(tables_->heads[mover], blocks(), grid_, flags, frame.hidden);
  }
  return frame.hidden;
}

Score Evaluator::score(const Position& position) {
  const std::int64_t value = value_of(tables_->heads[position.to_move()], hidden_of(position));
  return std::clamp(static_cast<Score>(value * kOdds / (kActivationOne << kWeightBits)),
                    -kMaxEstimate, kMaxEstimate);
}

void Evaluator::rate(const Position& position, Candidates& moves) {
  const Head& head = tables_->heads[position.to_move()];
  const Hidden& hidden = hidden_of(position);
  ratings_.resize(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i)
    ratings_[i] = static_cast<std::int32_t>(spots_[moves[i].point].vector);
  rate_points(head, hidden, points_.data(), ratings_);

  const weights::Tempo tempo = tempo_of(position);
  const auto& to_own = head.nearness[weights::lane(tempo, weights::Role::kMover)];
  const auto& to_other = head.nearness[weights::lane(tempo, weights::Role::kWaiter)];
  const Point own = position.played(2);
  const Point other = position.played(1);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Point point = moves[i].point;
    const int nearness = to_own[weights::offset_between(point, own)] +
                         to_other[weights::offset_between(point, other)];
    moves[i].appeal = ((ratings_[i] / kActivationOne) + nearness) * kOdds / kActivationOne;
  }
}

}  // namespace quadrille::omok::network
