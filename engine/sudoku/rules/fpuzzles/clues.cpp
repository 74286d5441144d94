#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/text.h"
#include "sudoku/rules/fpuzzles/fields.h"
#include "sudoku/rules/fpuzzles/fpuzzles.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::fpuzzles {
namespace {

using enum Rule::Form;

constexpr int kLargestValue = 9999;

constexpr auto kDiagonals = std::to_array<std::pair<std::string_view, Pos>>(
    {{"UL", {-1, -1}}, {"UR", {1, -1}}, {"DL", {-1, 1}}, {"DR", {1, 1}}});

// One entry in a rule's list. It may hold several clues.
class EntryReader {
 public:
  EntryReader(const Rule& rule, const Json& entry, int side)
      : rule_(&rule), entry_(&entry), size_{side, side}, clue_{.rule = &rule} {}

  Result<std::vector<Clue>> read() {
    if (!entry_->is_object()) return bad_shape(rule_->key);
    const Result<void> done = read_cells().and_then([&] { return read_values(); });
    if (!done) return pass_on(done);
    std::vector<Clue> clues;
    for (std::vector<Cell>& cells : cell_lists_) {
      if (const auto checked = check_size(cells); !checked) return pass_on(checked);
      clues.emplace_back(clue_).cells = std::move(cells);
    }
    return clues;
  }

 private:
  [[nodiscard]] const Json& at(std::string_view name) const { return field(*entry_, name); }

  Result<void> add_cell(const Json& name, std::vector<Cell>& cells) const {
    const std::optional<Pos> place = place_in(name, size_.width);
    if (!place || !size_.contains(*place)) return bad_place(rule_->key, name, size_.width);
    cells.push_back(cell_at(place->row, place->col));
    return {};
  }

  Result<void> add_cells(const Json& names, std::vector<Cell>& cells) const {
    if (!names.is_array()) return bad_shape(rule_->key);
    for (const Json& name : names) {
      if (const auto added = add_cell(name, cells); !added) return added;
    }
    return {};
  }

  Result<void> read_cells() {
    if (rule_->form == kLineList) return read_lines();
    if (rule_->form == kOutside) return read_outside();
    if (rule_->form == kCell) return add_cell(at("cell"), cell_lists_.emplace_back());
    std::vector<Cell> cells;
    if (const auto added = add_cells(at("cells"), cells); !added) return added;
    if (rule_->form == kEachCell) {
      for (const Cell cell : cells) cell_lists_.push_back({cell});
      return {};
    }
    cell_lists_.push_back(std::move(cells));
    return rule_ == &rule::kClone ? add_cells(at("cloneCells"), clue_.partners) : Result<void>();
  }

  Result<void> read_lines() {
    if (!at("lines").is_array()) return bad_shape(rule_->key);
    for (const Json& line : at("lines")) {
      if (const auto added = add_cells(line, cell_lists_.emplace_back()); !added) return added;
    }
    std::erase(cell_lists_, std::vector<Cell>());
    return rule_ == &rule::kArrow ? add_cells(at("cells"), clue_.partners) : Result<void>();
  }

  [[nodiscard]] Pos way_in(Pos from) const {
    if (rule_ == &rule::kLittleKiller) {
      const auto found = std::ranges::find(kDiagonals, unquoted(at("direction")),
                                           &std::pair<std::string_view, Pos>::first);
      return found == kDiagonals.end() ? Pos{} : found->second;
    }
    const auto inwards = [&](int at) { return at < 0 ? 1 : at >= size_.width ? -1 : 0; };
    const Pos step{inwards(from.col), inwards(from.row)};
    return step.col != 0 && step.row != 0 ? Pos{} : step;
  }

  Result<void> read_outside() {
    clue_.outside = place_in(at("cell"), size_.width);
    std::vector<Cell>& cells = cell_lists_.emplace_back();
    if (clue_.outside && !size_.contains(*clue_.outside)) {
      const Pos step = way_in(*clue_.outside);
      for (Pos next = *clue_.outside + step; size_.contains(next); next = next + step) {
        cells.push_back(cell_at(next.row, next.col));
      }
    }
    return cells.empty() ? bad_place(rule_->key, at("cell"), size_.width) : Result<void>();
  }

