#include "cli/commands/sudoku/step_text.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/text.h"
#include "sudoku/coach/sums.h"

namespace quadrille::cli {
namespace {

using namespace sudoku;

std::string names(const auto& items) {
  std::vector<std::string> texts;
  texts.reserve(static_cast<std::size_t>(items.size()));
  for (const auto item : items) texts.push_back(to_text(item));
  return join(texts, ",");
}

std::string spaced(std::string_view key) {
  std::string text(key);
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::string claim_text(const Node& node) {
  return concat(names(node.cells), node.on ? '=' : '-', to_char(node.digit));
}

// "(7)r1c1 = (7)r1c5 - (3)r1c5 = ...", where = is a strong link and - a weak one.
std::string alternating_text(const Step& step) {
  std::string text;
  for (const Node& node : step.chain) {
    if (!text.empty()) text += node.on ? " = " : " - ";
    text += concat('(', to_char(node.digit), ')', names(node.cells));
  }
  return step.variant == Variant::kLoop ? text + " - loop" : text;
}

// "r1c1+r1c2-r2c1=7"
std::string equation_text(const Equation& equation) {
  std::string text;
  for (const auto [cell, weight] : equation.terms) {
    if (weight < 0 || !text.empty()) text += weight < 0 ? '-' : '+';
    text += std::abs(weight) == 1 ? to_text(cell) : concat(std::abs(weight), '*', to_text(cell));
  }
  return concat(text, '=', equation.total);
}

std::string condition_text(const Condition& condition, const Position& position) {
  std::string text;
  if (condition.clue) {
    const Clue& clue = position.rules().clue_of(condition);
    text = concat(clue.rule->key, clue.values.empty() ? "" : " ", join(clue.values, ","), " on ",
                  names(condition.constraint->cells()));
  } else if (condition.boxes.empty()) {
    text = concat(names(condition.houses), " less ", condition.sums.size(), " cages");
  } else {
    text = concat(names(condition.houses), " and ", names(condition.boxes), " differ in ",
                  names(condition.constraint->cells()));
  }
  const Equation* equation = condition.constraint->equation();
  if (equation == nullptr) return text;
  const Equation rest = rest_of(*equation, position.board());
  const auto combinations = combinations_for(rest, position.marks(), position.geometry());
  return concat(
      text, ", so ", equation_text(rest),
      combinations && rest.terms.size() > 1 ? concat(" {", names(*combinations), '}') : "");
}

// Each assumption with the placements that it forces. The removals between them go without saying.
std::string forcing_text(const Step& step, const Ruleset& rules) {
  std::vector<std::string> branches;
  for (const Node& node : step.chain) {
    if (node.depth > 0) continue;
    const bool is_last = &node == &step.chain.back();
    if (node.cause == Cause::kAssumed) {
      branches.push_back("if " + claim_text(node));
    } else if (is_last && node.cause == Cause::kRefuted) {
      const Node& clash = step.chain[static_cast<std::size_t>(node.from.front())];
      branches.back() +=
          concat(" > ", names(clash.cells), " both is and is not ", to_char(clash.digit));
    } else if (node.cause == Cause::kRefuted) {
      branches.back() += concat(" > ", claim_text(node), " (by an inner chain)");
    } else if (const Condition* condition = node.condition) {
      branches.back() += concat(
          " > ", claim_text(node), " (",
          condition->clue ? rules.clue_of(*condition).rule->key : names(condition->houses), ')');
    } else if (node.on) {
      branches.back() += " > " + claim_text(node);
    }
  }
  return join(branches, "; ");
}

std::string pattern_text(const Step& step) {
  std::vector<std::string> parts;
  if (step.marks.empty() || step.marks.front().role == Role::kBlocker) {
    return step.base.empty() ? concat(to_text(step.place.front().cell), " has one candidate")
                             : concat(to_text(step.digits), " in ", names(step.base));
  }
  for (const Mark& mark : step.marks) {
    const std::string role = mark.role == Role::kPattern ? "" : spaced(key_of(mark.role)) + ' ';
    const bool everywhere = step.technique == Technique::kBug && mark.role == Role::kPattern;
    if (!everywhere)
      parts.push_back(concat(role, '(', to_text(mark.digits), ')', names(mark.cells)));
  }
  if (!step.base.empty()) parts.push_back("confined in " + names(step.base));
  if (!step.cover.empty()) parts.push_back("covering " + names(step.cover));
  return join(parts, ", ");
}

std::string reason_text(const Step& step, const Position& position) {
  if (step.condition != nullptr) return condition_text(*step.condition, position);
  if (step.chain.empty()) return pattern_text(step);
  return step.technique >= Technique::kNishio ? forcing_text(step, position.rules())
                                              : alternating_text(step);
}

}  // namespace

std::string step_text(const Step& step, const Position& position) {
  std::string text = spaced(key_of(step.technique));
  if (step.variant != Variant::kNone) text += concat(" (", key_of(step.variant), ')');
  text += concat(": ", reason_text(step, position), " =>");
  for (const auto [cell, digit] : step.place)
    text += concat(' ', to_text(cell), '=', to_char(digit));
  for (const auto [cell, digit] : step.remove)
    text += concat(' ', to_text(cell), '-', to_char(digit));
  return text;
}

}  // namespace quadrille::cli
