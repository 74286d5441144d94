#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>

#include "plain_puzzle.h"

namespace quadrille::sudoku::oracle {
namespace {

int total_of(const Numbers& digits) { return std::accumulate(digits.begin(), digits.end(), 0); }
Numbers part_of(const Numbers& all, std::ptrdiff_t from, std::ptrdiff_t to) {
  return {all.begin() + from, all.begin() + to};
}
Numbers inside_of(const Numbers& line) { return part_of(line, 1, std::ssize(line) - 1); }

int value_in(const Json& entry, int otherwise) {
  const std::string text = entry.value("value", "");
  return text.empty() ? otherwise : text == "X" ? 10 : text == "V" ? 5 : std::stoi(text);
}

bool has_no_gaps(const Numbers& digits) {
  return std::ranges::max(digits) - std::ranges::min(digits) + 1 == std::ssize(digits);
}

bool has_no_neighbors(const Numbers& digits) {
  return std::ranges::none_of(digits,
                              [&](int digit) { return std::ranges::contains(digits, digit + 1); });
}

bool zips(const Numbers& digits) {
  std::set<int> sums;
  for (std::size_t i = 0, j = digits.size() - 1; 2 * i < digits.size(); ++i, --j)
    sums.insert(i == j ? digits[i] : digits[i] + digits[j]);
  return sums.size() == 1;
}

int sandwiched(const Numbers& digits) {
  const auto [first, last] = std::minmax({std::ranges::min_element(digits) - digits.begin(),
                                          std::ranges::max_element(digits) - digits.begin()});
  return total_of(part_of(digits, first + 1, last));
}

int visible(const Numbers& digits) {
  std::set<int> highest_so_far{digits[0]};
  for (const int digit : digits) highest_so_far.insert(std::max(digit, *highest_so_far.rbegin()));
  return static_cast<int>(highest_so_far.size());
}

}  // namespace

PlainPuzzle::PlainPuzzle(const Json& json)
    : side_(json["size"]), sees_(side_ * side_, std::vector<bool>(side_ * side_)) {
  read_grid(json["grid"]);
  read_switches(json);
  read_unmarked_pairs(json);
  const std::set<std::string> others{
      "grid",   "negative",  "solution", "line",          "cage",
      "circle", "rectangle", "text",     "disabledlogic", "truecandidatesoptions"};
  for (const auto& [key, entries] : json.items()) {
    if (!entries.is_array() || others.contains(key)) continue;
    for (const Json& entry : entries) {
      if (entry.contains("lines")) {
        for (const Json& line : entry["lines"]) read_line(key, entry, cells_of(line));
      } else {
        read_cells(key, entry, entries);
      }
    }
  }
}

int PlainPuzzle::cell_of(const Json& name) const {
  const std::string text = name;
  return (side_ * (std::stoi(text.substr(1)) - 1)) + std::stoi(text.substr(text.find('C') + 1)) - 1;
}

Numbers PlainPuzzle::cells_of(const Json& names) const {
  Numbers cells;
  for (const Json& name : names) cells.push_back(cell_of(name));
  return cells;
}

// Squared: 1 side by side, 2 corner to corner, and 5 for a knight.
int PlainPuzzle::distance(int cell, int other) const {
  const int down = (cell / side_) - (other / side_);
  const int across = (cell % side_) - (other % side_);
  return (down * down) + (across * across);
}

Numbers PlainPuzzle::where(const std::function<bool(int)>& holds) const {
  Numbers cells(side_ * side_);
  std::iota(cells.begin(), cells.end(), 0);
  std::erase_if(cells, std::not_fn(holds));
  return cells;
}

void PlainPuzzle::keep_apart(const Numbers& cells) {
  if (std::ssize(cells) == side_) houses_.push_back(cells);
  for (const int cell : cells) {
    for (const int other : cells) sees_[cell][other] = cell != other;
  }
}

void PlainPuzzle::each_pair(const Numbers& line, std::size_t gap,
                            const std::function<bool(int, int)>& holds) {
  for (std::size_t i = gap; i < line.size(); ++i) {
    checks_.push_back(
        {{line[i - gap], line[i]}, [=](const Numbers& two) { return holds(two[0], two[1]); }});
  }
}

void PlainPuzzle::read_grid(const Json& grid) {
  const int height = side_ == 16 ? 4 : side_ == 9 || side_ == 12 ? 3 : 2 - (side_ % 2);
  for (int cell = 0; cell < side_ * side_; ++cell) {
    const Json& square = grid[cell / side_][cell % side_];
    const Json region = square.value(
        "region", Json((cell / side_ / height * height) + (cell % side_ / (side_ / height))));
    region_.push_back(region.is_null() ? -1 : region.get<int>());
    Numbers& digits = start_.emplace_back(side_);
    std::iota(digits.begin(), digits.end(), 1);
    if (square.value("given", false)) digits = {square["value"].get<int>()};
    const Json allowed = square.value("givenPencilMarks", Json());
    if (!allowed.empty())
      checks_.push_back({{cell}, [list = allowed.get<Numbers>()](const Numbers& one) {
                           return std::ranges::contains(list, one[0]);
                         }});
  }
  for (int number = 0; number < side_; ++number) {
    keep_apart(where([&](int cell) { return cell / side_ == number; }));
    keep_apart(where([&](int cell) { return cell % side_ == number; }));
    keep_apart(where([&](int cell) { return region_[cell] == number; }));
  }
}

void PlainPuzzle::read_switches(const Json& json) {
  if (json.contains("diagonal-"))
    keep_apart(where([&](int cell) { return cell / side_ == cell % side_; }));
  if (json.contains("diagonal+"))
    keep_apart(where([&](int cell) { return (cell / side_) + (cell % side_) == side_ - 1; }));
  const auto place_in_box = [&](int cell) {
    return std::count(region_.begin(), region_.begin() + cell, region_[cell]);
  };
  for (int cell = 0; cell < side_ * side_; ++cell) {
    for (int other = 0; other < cell; ++other) {
      if ((json.contains("antiking") && distance(cell, other) == 2) ||
          (json.contains("antiknight") && distance(cell, other) == 5) ||
          (json.contains("disjointgroups") && place_in_box(cell) == place_in_box(other))) {
        keep_apart({cell, other});
      }
    }
  }
}

void PlainPuzzle::read_unmarked_pairs(const Json& json) {
  const auto negative = json.value("negative", std::set<std::string>());
  for (int cell = 0; cell < side_ * side_; ++cell) {
    for (const int other :
         where([&](int each) { return each > cell && distance(cell, each) == 1; })) {
      const auto has = [&](const char* key) {
        return std::ranges::any_of(json.value(key, Json::array()), [&](const Json& entry) {
          return std::ranges::is_permutation(cells_of(entry["cells"]), Numbers{cell, other});
        });
      };
      const bool has_dot = has("difference") || has("ratio");
      if (json.contains("nonconsecutive") && !has_dot)
        each_pair({cell, other}, 1, [](int a, int b) { return std::abs(a - b) != 1; });
      if (negative.contains("ratio") && !has_dot)
        each_pair({cell, other}, 1, [](int a, int b) { return a != 2 * b && b != 2 * a; });
      if (negative.contains("xv") && !has("xv"))
        each_pair({cell, other}, 1, [](int a, int b) { return a + b != 5 && a + b != 10; });
    }
  }
}

void PlainPuzzle::read_line(const std::string& key, const Json& entry, const Numbers& line) {
  const int n = side_;
  const auto check = [&](const auto& holds) { checks_.push_back({line, holds}); };
  const auto in_threes = [&](const auto& differ) {
    each_pair(line, 1, differ);
    each_pair(line, 2, differ);
  };
  if (key == "thermometer" || key == "renban" || key == "nabner") keep_apart(line);
  if (key == "thermometer") return each_pair(line, 1, std::less{});
  if (key == "slowthermometer") return each_pair(line, 1, std::less_equal{});
  if (key == "whispers")
    return each_pair(line, 1, [least = value_in(entry, (n + 1) / 2)](int a, int b) {
      return std::abs(a - b) >= least;
    });
  if (key == "entropicline")
    return in_threes([=](int a, int b) { return (a - 1) * 3 / n != (b - 1) * 3 / n; });
  if (key == "modularline") return in_threes([](int a, int b) { return a % 3 != b % 3; });
  if (key == "palindrome")
    return check([](const Numbers& d) { return std::equal(d.begin(), d.end(), d.rbegin()); });
  if (key == "renban") return check(has_no_gaps);
  if (key == "nabner") return check(has_no_neighbors);
  if (key == "zipperline") return check(zips);
  if (key == "doublearrow")
    return check([](const Numbers& d) { return total_of(inside_of(d)) == d.front() + d.back(); });
  if (key == "betweenline" || key == "lockout") {
    return check([n, is_between = key != "lockout"](const Numbers& d) {
      const auto fits = [&](int x) {
        return (x - d.front()) * (x - d.back()) * (is_between ? -1 : 1) > 0;
      };
      return std::ranges::all_of(inside_of(d), fits) &&
             (is_between || std::abs(d.front() - d.back()) >= n / 2);
    });
  }
  if (key == "regionsumline") {
    return check([line, region = region_](const Numbers& d) {
      Numbers sums;
      for (std::size_t i = 0; i < line.size(); ++i)
        (i > 0 && region[line[i]] == region[line[i - 1]] ? sums.back() : sums.emplace_back()) +=
            d[i];
      return std::ranges::count(sums, sums[0]) == std::ssize(sums);
    });
  }
  if (key != "arrow") throw std::logic_error("no such line: " + key);
  Numbers cells = cells_of(entry["cells"]);
  const auto bulb = std::ssize(cells);
  cells.insert(cells.end(), line.begin() + 1, line.end());
  checks_.push_back({cells, [=](const Numbers& d) {
                       const int number =
                           std::accumulate(d.begin(), d.begin() + bulb, 0,
                                           [](int tens, int ones) { return (10 * tens) + ones; });
                       return number == total_of(part_of(d, bulb, std::ssize(d)));
                     }});
}

void PlainPuzzle::read_cells(const std::string& key, const Json& entry, const Json& all) {
  if (key == "sandwichsum" || key == "xsum" || key == "skyscraper") return read_outside(key, entry);
  const Numbers cells =
      entry.contains("cells") ? cells_of(entry["cells"]) : Numbers{cell_of(entry["cell"])};
  const auto check = [&](const auto& holds) { checks_.push_back({cells, holds}); };
  const int value = value_in(entry, key == "difference" ? 1 : key == "ratio" ? 2 : 0);
  if (key == "killercage" || key == "extraregion") keep_apart(cells);
  if (key == "odd" || key == "even")
    return check([rest = key == "odd" ? 1 : 0](const Numbers& d) { return d[0] % 2 == rest; });
  if (key == "difference")
    return check([=](const Numbers& d) { return std::abs(d[0] - d[1]) == value; });
  if (key == "ratio")
    return check([=](const Numbers& d) { return d[0] == value * d[1] || d[1] == value * d[0]; });
  if (key == "quadruple") {
    return check([wanted = entry["values"].get<Numbers>()](const Numbers& d) {
      return std::ranges::all_of(
          wanted, [&](int x) { return std::ranges::count(d, x) >= std::ranges::count(wanted, x); });
    });
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (key == "clone") each_pair({cells[i], cell_of(entry["cloneCells"][i])}, 1, std::equal_to{});
    if (key.ends_with("indexer")) read_indexer(key, cells[i]);
  }
  for (const int other :
       where([&](int each) { return key.ends_with("imum") && distance(cells[0], each) == 1; })) {
    if (std::ranges::any_of(all, [&](const Json& mark) { return cell_of(mark["cell"]) == other; }))
      continue;
    each_pair(key == "maximum" ? Numbers{other, cells[0]} : Numbers{cells[0], other}, 1,
              std::less{});
  }
  if (value != 0) check([=](const Numbers& d) { return total_of(d) == value; });
}

void PlainPuzzle::read_outside(const std::string& key, const Json& entry) {
  const std::string name = entry["cell"];
  const int row = std::stoi(name.substr(1)) - 1;
  const int col = std::stoi(name.substr(name.find('C') + 1)) - 1;
  const int value = value_in(entry, -1);
  Numbers line = where([&](int cell) { return cell / side_ == row || cell % side_ == col; });
  if (row == side_ || col == side_) std::ranges::reverse(line);
  if (value < 0) return;
  checks_.push_back({line, [=](const Numbers& d) {
                       return value == (key == "sandwichsum" ? sandwiched(d)
                                        : key == "xsum"      ? total_of(part_of(d, 0, d[0]))
                                                             : visible(d));
                     }});
}

void PlainPuzzle::read_indexer(const std::string& key, int cell) {
  const Numbers house = where([&](int other) {
    return key[0] == 'c'   ? other / side_ == cell / side_
           : key[0] == 'r' ? other % side_ == cell % side_
                           : region_[other] == region_[cell];
  });
  const auto own = std::ranges::find(house, cell) - house.begin();
  checks_.push_back({house, [=](const Numbers& d) { return d[d[own] - 1] == own + 1; }});
}

}  // namespace quadrille::sudoku::oracle
