#include <algorithm>
#include <utility>
#include <vector>

#include "sudoku/solve/techniques/choices.h"
#include "sudoku/solve/techniques/deadly.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

constexpr int kRectangle = 4;
constexpr int kLongestLoop = 14;
constexpr int kMostBugExits = 6;

Rating rate_loop(int cell_count) {
  return cell_count >= 10 ? Rating{50} : Rating{45}.plus((cell_count - kRectangle) / 2);
}

// Finds cells that could swap two digits: every house holds none of them, or one for each digit.
class LoopFinder {
 public:
  // A cell may join a loop if `possible` has both digits there.
  LoopFinder(const Position& position, const Position& possible, int longest)
      : position_(&position), longest_(longest) {
    const Geometry& grid = position.geometry();
    CellSet started;  // A loop is found from its first cell that has nothing but the two digits.
    for (const Cell start : position.cells_with(2)) {
      digits_ = position.at(start);
      usable_ = grid.cells();
      for (const Digit digit : digits_) usable_ &= possible.places(digit);
      for (const Cell cell : started) {
        if (position.at(cell) == digits_) usable_.erase(cell);
      }
      extend({start}, grid.houses_of(start), {});
      started.insert(start);
    }
  }

  [[nodiscard]] std::vector<DeadlyPattern> take() && { return std::move(found_); }

 private:
  // `first` and `second` are the houses that have a cell for the first and for the second digit.
  void extend(CellSet cells, HouseSet first, HouseSet second) {
    const Geometry& grid = position_->geometry();
    if (cells.size() > kRectangle && !has_escape(cells)) return;
    if (first == second) {
      found_.push_back(pattern_of(cells));
      return;
    }
    if (cells.size() == longest_) return;
    const House unmatched = (first ^ second).front();
    if (second.contains(unmatched)) std::swap(first, second);
    for (const Cell cell : (usable_ & grid.cells_of(unmatched)) - cells) {
      if (!second.intersects(grid.houses_of(cell))) {
        extend(cells | cell, first, second | grid.houses_of(cell));
      }
    }
  }

  // Nothing follows from three exits with different extras.
  [[nodiscard]] bool has_escape(CellSet cells) const {
    const auto exits = std::ranges::count_if(
        cells, [&](Cell cell) { return !digits_.includes(position_->at(cell)); });
    return exits <= 2 || is_single(position_->digits_in(cells) - digits_);
  }

  [[nodiscard]] DeadlyPattern pattern_of(CellSet cells) const {
    const bool rectangle = cells.size() == kRectangle;
    DeadlyPattern pattern{
        .technique = rectangle ? Technique::kUniqueRectangle : Technique::kUniqueLoop,
        .rating = rate_loop(cells.size()),
        .cells = cells,
        .digits = digits_,
        .extras = {}};
    for (const Cell cell : cells) pattern.extras[cell] = position_->at(cell) - digits_;
    return pattern;
  }

  const Position* position_;
  int longest_;
  DigitSet digits_;
  CellSet usable_;
  std::vector<DeadlyPattern> found_;
};

// A step in which `link` has no place in `lines` outside the rectangle, or nothing if it has.
std::optional<Step> confine(const Position& position, const DeadlyPattern& rectangle, Digit link,
                            HouseSet lines) {
  const CellSet places = position.places(link) & position.geometry().cells_of(lines);
  if (!rectangle.cells.includes(places)) return std::nullopt;
  Step step = rectangle.describe(Variant::kNone);
  step.base = lines;
  step.marks.push_back({Role::kLink, places, {link}});
  return step;
}

// Type 6: a digit forms an X-wing on the corners. On the exits' diagonal it would leave no extra.
void add_x_wing_escape(const Position& position, const DeadlyPattern& rectangle, Steps& steps) {
  const Geometry& grid = position.geometry();
  const CellSet exits = rectangle.exits();
  if (exits.size() != 2 || !grid.houses_sharing(exits).empty()) return;
  for (const Digit link : rectangle.digits) {
    if (auto step = confine(position, rectangle, link, grid.houses_touching(exits) & kLines)) {
      step->variant = Variant::kType6;
      step->remove = position.candidates(exits, {link});
      add_if_useful(steps, std::move(*step));
    }
  }
}

