#include "step_checker.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace quadrille::sudoku::oracle {
namespace {

using enum Technique;
using Options = std::vector<Candidate>;  // At least one of them is true.

void require(bool holds, const char* fault) {
  if (!holds) throw std::logic_error(fault);
}

bool same_subject(const Node& a, const Node& b) { return a.cells == b.cells && a.digit == b.digit; }

class Checker {
 public:
  Checker(const Step& step, const Board& board, const Marks& marks, const Ruleset& rules,
          const PlainPuzzle& puzzle)
      : step_(step), board_(board), marks_(marks), rules_(rules), puzzle_(puzzle) {}

  void check() const {
    require(!step_.place.empty() || !step_.remove.empty(), "it changes nothing");
    for (const Options& changes : {step_.place, step_.remove}) {
      for (const auto [cell, digit] : changes) {
        require(marks_[cell].contains(digit), "it changes what is no candidate");
      }
    }
    if (step_.condition != nullptr) return check_condition();
    step_.chain.empty() ? check_pattern() : check_chain();
  }

 private:
  [[nodiscard]] int place_of(Cell cell) const {
    return (row_of(cell) * puzzle_.side()) + col_of(cell);
  }

  [[nodiscard]] bool exclude_each_other(Candidate a, Candidate b) const {
    if (a.cell == b.cell) return a.digit != b.digit;
    return a.digit == b.digit && puzzle_.sees(place_of(a.cell), place_of(b.cell));
  }

  [[nodiscard]] bool excludes_all(Candidate candidate, const Node& node) const {
    return std::ranges::all_of(
        node.cells, [&](Cell cell) { return exclude_each_other(candidate, {cell, node.digit}); });
  }

  [[nodiscard]] bool exclude_each_other(const Node& a, const Node& b) const {
    return std::ranges::all_of(a.cells,
                               [&](Cell cell) { return excludes_all({cell, a.digit}, b); });
  }

  // Whether one option of each list can be true together with those `chosen`, and without `banned`.
  [[nodiscard]] bool can_satisfy(std::span<const Options> lists, Options& chosen,
                                 std::optional<Candidate> banned) const {
    if (lists.empty()) return true;
    return std::ranges::any_of(lists.front(), [&](Candidate option) {
      const auto conflicts = [&](Candidate other) { return exclude_each_other(option, other); };
      if (option == banned || std::ranges::any_of(chosen, conflicts)) return false;
      chosen.push_back(option);
      const bool satisfied = can_satisfy(lists.subspan(1), chosen, banned);
      chosen.pop_back();
      return satisfied;
    });
  }

  [[nodiscard]] CellSet cells_of(House house) const {
    const CellSet cells = rules_.geometry().cells_of(house);
    require(cells.size() == puzzle_.side(), "a house is of the wrong size");
    for (const Cell cell : cells) {
      for (const Cell other : cells - cell)
        require(puzzle_.sees(place_of(cell), place_of(other)), "a house is none");
    }
    return cells;
  }

  // How often each cell is in the condition's houses, less how often in its boxes and sums.
  [[nodiscard]] Check implied_check(const Condition& condition) const {
    std::map<int, int> weights;
    int total = 0;
    const auto add = [&](const auto& cells, int sum, int weight) {
      for (const Cell cell : cells) weights[place_of(cell)] += weight;
      total += weight * sum;
    };
    const int of_a_house = puzzle_.side() * (puzzle_.side() + 1) / 2;
    for (const House house : condition.houses) add(cells_of(house), of_a_house, 1);
    for (const House house : condition.boxes) add(cells_of(house), of_a_house, -1);
    for (const std::size_t clue : condition.sums)
      add(rules_.design().clues[clue].cells, rules_.design().clues[clue].values.at(0), -1);
    std::erase_if(weights, [](const auto& entry) { return entry.second == 0; });
    const Numbers signs(std::from_range, std::views::values(weights));
    return {{std::from_range, std::views::keys(weights)},
            [=, is_sum = condition.boxes.empty()](const Numbers& digits) {
              std::map<int, int> times;
              for (std::size_t i = 0; i < digits.size(); ++i) times[digits[i]] += signs[i];
              int sum = 0;
              for (const auto& [digit, count] : times) sum += digit * count;
              return is_sum ? sum == total : std::ranges::all_of(times, [](const auto& entry) {
                return entry.second == 0;
              });
            }};
  }

