#include "sudoku/solve/techniques/step.h"

#include <algorithm>
#include <array>
#include <utility>

namespace quadrille::sudoku {
namespace {

constexpr auto kVariantKeys = std::to_array<std::string_view>(
    {"", "type1", "type2", "type3", "type4", "type5", "type6", "trap", "wrap", "loop", "double"});
constexpr auto kRoleKeys = std::to_array<std::string_view>(
    {"pattern", "fin", "pivot", "pincer", "extra", "subset", "link", "set_a", "set_b", "color_a",
     "color_b", "color_c", "color_d", "blocker"});
constexpr auto kCauseKeys =
    std::to_array<std::string_view>({"assumed", "cell", "house", "refuted", "peer", "condition"});

}  // namespace

std::string_view key_of(Variant variant) { return kVariantKeys[std::to_underlying(variant)]; }
std::string_view key_of(Role role) { return kRoleKeys[std::to_underlying(role)]; }
std::string_view key_of(Cause cause) { return kCauseKeys[std::to_underlying(cause)]; }

void apply(const Step& step, Position& position) {
  for (const Candidate candidate : step.remove) position.remove(candidate);
  for (const Candidate candidate : step.place) position.place(candidate);
}

CellSet reason_cells(const Step& step) {
  CellSet cells;
  for (const Mark& mark : step.marks) cells |= mark.cells;
  for (const Node& node : step.chain) cells |= node.cells;
  return cells;
}

void add_if_useful(Steps& steps, Step step) {
  if (step.place.empty() && step.remove.empty()) return;
  std::ranges::sort(step.remove);
  step.remove.erase(std::ranges::unique(step.remove).begin(), step.remove.end());
  steps.push_back(std::move(step));
}

}  // namespace quadrille::sudoku