  Result<void> add_value(const Json& json) {
    const std::string letter = rule_ == &rule::kXv ? to_lower(unquoted(json)) : "";
    const std::optional<int> value = letter == "x" ? 10 : letter == "v" ? 5 : number_in(json);
    if (value && *value >= 0 && *value <= kLargestValue) {
      clue_.values.push_back(*value);
      return {};
    }
    const bool has_cell = !cell_lists_.empty() && !cell_lists_[0].empty();
    return fail("sudoku.bad_value",
                "{rule} at {cell} has the value '{text}', which is no number from 0 to {limit}",
                {{"rule", rule_->key},
                 {"cell", has_cell ? to_text(cell_lists_[0][0]) : "?"},
                 {"text", unquoted(json)},
                 {"limit", kLargestValue}});
  }

  Result<void> read_values() {
    if (!is_blank(at("value"))) return add_value(at("value"));
    if (at("values").size() > kMostCellsInAClue) return bad_shape(rule_->key);
    for (const Json& value : at("values")) {
      if (const auto added = add_value(value); !added) return added;
    }
    return {};
  }

  [[nodiscard]] Result<void> check_size(const std::vector<Cell>& cells) const {
    if (cells.empty() || (rule_->form == kPair && cells.size() != 2) ||
        (rule_ == &rule::kClone && cells.size() != clue_.partners.size()) ||
        (rule_ == &rule::kArrow && clue_.partners.empty())) {
      return bad_shape(rule_->key);
    }
    if (cells.size() + clue_.partners.size() <= kMostCellsInAClue) return {};
    return fail("sudoku.long_clue", "{rule} at {cell} has more than the limit of {limit} cells",
                {{"rule", rule_->key}, {"cell", to_text(cells[0])}, {"limit", kMostCellsInAClue}});
  }

  const Rule* rule_;
  const Json* entry_;
  Size size_;
  Clue clue_;  // All but its cells.
  std::vector<std::vector<Cell>> cell_lists_;
};

Json names_of(const std::vector<Cell>& cells) {
  Json names = Json::array();
  for (const Cell cell : cells) names.push_back(name_of(pos_of(cell)));
  return names;
}

Json entry_of(const Clue& clue) {
  Json entry;
  if (clue.outside) {
    entry["cell"] = name_of(*clue.outside);
    for (const auto& [direction, step] : kDiagonals) {
      if (*clue.outside + step != pos_of(clue.cells.front())) continue;
      entry["cells"] = names_of(clue.cells);
      entry["direction"] = direction;
    }
  } else if (clue.rule->form == kCell) {
    entry["cell"] = name_of(pos_of(clue.cells.front()));
  } else if (clue.rule->form == kLineList) {
    entry["lines"].push_back(names_of(clue.cells));
  } else {
    entry["cells"] = names_of(clue.cells);
  }
  if (!clue.partners.empty())
    entry[clue.rule->form == kLineList ? "cells" : "cloneCells"] = names_of(clue.partners);
  if (clue.rule == &rule::kQuadruple) {
    entry["values"] = clue.values;
  } else if (!clue.values.empty()) {
    const int value = clue.values[0];
    const bool is_letter = clue.rule == &rule::kXv && (value == 5 || value == 10);
    entry["value"] = is_letter ? std::string(value == 5 ? "V" : "X") : std::to_string(value);
  }
  return entry;
}

}  // namespace

Result<void> read_clues(const Rule& rule, const Json& json, Design& design) {
  if (rule.form == kSwitch || rule.form == kNegative) {
    if (json != true) return bad_shape(rule.key);
    design.clues.push_back({.rule = &rule});
    return {};
  }
  if (!json.is_array() || rule.form == kInGrid) return bad_shape(rule.key);
  for (const Json& entry : json) {
    const auto clues = EntryReader(rule, entry, design.side).read();
    if (!clues) return pass_on(clues);
    design.clues.append_range(*clues);
  }
  return {};
}

void write_clue(const Clue& clue, Json& puzzle) {
  const std::string key(clue.rule->key);
  if (clue.rule->form == kSwitch) {
    puzzle[key] = true;
  } else if (clue.rule->form == kNegative) {
    puzzle["negative"].push_back(words(key).back());
  } else if (clue.rule->form == kInGrid) {
    puzzle["grid"][row_of(clue.cells[0])][col_of(clue.cells[0])][key] = clue.values;
  } else {
    puzzle[key].push_back(entry_of(clue));
  }
}

}  // namespace quadrille::sudoku::fpuzzles