  // Whether the condition's cells can be filled so that the candidate, and the reasons, are as
  // said.
  [[nodiscard]] bool can_keep(const Condition& condition, const Node& claim,
                              const std::vector<int>& reasons = {}) const {
    Choices choices(puzzle_.side() * puzzle_.side());
    std::set<int> cells{place_of(claim.cells.front())};
    for (const Cell cell : condition.constraint->cells()) cells.insert(place_of(cell));
    for (const Cell cell : rules_.geometry().cells()) {
      for (const Digit digit : board_[cell] == Digit::kNone ? marks_[cell] : DigitSet{board_[cell]})
        choices[place_of(cell)].push_back(value_of(digit));
    }
    const auto suppose = [&](const Node& node) {
      std::erase_if(choices[place_of(node.cells.front())],
                    [&](int digit) { return (digit == value_of(node.digit)) != node.on; });
    };
    suppose(claim);
    for (const int reason : reasons) suppose(node_at(reason));
    std::vector<Check> checks =
        condition.clue ? puzzle_.checks() : std::vector{implied_check(condition)};
    std::erase_if(checks, [&](const Check& check) {
      return !std::ranges::all_of(check.cells, [&](int cell) { return cells.contains(cell); });
    });
    Numbers order(std::from_range, cells);
    std::ranges::sort(order, {}, [&](int cell) { return choices[cell].size(); });
    return puzzle_.can_fill(order, choices, checks);
  }

  void check_condition() const {
    for (const auto [cell, digit] : step_.remove)
      require(!can_keep(*step_.condition, {{cell}, digit, true}), "a removal does not follow");
    for (const auto [cell, digit] : step_.place)
      require(!can_keep(*step_.condition, {{cell}, digit, false}), "a placement does not follow");
  }

  [[nodiscard]] Options options_in(Cell cell) const {
    require(board_[cell] == Digit::kNone, "it reasons from a filled cell");
    Options options;
    for (const Digit digit : marks_[cell]) options.push_back({cell, digit});
    return options;
  }

  [[nodiscard]] Options options_in(House house, Digit digit) const {
    Options options;
    for (const Cell cell : cells_of(house)) {
      require(board_[cell] != digit, "it reasons from a digit that its house already has");
      if (marks_[cell].contains(digit)) options.push_back({cell, digit});
    }
    return options;
  }

  [[nodiscard]] Mark marked(Role role) const {
    Mark all{.role = role};
    for (const Mark& mark : step_.marks) {
      if (mark.role == role) all = {role, all.cells | mark.cells, all.digits | mark.digits};
    }
    return all;
  }

  // A pattern names cells, which each hold a digit, and houses, which each hold its digits. No way
  // to satisfy them all may disagree with the conclusion.
  void check_pattern() const {
    std::vector<Options> lists;
    if (!marked(Role::kExtra).cells.empty()) lists.push_back(escapes());
    for (const Cell cell : named_cells()) lists.push_back(options_in(cell));
    const DigitSet links = marked(Role::kLink).digits;
    for (const House house : step_.base) {
      for (const Digit digit : links.empty() ? step_.digits : links) {
        lists.push_back(options_in(house, digit));
      }
    }
    check_size(lists.size());

    for (const Candidate removed : step_.remove) {
      Options chosen{removed};
      require(!can_satisfy(lists, chosen, std::nullopt), "a removal does not follow");
    }
    for (const Candidate placed : step_.place) {
      Options chosen;
      require(!can_satisfy(lists, chosen, placed), "a placement does not follow");
    }
  }

  [[nodiscard]] CellSet named_cells() const {
    if (step_.technique == kNakedSingle) return {step_.place.at(0).cell};
    CellSet cells;
    for (const Role role : {Role::kPivot, Role::kPincer, Role::kSubset, Role::kSetA, Role::kSetB}) {
      cells |= marked(role).cells;
    }
    const bool naked_subset = step_.base.empty() && marked(Role::kExtra).cells.empty();
    return naked_subset ? cells | marked(Role::kPattern).cells : cells;
  }

