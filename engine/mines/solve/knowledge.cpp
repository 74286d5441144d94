#include "mines/solve/knowledge.h"

namespace quadrille::mines {
namespace {

constexpr Ring kTopRow = 0b0000'0111;
constexpr Ring kBottomRow = 0b1110'0000;
constexpr Ring kLeftColumn = 0b0010'1001;
constexpr Ring kRightColumn = 0b1001'0100;

Ring ring_on_board(Size size, Pos pos) {
  unsigned outside = 0;
  if (pos.row == 0) outside |= kTopRow;
  if (pos.row == size.height - 1) outside |= kBottomRow;
  if (pos.col == 0) outside |= kLeftColumn;
  if (pos.col == size.width - 1) outside |= kRightColumn;
  return static_cast<Ring>(~outside);
}

}  // namespace

Knowledge::Knowledge(Size size, int mines)
    : size_(size),
      stride_(size.width + 2),
      unknown_count_(size.width * size.height),
      mines_left_(mines),
      sites_((stride_ * (size.height + 4)) + 2) {
  for (int direction = 0; direction < 8; ++direction) {
    offsets_[direction] = step(0, kDirections[direction]);
  }
  for_each_cell(size, [&](Pos pos) {
    sites_[index_of(pos)] = {.fact = Fact::kUnknown, .unknown = ring_on_board(size, pos)};
  });
}

Knowledge::Knowledge(const Position& position) : Knowledge(position.size(), position.mines) {
  for_each_cell(size_, [&](Pos pos) {
    if (position.is_open(pos)) open(index_of(pos), position.number(pos));
  });
}

std::span<const Index> Knowledge::clues() {
  std::erase_if(clues_, [&](Index cell) { return unknown_ring(cell) == 0; });
  return clues_;
}

std::vector<Index> Knowledge::unknown_cells() const {
  std::vector<Index> cells;
  cells.reserve(unknown_count_);
  for (Index cell = 0; cell < end_index(); ++cell) {
    if (is_unknown(cell)) cells.push_back(cell);
  }
  return cells;
}

void Knowledge::open(Index cell, int number) {
  if (is_unknown(cell)) decide(cell, Fact::kSafe);
  sites_[cell].fact = Fact::kOpen;
  sites_[cell].number = static_cast<std::int8_t>(number);
  if (unknown_ring(cell) != 0) clues_.push_back(cell);
  look_again(cell);
}

void Knowledge::mark_mine(Index cell) {
  if (is_unknown(cell)) decide(cell, Fact::kMine);
}

void Knowledge::mark_safe(Index cell) {
  if (!is_unknown(cell)) return;
  decide(cell, Fact::kSafe);
  safe_.push_back(cell);
}

bool Knowledge::has_safe() {
  while (!safe_.empty() && fact(safe_.back()) == Fact::kOpen) safe_.pop_back();
  return !safe_.empty();
}

std::optional<Index> Knowledge::take_safe() {
  if (!has_safe()) return std::nullopt;
  const Index cell = safe_.back();
  safe_.pop_back();
  return cell;
}

void Knowledge::decide(Index cell, Fact fact) {
  const bool is_mine = fact == Fact::kMine;
  sites_[cell].fact = fact;
  --unknown_count_;
  if (is_mine) --mines_left_;
  for (int direction = 0; direction < 8; ++direction) {
    const Index next = neighbor(cell, direction);
    Site& site = sites_[next];
    site.unknown &= static_cast<Ring>(~(0x80U >> direction));  // Seen from the other side.
    if (is_mine) ++site.mines_around;
    if (site.fact == Fact::kOpen) look_again(next);
  }
}

void Knowledge::look_again(Index cell) {
  if (sites_[cell].awaits_single) return;
  sites_[cell].awaits_single = true;
  single_queue_.push_back(cell);
}

void Knowledge::apply_singles() {
  while (!single_queue_.empty()) {
    const Index cell = single_queue_.back();
    single_queue_.pop_back();
    apply_single(cell);
    sites_[cell].awaits_single = false;
  }
}

void Knowledge::apply_single(Index cell) {
  const int missing = need(cell);
  const int room = unknown_around(cell);
  if (missing < 0 || missing > room) {
    if (!broken_) broken_ = cell;
  } else if (missing == 0) {
    for_each_unknown(cell, [&](Index next) { mark_safe(next); });
  } else if (missing == room) {
    for_each_unknown(cell, [&](Index next) { mark_mine(next); });
  } else if (!sites_[cell].awaits_pair) {
    sites_[cell].awaits_pair = true;
    pair_queue_.push_back(cell);
  }
}

// If one number needs as many more mines than the other as it has cells of its own, those cells are
// all mines, and the shared cells use up the other number. Two numbers can prove nothing else.
PairProof Knowledge::compare(Index first, Reach to_second) const {
  const Index second = step(first, to_second);
  if (!is_clue(second)) return {};
  const Window first_cells = window_of(unknown_ring(first));
  const Window second_cells = window_of(unknown_ring(second), to_second);
  if ((first_cells & second_cells) == 0) return {};

  const Window only_first = first_cells & ~second_cells;
  const Window only_second = second_cells & ~first_cells;
  const int surplus = need(second) - need(first);
  if (surplus == std::popcount(only_second)) return {.safe = only_first, .mines = only_second};
  if (-surplus == std::popcount(only_first)) return {.safe = only_second, .mines = only_first};
  return {};
}

bool Knowledge::apply_pair() {
  for (; !pair_queue_.empty(); pair_queue_.pop_back()) {
    const Index cell = pair_queue_.back();
    if (unknown_ring(cell) != 0) {
      for (const Reach reach : kReaches) {
        const PairProof proof = compare(cell, reach);
        if (proof.empty()) continue;
        for_each_in(proof.safe, cell, [&](Index safe) { mark_safe(safe); });
        for_each_in(proof.mines, cell, [&](Index mine) { mark_mine(mine); });
        return true;
      }
    }
    sites_[cell].awaits_pair = false;
  }
  return false;
}

void Knowledge::propagate() {
  apply_singles();
  while (!broken_ && apply_pair()) apply_singles();
}

void Knowledge::revise(Index cell, int change) {
  const bool was_proven = fact(cell) == Fact::kMine;
  if (was_proven) {
    sites_[cell].fact = Fact::kSafe;
    safe_.push_back(cell);
  } else {
    mines_left_ += change;
  }
  for (int direction = 0; direction < 8; ++direction) {
    const Index next = neighbor(cell, direction);
    if (was_proven) --sites_[next].mines_around;
    if (fact(next) != Fact::kOpen) continue;
    sites_[next].number = static_cast<std::int8_t>(sites_[next].number + change);
    look_again(next);
  }
}

}  // namespace quadrille::mines
