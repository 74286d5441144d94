#include "sudoku/rules/constraints/sum.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "sudoku/rules/constraints/combinations.h"

namespace quadrille::sudoku {
namespace {

// A digit d that is taken away counts as one of kMirror - d that is added.
constexpr int kMirror = kLargestSide + 1;

constexpr auto kReversedBytes = [] {
  std::array<std::uint8_t, 256> reversed{};
  for (unsigned byte = 1; byte < reversed.size(); ++byte) {
    reversed[byte] = static_cast<std::uint8_t>((reversed[byte >> 1U] >> 1U) | ((byte & 1U) << 7U));
  }
  return reversed;
}();

// These work on the bits of a DigitSet, which they shift.
unsigned mirrored(unsigned bits) {
  return (unsigned{kReversedBytes[bits & 255U]} << 8U) | kReversedBytes[(bits >> 8U) & 255U];
}
unsigned mirrored_if(bool is_mirrored, unsigned bits) {
  return is_mirrored ? mirrored(bits) : bits;
}
DigitSet to_digits(unsigned bits) { return DigitSet::from_bits(static_cast<std::uint16_t>(bits)); }

// The digits that make `sum` with one of these.
unsigned complements(unsigned bits, int sum) {
  if (sum < 2 || sum > 2 * kLargestSide) return 0;
  return static_cast<unsigned>((std::uint64_t{mirrored(bits)} << sum) >> kMirror) & 0xFFFFU;
}

// Two of an equation's terms, after mirroring.
struct TermPair {
  bool are_peers = false;
  bool have_one_sign = false;

  // What one of them cannot be while the other is `bit`.
  [[nodiscard]] unsigned clash_with(unsigned bit) const {
    return are_peers ? mirrored_if(!have_one_sign, bit) : 0;
  }
  // Leaves what makes `sum`, and says whether anything does.
  bool solve(unsigned& first, unsigned& second, int sum) const {
    first &= complements(second, sum);
    if (first == 0) return false;
    if (are_peers && have_one_sign && sum % 2 == 0) first &= ~(1U << ((sum / 2) - 1));
    if (are_peers && !have_one_sign && sum == kMirror) first = 0;
    second = complements(first, sum);
    return first != 0;
  }
};

// Each cell once, and none with a weight of zero.
Equation collected(const Equation& equation) {
  Equation tidy{.total = equation.total};
  for (const Term term : equation.terms) {
    const auto same = std::ranges::find(tidy.terms, term.cell, &Term::cell);
    if (same == tidy.terms.end()) {
      tidy.terms.push_back(term);
    } else {
      same->weight += term.weight;
    }
  }
  std::erase_if(tidy.terms, [](Term term) { return term.weight == 0; });
  return tidy;
}

std::vector<Cell> cells_in(const Equation& equation) {
  std::vector<Cell> cells;
  for (const Term term : collected(equation).terms) cells.push_back(term.cell);
  return cells;
}

// An equation with more cells than a Sum takes. It goes by each cell's least and most alone.
class LongSum final : public Constraint {
 public:
  explicit LongSum(const Equation& equation)
      : Constraint(cells_in(equation)), equation_(collected(equation)) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    const auto range_of = [&](Term term) {
      return std::minmax(
          {term.weight * lowest_of(marks[term.cell]), term.weight * highest_of(marks[term.cell])});
    };
    int room_above = equation_.total;
    int room_below = -equation_.total;
    for (const Term term : equation_.terms) {
      room_above -= range_of(term).first;
      room_below += range_of(term).second;
    }
    return {.is_possible = std::ranges::all_of(equation_.terms, [&](Term term) {
              const auto [least, most] = range_of(term);
              DigitSet fitting;
              for (const Digit digit : marks[term.cell]) {
                const int part = term.weight * value_of(digit);
                if (part - least <= room_above && most - part <= room_below) fitting.insert(digit);
              }
              return keep(marks, term.cell, fitting);
            })};
  }

 private:
  Equation equation_;
};

}  // namespace