// Opposite a corner with no extras, one digit is confined to the rectangle in both lines. The
// other digit there would force it into both neighbors, and itself into that corner.
void add_hidden_rectangles(const Position& position, const DeadlyPattern& rectangle, Steps& steps) {
  const Geometry& grid = position.geometry();
  const CellSet exits = rectangle.exits();
  for (const Cell plain : rectangle.cells - exits) {
    const Cell opposite = (rectangle.cells - grid.peers_of(plain) - plain).front();
    for (const Digit link : rectangle.digits) {
      if (auto step = confine(position, rectangle, link, grid.houses_of(opposite) & kLines)) {
        step->technique = Technique::kHiddenRectangle;
        step->remove = position.candidates({opposite}, rectangle.digits - link);
        add_if_useful(steps, std::move(*step));
      }
    }
  }
}

// A bivalue universal grave: two candidates in every cell, and each twice in every house.
bool is_grave(const Position& position) {
  const Geometry& grid = position.geometry();
  return std::ranges::all_of(grid.digits(), [&](Digit digit) {
    return std::ranges::all_of(grid.houses_touching(position.places(digit)), [&](House house) {
      return position.places(digit, house).size() == 2;
    });
  });
}

// Tries every way to leave two candidates in each of the `crowded` cells.
void add_graves(const Position& position, const Position& left, CellSet crowded, Steps& steps) {
  if (crowded.empty()) {
    if (!is_grave(left)) return;
    DeadlyPattern grave{.technique = Technique::kBug,
                        .rating = {},
                        .cells = position.open(),
                        .digits = left.digits_in(left.open()),
                        .extras = {}};
    for (const Cell cell : grave.cells) grave.extras[cell] = position.at(cell) - left.at(cell);
    grave.rating = {is_single(grave.exits()) ? 56 : 57};
    add_escapes(position, grave, steps);
    return;
  }
  const Cell cell = crowded.front();
  DigitSet spare;
  for (const Digit digit : left.at(cell)) {
    const auto has_too_many = [&](House house) { return left.places(digit, house).size() > 2; };
    if (std::ranges::all_of(position.geometry().houses_of(cell), has_too_many)) spare.insert(digit);
  }
  const int surplus = left.at(cell).size() - 2;
  const auto itself = [](Digit digit) { return DigitSet::of(digit); };
  for_each_choice(spare, surplus, surplus, itself, [&](DigitSet extras, DigitSet /*same*/) {
    Position thinner = left;
    for (const Digit digit : extras) thinner.remove({cell, digit});
    add_graves(position, thinner, crowded - cell, steps);
  });
}

}  // namespace

Steps unique_rectangles(const Position& position) {
  const Position unmarked(position.board(), position.rules());
  Steps steps;
  for (const DeadlyPattern& rectangle : LoopFinder(position, unmarked, kRectangle).take()) {
    add_escapes(position, rectangle, steps);
    add_x_wing_escape(position, rectangle, steps);
    add_hidden_rectangles(position, rectangle, steps);
  }
  return steps;
}

Steps unique_loops(const Position& position) {
  Steps steps;
  for (const DeadlyPattern& loop : LoopFinder(position, position, kLongestLoop).take()) {
    add_escapes(position, loop, steps);
  }
  return steps;
}

Steps bugs(const Position& position) {
  const CellSet crowded = position.open() - position.cells_with(2);
  Steps steps;
  if (crowded.size() <= kMostBugExits && position.cells_with(1).empty()) {
    add_graves(position, position, crowded, steps);
  }
  return steps;
}

}  // namespace quadrille::sudoku
