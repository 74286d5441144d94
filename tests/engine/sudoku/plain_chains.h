#pragma once

// Coloring, chains and forcing chains, by their definitions.

#include <map>

#include "plain_notes.h"

namespace quadrille::sudoku::oracle {

// "The digit is in one of these cells."
struct Statement {
  Spots cells;
  int digit = 0;
  Spots seen = seeing_all(cells);
};

// One of the two is true. `unit` is -1 within a cell.
struct Either {
  Statement from;
  Statement to;
  int unit = -1;

  [[nodiscard]] bool is_grouped() const { return (from.cells | to.cells).count() > 2; }
};

inline bool lies_in(Spots cells, int first_unit, int end_unit) {
  return std::any_of(kUnits.begin() + first_unit, kUnits.begin() + end_unit,
                     [&](Spots unit) { return within(cells, unit); });
}

// A digit's places in a unit, parted into two that each lie where a box and a line cross.
inline std::vector<Either> eithers_of(const Notes& notes, int digit) {
  std::vector<Either> all;
  const auto add = [&](Spots from, Spots to, int unit) {
    const auto is_same = [&](const Either& known) {
      return known.from.cells == from && known.to.cells == to;
    };
    if (std::ranges::none_of(all, is_same)) all.push_back({{from, digit}, {to, digit}, unit});
  };
  for (int unit = 0; unit < 27; ++unit) {
    const Spots places = notes.places(digit) & kUnits[unit];
    for (int other = 0; other < 27; ++other) {
      const Spots part = places & kUnits[other];
      const Spots rest = places & ~part;
      const bool crosses = (unit < 18) != (other < 18) || places.count() == 2;
      if (!crosses || part.none() || rest.none() || !lies_in(rest, 0, 18) || !lies_in(rest, 18, 27))
        continue;
      add(part, rest, unit);
      add(rest, part, unit);
    }
  }
  return all;
}

// One of the two statements is true.
inline void conclude_either(Notes& notes, const Statement& one, const Statement& other) {
  const bool is_one_cell = one.cells == other.cells && one.cells.count() == 1;
  if (is_one_cell && one.digit == other.digit) return notes.place(one.cells, figure(one.digit));
  if (is_one_cell) return notes.remove(one.cells, ~(figure(one.digit) | figure(other.digit)));
  if (one.digit == other.digit) return notes.remove(one.seen & other.seen, figure(one.digit));
  if (one.cells.count() == 1) notes.remove(one.cells & other.seen, figure(other.digit));
  if (other.cells.count() == 1) notes.remove(other.cells & one.seen, figure(one.digit));
}

inline std::string name_of_chain(const std::vector<Either>& chain) {
  const auto groups = std::ranges::count_if(chain, &Either::is_grouped);
  const auto in_boxes = std::ranges::count_if(
      chain, [](const Either& link) { return link.unit >= 18 && link.is_grouped(); });
  if (chain.size() > 2 || groups > in_boxes || groups > 1) return "x_chain";
  if (groups == 1) return "empty_rectangle";
  if (chain[0].unit >= 18 || chain[1].unit >= 18) return "turbot_fish";
  return chain[0].unit / 9 == chain[1].unit / 9 ? "skyscraper" : "two_string_kite";
}

// Of one digit and up to four links.
inline void find_short_chains(Notes& notes, std::string_view name) {
  for (const int digit : kFigures) {
    const std::vector<Either> links = eithers_of(notes, digit);
    std::vector<Either> chain;
    const auto grow = [&](this const auto& self, Spots used) -> void {
      if (chain.size() > 1 && name_of_chain(chain) == name)
        conclude_either(notes, chain[0].from, chain.back().to);
      for (const Either& link : links) {
        const Spots cells = link.from.cells | link.to.cells;
        const bool follows = chain.empty() || within(link.from.cells, chain.back().to.seen);
        if (!follows || (cells & used).any() || chain.size() == (name == "x_chain" ? 4 : 2))
          continue;
        chain.push_back(link);
        self(used | cells);
        chain.pop_back();
      }
    };
    grow({});
  }
}

struct ChainKind {
  bool in_units = false;
  bool in_cells = false;
};

inline std::vector<Either> eithers_for(const Notes& notes, ChainKind kind) {
  std::vector<Either> links;
  for (const int digit : kFigures) {
    if (kind.in_units) links.append_range(eithers_of(notes, digit));
    for (const int cell :
         each_of(kind.in_cells ? notes.with_notes(2) & notes.places(digit) : Spots())) {
      links.push_back(
          {{spot(cell), digit}, {spot(cell), std::countr_zero(notes.at[cell] & ~figure(digit))}});
    }
  }
  if (!kind.in_cells) std::erase_if(links, [](const Either& link) { return link.is_grouped(); });
  return links;
}

inline void find_chains(Notes& notes, ChainKind kind) {
  const bool is_mixed = kind.in_units && kind.in_cells;
  const std::vector<Either> links = eithers_for(notes, kind);
  const auto excludes = [&](const Statement& one, const Statement& other) {
    if (one.digit == other.digit) return within(other.cells, one.seen);
    return is_mixed && one.cells == other.cells && one.cells.count() == 1;
  };
  for (const Either& first : links) {
    std::vector<const Either*> reached{&first};
    std::set<const Either*> known{&first};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Statement& end = reached[next]->to;
      if (next > 0 && (is_mixed || end.digit == first.from.digit))
        conclude_either(notes, first.from, end);
      for (const Either& link : links) {
        if (excludes(end, link.from) && known.insert(&link).second) reached.push_back(&link);
      }
    }
  }
}