Sum::Sum(const Equation& equation, const Geometry& geometry)
    : Constraint(cells_in(equation)), equation_(collected(equation)), side_(geometry.side()) {
  const std::vector<Term>& terms = equation_.terms;
  for (std::size_t place = 0; place < terms.size(); ++place) {
    const auto [cell, weight] = terms[place];
    const Terms own = Terms{1} << place;
    if (std::abs(weight) == 1) units_ |= own;
    if (weight < 0) negative_ |= own;
    Terms& peers = peers_.emplace_back();
    for (std::size_t other = 0; other < terms.size(); ++other) {
      peers |= Terms{geometry.peers_of(cell).contains(terms[other].cell)} << other;
    }
  }
  // The largest group first, as greed finds it from each term.
  for (Terms left = terms.empty() ? 0 : ~Terms{0} >> (kMostCells - terms.size()); left != 0;) {
    Terms largest = 0;
    for (Terms firsts = left; firsts != 0; firsts &= firsts - 1) {
      const int weight = terms[std::countr_zero(firsts)].weight;
      Terms group = 0;
      for (Terms joinable = firsts; joinable != 0; joinable &= joinable - 1) {
        const int place = std::countr_zero(joinable);
        if (terms[place].weight == weight && (group & ~peers_[place]) == 0)
          group |= Terms{1} << place;
      }
      if (std::popcount(group) > std::popcount(largest)) largest = group;
    }
    groups_.push_back(largest);
    left &= ~largest;
  }
}

Pruned Sum::prune(Marks& marks) const {
  int rest = equation_.total;
  Terms open = 0;
  for (unsigned place = 0; const Term term : equation_.terms) {
    const unsigned bits = marks[term.cell].bits();
    const bool is_open = (bits & (bits - 1)) != 0;
    open |= Terms{is_open} << place++;
    rest -= is_open ? 0 : term.weight * (std::countr_zero(bits) + 1);
  }
  const int count = std::popcount(open);
  if (count == 0) return {.is_possible = rest == 0};
  if (count == 1) return prune_one(marks, open, rest);
  if ((open & ~units_) == 0) {
    if (count <= 3) return prune_few(marks, open, rest);
    if (are_like_peers(open)) return prune_peers(marks, open, rest);
  }
  return {.is_possible =
              keep_in_bounds(marks, open, rest, 1) && keep_in_bounds(marks, open, rest, -1)};
}

Pruned Sum::prune_one(Marks& marks, Terms open, int rest) const {
  const auto [cell, weight] = equation_.terms[std::countr_zero(open)];
  const int value = (open & units_) != 0 ? rest * weight : rest / weight;
  return {.is_possible = value * weight == rest && keep(marks, cell, digits_between(value, value))};
}

Pruned Sum::prune_few(Marks& marks, Terms open, int rest) const {
  struct Open {
    int place = 0;
    bool is_negative = false;
    unsigned bits = 0;
    unsigned kept = 0;
  };
  std::array<Open, 3> few;
  std::size_t count = 0;
  for (Terms left = open; left != 0; left &= left - 1) {
    const int place = std::countr_zero(left);
    const bool is_negative = ((negative_ >> place) & 1U) != 0;
    few[count++] = {place, is_negative, mirrored_if(is_negative, marks[cells()[place]].bits())};
    rest += is_negative ? kMirror : 0;
  }
  const auto pair_of = [&](const Open& one, const Open& other) {
    return TermPair{((peers_[one.place] >> other.place) & 1U) != 0,
                    one.is_negative == other.is_negative};
  };
  // Two peers with two digits between them need both.
  const auto both_of = [](TermPair pair, unsigned digits) {
    return pair.are_peers && std::popcount(digits) == 2 ? digits : 0;
  };

  auto& [first, second, third] = few;
  const TermPair last_two = pair_of(first, second);
  unsigned required = 0xFFFF;
  if (count == 2) {
    first.kept = first.bits;
    second.kept = second.bits;
    if (!last_two.solve(first.kept, second.kept, rest)) return kImpossible;
    required = both_of(last_two, first.kept | second.kept);
  } else {
    const TermPair with_first = pair_of(third, first);
    const TermPair with_second = pair_of(third, second);
    for (unsigned left = third.bits; left != 0; left &= left - 1) {
      const unsigned bit = left & -left;
      unsigned one = first.bits & ~with_first.clash_with(bit);
      unsigned other = second.bits & ~with_second.clash_with(bit);
      if (!last_two.solve(one, other, rest - std::countr_zero(bit) - 1)) continue;
      first.kept |= one;
      second.kept |= other;
      third.kept |= bit;
      required &= bit | both_of(last_two, one | other);
    }
    if (third.kept == 0) return kImpossible;
  }
  for (const Open& each : std::span(few).first(count)) {
    marks[cells()[each.place]] = to_digits(mirrored_if(each.is_negative, each.kept));
  }
  const bool have_one_sign = (open & negative_) == 0 || (open & negative_) == open;
  return {.required =
              have_one_sign ? to_digits(mirrored_if(first.is_negative, required)) : DigitSet{}};
}

