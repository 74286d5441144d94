// The engine's skills, in order. Do not edit: `npx vitest run tests/wasm/skills -u` writes this.

// biome-ignore format: generated
export const CHAPTERS = {
  children: [
    "small_rules",
    "small_single",
  ],
  singles: [
    "rules",
    "full_house",
    "hidden_single",
    "notes",
    "naked_single",
  ],
  intersections: [
    "pointing",
    "claiming",
  ],
  subsets: [
    "naked_pair",
    "hidden_pair",
    "naked_triple",
    "hidden_triple",
    "naked_quad",
    "hidden_quad",
  ],
  fish: [
    "x_wing",
    "swordfish",
    "jellyfish",
    "finned_x_wing",
    "finned_swordfish",
    "finned_jellyfish",
    "sashimi_x_wing",
    "sashimi_swordfish",
    "sashimi_jellyfish",
  ],
  one_digit: [
    "skyscraper",
    "two_string_kite",
    "turbot_fish",
    "empty_rectangle",
    "simple_coloring",
    "multi_coloring",
  ],
  wings: [
    "xy_wing",
    "xyz_wing",
    "w_wing",
  ],
  uniqueness: [
    "unique_rectangle",
    "hidden_rectangle",
    "unique_loop",
    "bug",
  ],
  chains: [
    "x_chain",
    "xy_chain",
    "aic",
    "als_xz",
  ],
  forcing: [
    "nishio",
    "cell_forcing_chain",
    "house_forcing_chain",
    "dynamic_forcing_chain",
  ],
  killer: [
    "last_in_sum",
    "cage_combination",
    "rule_of_45",
    "confined_digit",
    "innies_outies",
  ],
  jigsaw: [
    "jigsaw_single",
    "common_peers",
    "leftovers",
  ],
  lines_and_dots: [
    "thermometer_bounds",
    "arrow_bounds",
    "dot_pair",
  ],
} as const;
export type Chapter = keyof typeof CHAPTERS;
export type Skill = (typeof CHAPTERS)[Chapter][number];
export const SKILLS: readonly Skill[] = Object.values(CHAPTERS).flat();
