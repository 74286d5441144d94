// The engine's keys that the page needs as values. protocol.ts builds its schemas from them.

import { SKILLS, type Skill } from "./skills.ts";

/** A rating never says "beginner": such a puzzle is an easy one with more givens. */
export const GRADES = ["beginner", "easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

export const SYMMETRIES = ["rotational", "mirror", "diagonal", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const FORMATS = ["line", "grid", "sdk", "pencilmarks", "opensudoku", "opensudoku2"] as const;
export type Format = (typeof FORMATS)[number];

/** A skill that is a way to find a step. Puzzles can be made for each. */
export type Technique = Exclude<Skill, "rules" | "notes">;
export const TECHNIQUES = SKILLS.filter((skill) => skill !== "rules" && skill !== "notes");

/** Techniques that no puzzle is made for. All but the first are known only to the rating. */
export const OTHER_TECHNIQUES = [
  "nested_forcing_chain",
  "direct_pointing",
  "direct_claiming",
  "direct_hidden_pair",
  "direct_hidden_triple",
  "als_wing",
  "aligned_exclusion",
] as const;

/** Any technique that a hint or a rating can name. Each has a lesson. */
export type Lesson = Technique | (typeof OTHER_TECHNIQUES)[number];

/** The move that writes the candidates, less those that the player has removed. */
export const FILL_NOTES = "notes+";
