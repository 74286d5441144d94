#pragma once

// The techniques that are one pattern each, by their definitions and with no care for speed.

#include "plain_notes.h"

namespace quadrille::sudoku::oracle {

inline void find_full_houses(Notes& notes) {
  for (const Spots unit : kUnits) {
    if ((unit & notes.open()).count() == 1) notes.place(unit, ~0U);
  }
}

// `size` digits with as many places. One is a hidden single.
inline void find_hidden(Notes& notes, int size) {
  for (const Spots unit : kUnits) {
    for (const Spots cells : subsets_of(unit & notes.open(), size)) {
      const Figures only_here = notes.in(cells) & ~notes.in(unit & ~cells);
      if (count_of(only_here) < size) continue;
      size == 1 ? notes.place(cells, only_here) : notes.remove(cells, ~only_here);
    }
  }
}

inline void find_naked(Notes& notes, int size) {
  for (const Spots unit : kUnits) {
    for (const Spots cells : subsets_of(unit & notes.open(), size)) {
      if (count_of(notes.in(cells)) != size) continue;
      size == 1 ? notes.place(cells, ~0U) : notes.remove(unit & ~cells, notes.in(cells));
    }
  }
}

inline void find_locked(Notes& notes, bool in_a_box) {
  for (int unit = in_a_box ? 18 : 0; unit < (in_a_box ? 27 : 18); ++unit) {
    for (const int digit : kFigures) {
      const Spots places = notes.places(digit) & kUnits[unit];
      if (places.count() > 1) notes.remove(seeing_all(places), figure(digit));
    }
  }
}

enum class Fins : std::uint8_t { kNone, kFinned, kSashimi };

inline void find_fish_of(Notes& notes, int digit, int size, Fins wanted, int first_base) {
  const Spots places = notes.places(digit);
  const auto sets_from = [&](int first) {
    std::vector<std::pair<Spots, std::vector<int>>> sets;
    for (const Spots lines : subsets_of(Spots(0777) << first, size)) {
      Spots cells;
      for (const int line : each_of(lines)) cells |= kUnits[line] & places;
      const auto has_digit = [&](int line) { return (kUnits[line] & places).any(); };
      if (std::ranges::all_of(each_of(lines), has_digit)) sets.emplace_back(cells, each_of(lines));
    }
    return sets;
  };
  const auto covers = sets_from(9 - first_base);
  for (const auto& [base, lines] : sets_from(first_base)) {
    for (const auto& [cover, crossing] : covers) {
      const Spots fins = base & ~cover;
      const auto body_in = [&](int line) { return (kUnits[line] & base & cover).count(); };
      if (fins.count() > 6 || std::ranges::count(crossing, 0, body_in) > 0) continue;
      const bool is_thin = body_in(std::ranges::min(lines, {}, body_in)) < 2;
      const Fins kind = fins.none() ? Fins::kNone : is_thin ? Fins::kSashimi : Fins::kFinned;
      if (kind == wanted) notes.remove(cover & ~base & seeing_all(fins), figure(digit));
    }
  }
}

inline void find_fish(Notes& notes, int size, Fins wanted) {
  for (const int digit : kFigures) {
    for (const int first_base : {0, 9}) find_fish_of(notes, digit, size, wanted, first_base);
  }
}

inline void find_wings(Notes& notes, int pivot_notes) {
  for (const int pivot : each_of(notes.with_notes(pivot_notes))) {
    const std::vector<int> pincers = each_of(notes.with_notes(2) & kSight[pivot]);
    for (const int one : pincers) {
      for (const int other : pincers) {
        const Figures z = notes.at[one] & notes.at[other];
        const Figures in_pivot =
            pivot_notes == 2 ? notes.at[one] ^ notes.at[other] : notes.at[one] | notes.at[other];
        if (count_of(z) != 1 || notes.at[pivot] != in_pivot) continue;
        notes.remove(kSight[one] & kSight[other] & (pivot_notes == 2 ? ~Spots() : kSight[pivot]),
                     z);
      }
    }
  }
}

inline void find_w_wings(Notes& notes) {
  for (const int one : each_of(notes.with_notes(2))) {
    for (const int other : each_of(notes.with_notes(2) & ~kSight[one] & ~spot(one))) {
      for (const int link : kFigures) {
        if (notes.at[one] != notes.at[other] || !notes.places(link)[one]) continue;
        for (const Spots unit : kUnits) {
          const Spots pair = notes.places(link) & unit;
          if (pair.count() != 2 || !within(pair, kSight[one] | kSight[other])) continue;
          notes.remove(kSight[one] & kSight[other], notes.at[one] & ~figure(link));
        }
      }
    }
  }
}

// Two sets that do not overlap, each with one digit more than cells.
inline void join_sets(Notes& notes, const std::array<Spots, 10>& places, Spots one, Spots other,
                      Figures shared) {
  const auto holders = [&](int digit, Spots set) { return places[digit] & set; };
  Figures links = 0;
  for (const int digit : kFigures) {
    const bool is_link = (shared & figure(digit)) != 0 &&
                         within(holders(digit, one), seeing_all(holders(digit, other)));
    if (is_link) links |= figure(digit);
  }
  for (const int digit : kFigures) {
    const bool is_link = (links & figure(digit)) != 0;
    if ((shared & figure(digit)) != 0 && (links & ~figure(digit)) != 0) {
      notes.remove(seeing_all(holders(digit, one | other)), figure(digit));
    }
    if (count_of(links) < 2 || is_link) continue;
    for (const Spots set : {one, other}) {
      if (holders(digit, set).any()) notes.remove(seeing_all(holders(digit, set)), figure(digit));
    }
  }
}

inline void find_als_xz(Notes& notes) {
  std::array<Spots, 10> places;
  for (const int digit : kFigures) places[digit] = notes.places(digit);
  std::vector<std::pair<Spots, Figures>> sets;
  for (const Spots unit : kUnits) {
    for (int size = 1; size <= 7; ++size) {
      for (const Spots cells : subsets_of(unit & notes.open(), size)) {
        if (count_of(notes.in(cells)) == size + 1) sets.emplace_back(cells, notes.in(cells));
      }
    }
  }
  for (auto one = sets.begin(); one != sets.end(); ++one) {
    for (auto other = one + 1; other != sets.end(); ++other) {
      const Figures shared = one->second & other->second;
      if ((one->first & other->first).any() || count_of(shared) < 2) continue;
      join_sets(notes, places, one->first, other->first, shared);
    }
  }
}

}  // namespace quadrille::sudoku::oracle