  void check_size(std::size_t size) const {
    static const std::map<std::size_t, std::vector<Technique>> kSizes{
        {1, {kFullHouse, kHiddenSingle, kNakedSingle, kPointing, kClaiming, kCommonPeers}},
        {2, {kNakedPair, kHiddenPair, kXWing, kFinnedXWing, kSashimiXWing}},
        {3, {kNakedTriple, kHiddenTriple, kSwordfish, kFinnedSwordfish, kSashimiSwordfish}},
        {4, {kNakedQuad, kHiddenQuad, kJellyfish, kFinnedJellyfish, kSashimiJellyfish}}};
    for (const auto& [expected, techniques] : kSizes) {
      require(size == expected || !std::ranges::contains(techniques, step_.technique),
              "the pattern is not of the size that its name says");
    }
  }

  // Without its extras, a deadly pattern has two digits a cell, each twice in a house or not at
  // all. Taking the other digit in every cell would then turn any solution into a second one.
  [[nodiscard]] Options escapes() const {
    Options extras;
    Marks kept = marks_;
    for (const Mark& mark : step_.marks) {
      if (mark.role != Role::kExtra) continue;
      kept[mark.cells.front()] -= mark.digits;
      for (const Digit digit : mark.digits) extras.push_back({mark.cells.front(), digit});
    }
    const Mark pattern = marked(Role::kPattern);
    require(puzzle_.checks().empty(), "a clue may tell the two ways apart");
    for (const Cell cell : pattern.cells) {
      for (const Cell other : rules_.geometry().cells()) {
        const bool share_a_house = !rules_.geometry().houses_sharing({cell, other}).empty();
        require(share_a_house || !puzzle_.sees(place_of(cell), place_of(other)),
                "a peer may tell the two ways apart");
      }
    }
    for (const Cell cell : pattern.cells) {
      require(board_[cell] == Digit::kNone, "a deadly pattern has a filled cell");
      if (pattern.digits.size() == 2) kept[cell] |= pattern.digits;
      require(kept[cell].size() == 2, "a cell of a deadly pattern has unstated extras");
    }
    for (const House house : rules_.geometry().houses()) {
      for (const Digit digit : kAnyDigit) {
        const auto count = std::ranges::count_if(
            pattern.cells & cells_of(house), [&](Cell cell) { return kept[cell].contains(digit); });
        require(count == 0 || count == 2, "the pattern is not deadly");
      }
    }
    return extras;
  }

  // Natural deduction: each node must follow from its reasons, and rests on their assumptions.
  void check_chain() const {
    std::vector<std::set<int>> rests_on;
    for (const Node& node : step_.chain) {
      std::set<int> assumptions;
      for (const int reason : node.from) {
        require(reason >= 0 && reason < std::ssize(rests_on), "a node's reason comes after it");
        assumptions.insert_range(rests_on[static_cast<std::size_t>(reason)]);
      }
      if (node.cause == Cause::kAssumed) {
        assumptions.insert(static_cast<int>(rests_on.size()));
      } else if (node.cause == Cause::kRefuted) {
        check_refutation(node, assumptions);
      } else {
        check_link(node);
      }
      rests_on.push_back(std::move(assumptions));
    }

    if (rests_on.back().empty()) {
      check_concludes(step_.chain.back());
    } else if (step_.chain.front().on) {
      check_cases(rests_on);
    } else {
      check_alternation();
    }
  }

  [[nodiscard]] const Node& node_at(int index) const {
    return step_.chain.at(static_cast<std::size_t>(index));
  }

  void check_refutation(const Node& node, std::set<int>& assumptions) const {
    const Node& one = node_at(node.from.at(0));
    const Node& other = node_at(node.from.at(1));
    require(same_subject(one, other) && one.on != other.on, "a refutation has no clash");
    std::erase_if(assumptions, [&](int index) {
      return same_subject(node_at(index), node) && node_at(index).on != node.on;
    });
  }

