#include "sudoku/solve/techniques/technique.h"

#include <algorithm>
#include <array>
#include <utility>

namespace quadrille::sudoku {
namespace {

constexpr auto kKeys = std::to_array<std::string_view>({
    "full_house",
    "hidden_single",
    "naked_single",
    "pointing",
    "claiming",
    "naked_pair",
    "hidden_pair",
    "naked_triple",
    "hidden_triple",
    "x_wing",
    "swordfish",
    "skyscraper",
    "two_string_kite",
    "turbot_fish",
    "empty_rectangle",
    "xy_wing",
    "xyz_wing",
    "unique_rectangle",
    "naked_quad",
    "hidden_quad",
    "jellyfish",
    "w_wing",
    "hidden_rectangle",
    "unique_loop",
    "bug",
    "finned_x_wing",
    "sashimi_x_wing",
    "simple_coloring",
    "multi_coloring",
    "finned_swordfish",
    "sashimi_swordfish",
    "finned_jellyfish",
    "sashimi_jellyfish",
    "x_chain",
    "xy_chain",
    "als_xz",
    "aic",
    "nishio",
    "cell_forcing_chain",
    "house_forcing_chain",
    "dynamic_forcing_chain",
    "nested_forcing_chain",
    "direct_pointing",
    "direct_claiming",
    "direct_hidden_pair",
    "direct_hidden_triple",
    "als_wing",
    "aligned_exclusion",
    "last_in_sum",
    "cage_combination",
    "thermometer_bounds",
    "arrow_bounds",
    "dot_pair",
    "other_clue",
    "rule_of_45",
    "confined_digit",
    "common_peers",
    "leftovers",
    "innies_outies",
    "wide_innies_outies",
});
static_assert(kKeys.size() == std::to_underlying(Technique::kWideInniesOuties) + 1);

}  // namespace

std::string_view key_of(Technique technique) { return kKeys[std::to_underlying(technique)]; }

std::optional<Technique> parse_technique(std::string_view key) {
  const auto index = std::ranges::distance(kKeys.begin(), std::ranges::find(kKeys, key));
  if (index == std::ssize(kKeys)) return std::nullopt;
  return static_cast<Technique>(index);
}

}  // namespace quadrille::sudoku
