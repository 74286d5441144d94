#include "sudoku/solve/any_kind.h"

#include "sudoku/rules/clashes.h"
#include "sudoku/solve/general_search.h"

namespace quadrille::sudoku {
namespace {

Result<GeneralSearch::Found> search_within(const Ruleset& rules, const Marks& start,
                                           std::uint64_t limit, std::int64_t nodes) {
  if (rules.design().is_unchecked) return rules_in_prose();
  Budget budget = Budget::nodes(nodes);
  const GeneralSearch::Found found = GeneralSearch(rules).run(start, limit, budget);
  if (!budget.exhausted()) return found;
  return fail("sudoku.search_too_long",
              "the search was stopped at its budget of {limit} steps, with {count} solutions found",
              {{"limit", nodes}, {"count", found.count}});
}

SolveResult to_result(const GeneralSearch::Found& found) {
  return {.solutions = static_cast<Solutions>(found.count), .solution = found.first};
}

}  // namespace

std::unexpected<Error> rules_in_prose() {
  return fail(
      "sudoku.rules_in_prose",
      "some of this puzzle's rules are only in its text or drawings, and cannot be checked");
}

Result<SolveResult> solve(const Setup& setup, std::int64_t nodes) {
  const Ruleset& rules = *setup.rules;
  if (rules.is_classic()) return solve(setup.givens);
  return search_within(rules, marks_of(setup.givens, rules.geometry()), 2, nodes)
      .transform(to_result);
}

Result<SolveResult> solve(const Ruleset& rules, const Board& board, const Marks& allowed,
                          std::int64_t nodes) {
  if (rules.is_classic()) return solve(board, allowed);
  Marks start = marks_of(board, rules.geometry());
  for (const Cell cell : rules.geometry().cells() - filled_cells(board))
    start[cell] &= allowed[cell];
  return search_within(rules, start, 2, nodes).transform(to_result);
}

Result<std::uint64_t> count_solutions(const Setup& setup, std::uint64_t limit, std::int64_t nodes) {
  const Ruleset& rules = *setup.rules;
  if (rules.is_classic()) return count_solutions(setup.givens, limit);
  return search_within(rules, marks_of(setup.givens, rules.geometry()), limit, nodes)
      .transform([](const GeneralSearch::Found& found) { return found.count; });
}

}  // namespace quadrille::sudoku
