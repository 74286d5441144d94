// The engine's keys that the page needs as values. protocol.ts builds its schemas from them.

export const GRADES = ["easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

export const SYMMETRIES = ["rotational", "mirror", "diagonal", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const FORMATS = ["line", "grid", "sdk", "pencilmarks", "opensudoku", "opensudoku2"] as const;
export type Format = (typeof FORMATS)[number];

/** The techniques that a hint can use, by the family that they are taught in. */
export const FAMILIES = {
  singles: ["full_house", "hidden_single", "naked_single"],
  intersections: ["pointing", "claiming"],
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
  wings: ["xy_wing", "xyz_wing", "w_wing"],
  uniqueness: ["unique_rectangle", "hidden_rectangle", "unique_loop", "bug"],
  chains: ["x_chain", "xy_chain", "aic", "als_xz"],
  forcing: [
    "nishio",
    "cell_forcing_chain",
    "house_forcing_chain",
    "dynamic_forcing_chain",
    "nested_forcing_chain",
  ],
} as const;
export type Family = keyof typeof FAMILIES;
export type Technique = (typeof FAMILIES)[Family][number];
export const TECHNIQUES: readonly Technique[] = Object.values(FAMILIES).flat();

/** Techniques that only the rating knows. */
export const RATING_TECHNIQUES = [
  "direct_pointing",
  "direct_claiming",
  "direct_hidden_pair",
  "direct_hidden_triple",
  "als_wing",
  "aligned_exclusion",
] as const;

/** The move that writes the candidates, less those that the player has removed. */
export const FILL_NOTES = "notes+";
