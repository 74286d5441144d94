// The engine's keys that the page needs as values. protocol.ts builds its schemas from them.

import type { Skill } from "./skills.ts";

/** A rating never says "beginner": such a puzzle is an easy one with more givens. */
export const GRADES = ["beginner", "easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

export const SYMMETRIES = ["rotational", "mirror", "diagonal", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const FORMATS = ["line", "grid", "sdk", "pencilmarks", "opensudoku", "opensudoku2"] as const;
export type Format = (typeof FORMATS)[number];

export {
  CHAPTERS as FAMILIES,
  type Chapter as Family,
  SKILLS as TECHNIQUES,
  type Skill as Technique,
} from "./skills.ts";

/** Techniques that only the rating knows. */
export const RATING_TECHNIQUES = [
  "direct_pointing",
  "direct_claiming",
  "direct_hidden_pair",
  "direct_hidden_triple",
  "als_wing",
  "aligned_exclusion",
] as const;

/** Any technique that a hint or a rating can name. Each has a lesson. */
export type Lesson = Skill | (typeof RATING_TECHNIQUES)[number];

/** The move that writes the candidates, less those that the player has removed. */
export const FILL_NOTES = "notes+";