// Each network of a digit's pairs, once for each way to name its two colors.
inline std::vector<std::pair<Spots, Spots>> colorings_of(const Notes& notes, int digit) {
  const std::vector<Either> links = eithers_of(notes, digit);
  std::vector<std::pair<Spots, Spots>> colorings;
  for (const int seed : each_of(notes.places(digit))) {
    Spots own = spot(seed);
    Spots other;
    for (std::size_t round = 0; round < links.size(); ++round) {
      for (const Either& link : links) {
        if (!link.is_grouped() && within(link.from.cells, own)) other |= link.to.cells;
        if (!link.is_grouped() && within(link.from.cells, other)) own |= link.to.cells;
      }
    }
    if (other.any()) colorings.emplace_back(own, other);
  }
  return colorings;
}

inline void find_colorings(Notes& notes, bool of_two_networks) {
  for (const int digit : kFigures) {
    const auto colorings = colorings_of(notes, digit);
    for (const auto& [a, b] : colorings) {
      if (!of_two_networks) notes.remove((seeing_any(a) & a).any() ? a : Spots(), figure(digit));
      if (!of_two_networks) notes.remove(seeing_any(a) & seeing_any(b) & ~(a | b), figure(digit));
      for (const auto& [c, d] : colorings) {
        if (!of_two_networks || (a | b) == (c | d) || (seeing_any(a) & c).none()) continue;
        const Spots trapped = seeing_any(b) & seeing_any(d) & ~(a | b | c | d);
        notes.remove((seeing_any(a) & d).any() ? a : trapped, figure(digit));
      }
    }
  }
}

// Whether singles lead to a cell or a unit that is left with nothing. `only` limits them to a
// digit.
inline bool collapses(std::array<Figures, 81> at, const Notes& start, int cell, Figures placed,
                      Figures only) {
  Spots open = start.open();
  const auto put = [&](int target, Figures digit) {
    for (const int peer : each_of(kSight[target])) at[peer] &= ~digit;
    at[target] = digit;
    open.reset(target);
  };
  const auto places_in_units = [&](int digit) {
    const Spots at_first = start.places(digit);
    const Spots now = start.where([&](int each) { return (at[each] & figure(digit)) != 0; });
    return std::ranges::all_of(kUnits, [&](Spots unit) {
      if ((now & unit).count() != 1) return (at_first & unit).none() || (now & unit).any();
      const int single = each_of(now & unit).front();
      if (open[single] && (at[single] & figure(digit)) != 0) put(single, figure(digit));
      return true;
    });
  };
  if (placed != 0) put(cell, placed);
  for (Spots before = ~open; std::exchange(before, open) != open;) {
    for (const int each : each_of(only == ~0U ? open : Spots())) {
      if (at[each] == 0) return true;
      if (count_of(at[each]) == 1) put(each, at[each]);
    }
    for (const int digit : kFigures) {
      if ((only & figure(digit)) != 0 && !places_in_units(digit)) return true;
    }
  }
  return false;
}

inline void find_contradictions(Notes& notes, bool of_one_digit) {
  for (const int digit : kFigures) {
    const Figures only = of_one_digit ? figure(digit) : ~0U;
    for (const int cell : each_of(notes.places(digit))) {
      if (collapses(notes.at, notes, cell, figure(digit), only))
        notes.remove(spot(cell), figure(digit));
      auto without = notes.at;
      without[cell] &= ~figure(digit);
      if (collapses(without, notes, cell, 0, only)) notes.place(spot(cell), figure(digit));
    }
  }
}

using Outcomes =
    std::bitset<2 * 81 * 10>;  // Bit 2 * (10 * cell + digit), and the next if it is true.

// What follows from a candidate, one statement from one other.
inline Outcomes outcomes_of(const Notes& notes, const std::array<Spots, 10>& places, int first_cell,
                            int first_digit) {
  Outcomes known;
  const auto learn = [&](this const auto& self, int cell, int digit, bool on) -> void {
    const int bit = (2 * ((10 * cell) + digit)) + (on ? 1 : 0);
    if (known[bit]) return;
    known.set(bit);
    for (const int other : kFigures) {
      if (other != digit && places[other][cell] && (on || count_of(notes.at[cell]) == 2))
        self(cell, other, !on);
    }
    for (const Spots unit : kUnits) {
      const Spots rivals = places[digit] & unit & ~spot(cell);
      if (!unit[cell] || (!on && rivals.count() != 1)) continue;
      for (const int rival : each_of(rivals)) self(rival, digit, !on);
    }
  };
  learn(first_cell, first_digit, true);
  return known;
}

inline void find_forcing_chains(Notes& notes, bool from_cells) {
  std::array<Spots, 10> places;
  for (const int digit : kFigures) places[digit] = notes.places(digit);
  std::map<int, Outcomes> in_every_case;  // By the cell, or by the unit and the digit.
  for (const int digit : kFigures) {
    for (const int cell : each_of(places[digit])) {
      const Outcomes outcomes = outcomes_of(notes, places, cell, digit);
      for (int unit = 0; unit < 27; ++unit) {
        if (kUnits[unit][cell])
          in_every_case.try_emplace(from_cells ? cell : (10 * unit) + digit, outcomes)
              .first->second &= outcomes;
      }
    }
  }
  for (const auto& [cases, outcomes] : in_every_case) {
    for (int bit = 0; bit < static_cast<int>(outcomes.size()); ++bit) {
      if (outcomes[bit])
        notes.conclude(spot(bit / 20), bit % 2 == 1 ? '=' : '-', figure(bit / 2 % 10));
    }
  }
}

}  // namespace quadrille::sudoku::oracle
