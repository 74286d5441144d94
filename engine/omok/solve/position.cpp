#include "omok/solve/position.h"

#include <hwy/highway.h>

#include <bit>
#include <span>

namespace quadrille::omok {
namespace {

namespace simd = hwy::HWY_NAMESPACE;
constexpr int kVectorSize = 16;
using Bytes = simd::FixedTag<std::uint8_t, kVectorSize>;

constexpr std::uint64_t kLowBits = 0x5555'5555'5555'5555;  // The low bit of every Stone in a line.
constexpr std::uint64_t kTurnKey = 0x9E37'79B9'7F4A'7C15;

// SplitMix64's finalizer, in place of a table of random keys.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xBF58'476D'1CE4'E5B9;
  x = (x ^ (x >> 27U)) * 0x94D0'49BB'1331'11EB;
  return x ^ (x >> 31U);
}

constexpr std::uint64_t key_of(Point point, Stone stone) {
  return scramble(((std::to_underlying(point) * 4U) + std::to_underlying(stone)) * kTurnKey);
}

// Which line of a direction holds a point, and where on it the point lies.
struct LineSlot {
  std::size_t line;
  int place;
};

constexpr LineSlot slot_of(Point point, unsigned line) {
  const auto [col, row] = pos_of(point);
  const std::array lines{row, col, col - row + kMaxSide - 1, col + row};
  return {.line = static_cast<std::size_t>(lines[line]), .place = line == 0 ? col : row};
}

auto load_threats(const ByPoint<Threat>& threats, Pos from) {
  return simd::LoadU(Bytes{}, reinterpret_cast<const std::uint8_t*>(&threats[point_at(from)]));
}

}  // namespace

Position::Position(const RuleTables& tables, const Board& board, Color to_move)
    : tables_(&tables), board_(board), to_move_(to_move), history_(1) {
  Ply& start = history_.front();
  start.key = scramble(std::to_underlying(rule()) + 1U) ^ (to_move == Color::kWhite ? kTurnKey : 0);
  for (auto& lines : lines_) lines.fill(~Ring{0});
  for (const Point point : board.points()) {
    toggle(point, Stone::kWall);
    toggle(point, board[point]);
    start.key ^=
        key_of(point, Stone::kEmpty) ^ (board.is_empty(point) ? 0 : key_of(point, board[point]));
  }
  for (const Color color : kColors) {
    for (const Point point : board.points_with(Stone::kEmpty)) {
      Cross& cross = crosses_[point][color];
      for (unsigned line = 0; line < kDirections.size(); ++line) {
        cross = with_shape(cross, line, tables.patterns.shape(color, flanks(point, line)));
      }
      threats_[color][point] = tables.patterns.threat(color, cross);
      tables.evaluator.update(start.tally, color, Cross{}, cross);
    }
    start.threats[color] = gather_threats(color);
  }
}

std::uint64_t Position::key_after(Point point) const {
  return key() ^ kTurnKey ^ key_of(point, stone_of(to_move_));
}

Position::Ply& Position::begin_ply(Point move) {
  if (++ply_ == history_.size()) history_.emplace_back();
  Ply& ply = history_[ply_];
  const Ply& previous = history_[ply_ - 1];
  ply.move = move;
  ply.threats = previous.threats;
  ply.change_count = 0;
  ply.key = previous.key ^ kTurnKey;
  ply.tally = previous.tally;
  to_move_ = opponent(to_move_);
  return ply;
}

void Position::toggle(Point point, Stone stone) {
  for (unsigned line = 0; line < kDirections.size(); ++line) {
    const LineSlot slot = slot_of(point, line);
    lines_[line][slot.line] ^= Ring{std::to_underlying(stone)} << (2 * slot.place);
  }
}

std::uint64_t Position::surroundings(Point point, unsigned line) const {
  const LineSlot slot = slot_of(point, line);
  return std::rotr(lines_[line][slot.line], 2 * (slot.place - (2 * kReach)));
}

Flanks Position::flanks(Point point, unsigned line) const {
  return flanks_in(surroundings(point, line), kReach);
}

// The hottest loop of the search: a template, so that every shift and stride is a constant.
template <unsigned LineIndex>
Position::Change* Position::reshape_line(Point point, Change* log, Evaluator::Tally& tally) {
  const RuleTables& tables = *tables_;
  const std::uint64_t around = surroundings(point, LineIndex);
  for (unsigned left = tables.patterns.affected(flanks_in(around, kReach)); left != 0;
       left &= left - 1) {
    const int offset = std::countr_zero(left);
    const Point at = step(point, kDirections[LineIndex], offset - kReach);
    const Flanks flanks = flanks_in(around, offset);
    const ByColor<Cross> before = crosses_[at];
    *log++ = {.point = at,
              .threats = {{threats_[Color::kBlack][at], threats_[Color::kWhite][at]}},
              .crosses = before};
    for (const Color color : kColors) {
      const Cross after =
          with_shape(before[color], LineIndex, tables.patterns.shape(color, flanks));
      crosses_[at][color] = after;
      threats_[color][at] = tables.patterns.threat(color, after);
      tables.evaluator.update(tally, color, before[color], after);
    }
  }
  return log;
}

