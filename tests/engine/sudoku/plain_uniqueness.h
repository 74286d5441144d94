#pragma once

// The techniques that rest on there being one solution, by their definitions.

#include "plain_notes.h"

namespace quadrille::sudoku::oracle {

using Extras = std::array<Figures, 81>;

// Types 3 and 4, for exits that share `unit`.
inline void escape_within(Notes& notes, Spots unit, Spots exits, const Extras& extras,
                          Figures all_extras, Figures own) {
  const Spots others = unit & notes.open() & ~exits;
  for (int size = 1; size < static_cast<int>(others.count()) && count_of(all_extras) > 1; ++size) {
    for (const Spots subset : subsets_of(others, size)) {
      const Figures digits = notes.in(subset) | all_extras;
      if (count_of(digits) <= size + 1) notes.remove(seeing_all(subset | exits), digits);
    }
  }
  for (const int link : kFigures) {
    const Spots places = notes.places(link) & unit;
    if ((own & ~all_extras & figure(link)) == 0 || exits.count() != 2) continue;
    if (places.none() || !within(places, exits)) continue;
    for (const int exit : each_of(exits)) notes.remove(spot(exit), ~(extras[exit] | figure(link)));
  }
}

// What follows from "one of the extras is true".
inline void escape(Notes& notes, const Extras& extras, Figures own) {
  const Spots exits = notes.where([&](int cell) { return extras[cell] != 0; });
  Figures all_extras = 0;
  for (const Figures each : extras) all_extras |= each;
  if (exits.count() < 2) return notes.remove(exits, ~all_extras);
  if (count_of(all_extras) == 1) notes.remove(seeing_all(exits), all_extras);
  for (const Spots unit : kUnits) {
    if (within(exits, unit)) escape_within(notes, unit, exits, extras, all_extras, own);
  }
}

inline Extras extras_in(const Notes& notes, Spots cells, Figures pair) {
  Extras extras{};
  for (const int cell : each_of(cells)) extras[cell] = notes.at[cell] & ~pair;
  return extras;
}

// The sets of usable cells that hold `start`, and that two digits could fill either way round.
inline std::vector<Spots> swappable_sets(int start, Spots usable, std::size_t longest) {
  std::vector<Spots> found;
  const auto grow = [&](this const auto& self, Spots odd, Spots even) -> void {
    for (const Spots unit : kUnits) {
      if ((unit & odd).any() == (unit & even).any()) continue;
      if ((odd | even).count() == longest) return;
      if ((unit & even).any()) std::swap(odd, even);
      for (const int cell : each_of(unit & usable & ~odd & ~seeing_any(even)))
        self(odd, even | spot(cell));
      return;
    }
    found.push_back(odd | even);
  };
  grow(spot(start), {});
  return found;
}

inline Spots lines_through(Spots cells) {
  Spots lines;
  for (int line = 0; line < 18; ++line) {
    if ((kUnits[line] & cells).any()) lines |= kUnits[line];
  }
  return lines;
}

// A corner may have lost one of the two digits to earlier steps, but not to a placed digit.
inline void find_rectangles(Notes& notes, bool hidden) {
  for (const int plain : each_of(notes.with_notes(2))) {
    const Figures pair = notes.at[plain];
    const Spots holders =
        notes.where([&](int cell) { return (figure(notes.digits[cell]) & pair) != 0; });
    for (const Spots corners : swappable_sets(plain, notes.open() & ~seeing_any(holders), 4)) {
      const Spots exits =
          corners & notes.where([&](int cell) { return (notes.at[cell] & ~pair) != 0; });
      const Spots opposite = corners & ~kSight[plain] & ~spot(plain);
      if (!hidden) escape(notes, extras_in(notes, corners, pair), pair);
      const bool are_diagonal = exits.count() == 2 && (seeing_any(exits) & exits).none();
      for (const int link : kFigures) {
        const auto is_confined = [&](Spots cells) {
          return (pair & figure(link)) != 0 &&
                 within(notes.places(link) & lines_through(cells), corners);
        };
        if (hidden && is_confined(opposite)) notes.remove(opposite, pair & ~figure(link));
        if (!hidden && are_diagonal && is_confined(exits)) notes.remove(exits, figure(link));
      }
    }
  }
}

inline void find_loops(Notes& notes) {
  for (const int plain : each_of(notes.with_notes(2))) {
    const Figures pair = notes.at[plain];
    const Spots usable = notes.where([&](int cell) { return (notes.at[cell] & pair) == pair; });
    for (const Spots loop : swappable_sets(plain, usable, 14)) {
      if (loop.count() > 4) escape(notes, extras_in(notes, loop, pair), pair);
    }
  }
}

inline void find_graves(Notes& notes) {
  const std::vector<int> crowded = each_of(notes.open() & ~notes.with_notes(2));
  if (crowded.size() > 6) return;
  Notes left = notes;
  const auto thin_out = [&](this const auto& self, std::size_t next) -> void {
    for (Figures kept = 0; next < crowded.size() && kept < 1024; ++kept) {
      if (count_of(kept) != 2 || (kept & ~notes.at[crowded[next]]) != 0) continue;
      left.at[crowded[next]] = kept;
      self(next + 1);
    }
    if (next < crowded.size()) return;
    for (const int digit : kFigures) {
      const Spots places = left.places(digit);
      const auto breaks = [&](Spots unit) {
        return (places & unit).any() && (places & unit).count() != 2;
      };
      if (std::ranges::any_of(kUnits, breaks)) return;
    }
    Extras extras{};
    for (const int cell : crowded) extras[cell] = notes.at[cell] & ~left.at[cell];
    escape(notes, extras, left.in(left.open()));
  };
  thin_out(0);
}

}  // namespace quadrille::sudoku::oracle