bool Sum::are_like_peers(Terms open) const {
  if ((open & negative_) != 0 && (open & negative_) != open) return false;
  for (Terms left = open; left != 0; left &= left - 1) {
    if ((left & (left - 1) & ~peers_[std::countr_zero(left)]) != 0) return false;
  }
  return true;
}

Pruned Sum::prune_peers(Marks& marks, Terms open, int rest) const {
  std::array<Cell, kMostCells> list;  // NOLINT(*-member-init)
  int count = 0;
  for (Terms left = open; left != 0; left &= left - 1)
    list[count++] = cells()[std::countr_zero(left)];
  const int sum = (open & negative_) == 0 ? rest : -rest;
  return keep_to(combinations_of(count, sum, side_), std::span(list).first(count), marks);
}

bool Sum::keep_in_bounds(Marks& marks, Terms open, int rest, int sign) const {
  struct Least {
    unsigned digits = 0;    // The smallest that the group's cells can hold together.
    int for_differing = 0;  // How much of their sum is only there since they must differ.
  };
  std::array<Least, kMostCells> leasts;  // NOLINT(*-member-init)
  int slack = sign * rest;
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    const int weight = sign * equation_.terms[std::countr_zero(groups_[group])].weight;
    Least& least = leasts[group] = {};
    for (Terms left = groups_[group] & open; left != 0; left &= left - 1) {
      const unsigned bits = mirrored_if(weight < 0, marks[cells()[std::countr_zero(left)]].bits());
      // The carry runs to the first free digit from the cell's lowest on.
      const unsigned taken = (least.digits + (bits & -bits)) & ~least.digits;
      if (taken > 0xFFFF) return false;
      least.digits |= taken;
      least.for_differing += std::countr_zero(taken) - std::countr_zero(bits);
      slack -= std::abs(weight) * (std::countr_zero(taken) + 1 - (weight < 0 ? kMirror : 0));
    }
  }
  if (slack < 0) return false;
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    const int weight = sign * equation_.terms[std::countr_zero(groups_[group])].weight;
    const int room = (groups_[group] & units_) != 0 ? slack : slack / std::abs(weight);
    if (room >= side_ - 1) continue;
    unsigned in_reach = 0;
    for (int more = 0; more <= room; ++more) in_reach |= leasts[group].digits << more;
    const int own_room = std::min(room + leasts[group].for_differing, kLargestSide - 1);
    for (Terms left = groups_[group] & open; left != 0; left &= left - 1) {
      DigitSet& digits = marks[cells()[std::countr_zero(left)]];
      const unsigned bits = mirrored_if(weight < 0, digits.bits());
      const unsigned kept = bits & in_reach & (((bits & -bits) << (own_room + 1)) - 1);
      if (kept == 0) return false;
      digits = to_digits(mirrored_if(weight < 0, kept));
    }
  }
  return true;
}

void add_sum(const Equation& equation, const Geometry& geometry, Constraints& out) {
  if (equation.terms.size() > Sum::kMostCells)
    return out.push_back(std::make_unique<LongSum>(equation));
  out.push_back(std::make_unique<Sum>(equation, geometry));
}

void add_equal_sums(std::span<const std::vector<Cell>> parts, const Geometry& geometry,
                    Constraints& out) {
  // Equations between neighbors say it all, but the others prune more.
  constexpr std::size_t kFarthestApart = 5;
  for (std::size_t one = 0; one < parts.size(); ++one) {
    for (std::size_t other = one + 1; other < std::min(parts.size(), one + 1 + kFarthestApart);
         ++other) {
      Equation equation;
      equation.add(parts[one], 1);
      equation.add(parts[other], -1);
      add_sum(equation, geometry, out);
    }
  }
}

}  // namespace quadrille::sudoku