void Position::play(Point point) {
  const Stone stone = stone_of(to_move_);
  Ply& ply = begin_ply(point);
  ply.key ^= key_of(point, stone);
  board_.set(point, stone);
  toggle(point, stone);

  Evaluator::Tally tally = ply.tally;
  Change& own = ply.changes.front();
  own.point = point;
  for (const Color color : kColors) {
    own.threats[color] = std::exchange(threats_[color][point], Threat::kNone);
    own.crosses[color] = std::exchange(crosses_[point][color], Cross{});
    tables_->evaluator.update(tally, color, own.crosses[color], Cross{});
  }
  Change* log = reshape_line<0>(point, &ply.changes[1], tally);
  log = reshape_line<1>(point, log, tally);
  log = reshape_line<2>(point, log, tally);
  log = reshape_line<3>(point, log, tally);

  ply.change_count = static_cast<std::uint32_t>(log - ply.changes.data());
  ply.tally = tally;
  for (const Color color : kColors) ply.threats[color] = gather_threats(color);
}

void Position::pass() { begin_ply(kNowhere); }

void Position::undo() {
  const Ply& ply = history_[ply_--];
  to_move_ = opponent(to_move_);
  if (ply.move == kNowhere) return;
  board_.set(ply.move, Stone::kEmpty);
  toggle(ply.move, stone_of(to_move_));
  for (const Change change : std::span(ply.changes).first(ply.change_count)) {
    crosses_[change.point] = change.crosses;
    for (const Color color : kColors) threats_[color][change.point] = change.threats[color];
  }
}

// Scanning the board a row at a time is cheaper than keeping a count of each threat.
Threat Position::gather_threats(Color color) const {
  const Size size = board_.size();
  auto all = simd::Zero(Bytes{});
  for (int col = 0; col < size.width; col += kVectorSize) {
    for (int row = 0; row < size.height; ++row) {
      all = simd::Or(all, load_threats(threats_[color], {.col = col, .row = row}));
    }
  }
  const auto halves = simd::BitCast(simd::Repartition<std::uint64_t, Bytes>{}, all);
  std::uint64_t folded = simd::ExtractLane(halves, 0) | simd::ExtractLane(halves, 1);
  for (const unsigned shift : {32U, 16U, 8U}) folded |= folded >> shift;
  return static_cast<Threat>(folded & 0xFFU);
}

void Position::collect_threats(Color color, Threat any_of, Candidates& out) const {
  if (!has_threat(color, any_of)) return;
  const auto wanted = simd::Set(Bytes{}, std::to_underlying(any_of));
  const auto hits_from = [&](Pos from) {
    const auto found = simd::And(load_threats(threats_[color], from), wanted);
    return simd::BitsFromMask(Bytes{}, simd::Eq(found, simd::Zero(Bytes{}))) ^ 0xFFFFU;
  };
  const Size size = board_.size();
  // Two rows fill one word, and their points follow each other.
  for (int row = 0; row < size.height; row += 2) {
    std::uint64_t hits = 0;
    for (int col = 0; col < size.width; col += kVectorSize) {
      hits |= (hits_from({.col = col, .row = row}) << col) |
              (hits_from({.col = col, .row = row + 1}) << (col + kStride));
    }
    for (; hits != 0; hits &= hits - 1) {
      out.push_back({.point = point_at({.col = std::countr_zero(hits), .row = row})});
    }
  }
}

// The empty points within two steps of a stone, or three along a line.
void Position::collect_nearby(Candidates& out) const {
  constexpr std::size_t kMargin = 3;
  const auto height = static_cast<std::size_t>(board_.size().height);
  const auto& rows = lines_.front();
  std::array<Ring, kMaxSide + (2 * kMargin)> near{};
  for (std::size_t row = 0; row < height; ++row) {
    const Ring stones = (rows[row] ^ (rows[row] >> 1U)) & kLowBits;
    const auto aside = [&](unsigned steps) {
      return (stones << (2 * steps)) | (stones >> (2 * steps));
    };
    for (std::size_t other = row + 1; other < row + (2 * kMargin); ++other) {
      near[other] |= stones | aside(1) | aside(2);
    }
    near[row] |= stones | aside(3);
    near[row + kMargin] |= aside(3);
    near[row + (2 * kMargin)] |= stones | aside(3);
  }
  std::size_t count = 0;
  for (std::size_t row = 0; row < height; ++row) {
    near[row + kMargin] &= ~(rows[row] | (rows[row] >> 1U)) & kLowBits;
    count += std::popcount(near[row + kMargin]);
  }

  out.resize(out.size() + count);
  auto next = out.end() - static_cast<std::ptrdiff_t>(count);
  for (std::size_t row = 0; row < height; ++row) {
    for (Ring hits = near[row + kMargin]; hits != 0; hits &= hits - 1) {
      next++->point = point_at({.col = std::countr_zero(hits) / 2, .row = static_cast<int>(row)});
    }
  }
}

}  // namespace quadrille::omok