  void check_link(const Node& node) const {
    if (node.condition != nullptr) {
      return require(!can_keep(*node.condition, {node.cells, node.digit, !node.on}, node.from),
                     "a link through a clue is none");
    }
    if (!node.on) {
      const Node& reason = node_at(node.from.at(0));
      require(reason.on && exclude_each_other(reason, node), "a weak link is none");
      return;
    }
    const Options options = node.cause == Cause::kHouse ? options_in(node.house.value(), node.digit)
                                                        : options_in(node.cells.front());
    for (const auto [cell, digit] : options) {
      const auto names_it = [&](const Node& n) {
        return n.digit == digit && n.cells.contains(cell);
      };
      const auto rules_it_out = [&](int i) { return !node_at(i).on && names_it(node_at(i)); };
      require(names_it(node) || std::ranges::any_of(node.from, rules_it_out),
              "a strong link is none");
    }
  }

  void check_concludes(const Node& node) const {
    const Options stated{{node.cells.front(), node.digit}};
    require(node.cells.size() == 1 && (node.on ? step_.place : step_.remove) == stated &&
                (node.on ? step_.remove : step_.place).empty(),
            "the chain ends in something else");
  }

  void check_cases(const std::vector<std::set<int>>& rests_on) const {
    Options assumed;
    for (int index = 0; index < std::ssize(step_.chain); ++index) {
      if (index + 1 < std::ssize(step_.chain) &&
          node_at(index + 1).branch == node_at(index).branch) {
        continue;
      }
      check_concludes(node_at(index));
      const std::set<int>& assumptions = rests_on[static_cast<std::size_t>(index)];
      require(assumptions.size() == 1, "a case rests on several assumptions");
      const Node& start = node_at(*assumptions.begin());
      require(start.on, "a case is no candidate");
      assumed.push_back({start.cells.front(), start.digit});
    }
    require(assumed == (step_.base.empty() ? options_in(marked(Role::kPivot).cells.front())
                                           : options_in(step_.base.front(), step_.digits.front())),
            "the cases are not all there are");
  }

  void check_alternation() const {
    const Node& first = step_.chain.front();
    const Node& last = step_.chain.back();
    for (int index = 1; index < std::ssize(step_.chain); ++index) {
      require(node_at(index).from == std::vector{index - 1}, "the chain is broken");
    }
    require(last.on, "the chain ends on a weak link");

    std::vector<std::pair<Node, Node>> one_is_true{{first, last}};
    if (step_.variant == Variant::kLoop) {
      require(exclude_each_other(first, last), "the loop does not close");
      for (int index = 1; index + 1 < std::ssize(step_.chain); index += 2) {
        one_is_true.emplace_back(node_at(index), node_at(index + 1));
      }
    }
    for (const Candidate removed : step_.remove) {
      const auto catches_it = [&](const auto& pair) {
        return excludes_all(removed, pair.first) && excludes_all(removed, pair.second);
      };
      require(std::ranges::any_of(one_is_true, catches_it), "a removal does not see both ends");
    }
    if (!step_.place.empty()) {
      require(same_subject(first, last), "the ends differ");
      check_concludes(last);
    }
  }

  const Step& step_;
  const Board& board_;
  const Marks& marks_;
  const Ruleset& rules_;
  const PlainPuzzle& puzzle_;
};

std::string first_fault(const Step& step, const Checker& checker) {
  try {
    checker.check();
    return "";
  } catch (const std::logic_error& fault) {
    return std::string(key_of(step.technique)) + ": " + fault.what();
  }
}

}  // namespace

std::string fault_in(const Step& step, const Board& board, const Marks& marks) {
  static const PlainPuzzle kEmptyGrid(
      {{"size", 9}, {"grid", std::vector(9, std::vector(9, Json::object()))}});
  return first_fault(step, Checker(step, board, marks, *classic_rules(), kEmptyGrid));
}

std::string fault_in(const Step& step, const Position& position, const PlainPuzzle& puzzle) {
  return first_fault(step,
                     Checker(step, position.board(), position.marks(), position.rules(), puzzle));
}

}  // namespace quadrille::sudoku::oracle
