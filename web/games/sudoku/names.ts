// The engine's keys that the page needs as values. protocol.ts builds its schemas from them.

import { SKILLS, type Skill } from "./skills.ts";

/** A rating never says "beginner": such a puzzle is an easy one with more givens. */
export const GRADES = ["beginner", "easy", "medium", "hard", "expert", "master"] as const;
export type Grade = (typeof GRADES)[number];

/** The sizes in which each kind is made. */
export const SIZES = {
  classic: [4, 6, 9, 12, 16],
  killer: [6, 9],
  jigsaw: [6, 9],
  diagonal: [6, 9],
  thermo: [9],
  arrow: [9],
  kropki: [9],
  antiknight: [9],
};
export type Kind = keyof typeof SIZES;
export const KINDS = Object.keys(SIZES) as Kind[];

/** No 4x4 puzzle needs more than hidden singles. */
export const gradesIn = (size: number): readonly Grade[] =>
  size === 4 ? GRADES.slice(0, 2) : GRADES;

/** Whether a setup is 81 cells. Any other is the payload of an f-puzzles link. */
export const isPlain = (setup: string): boolean => !setup.startsWith("N4I");

export const SYMMETRIES = ["rotational", "mirror", "diagonal", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const FORMATS = [
  "line",
  "grid",
  "sdk",
  "pencilmarks",
  "opensudoku",
  "opensudoku2",
  "fpuzzles",
  "link",
] as const;
export type Format = (typeof FORMATS)[number];

export const BASICS = ["rules", "notes", "small_rules", "small_single", "jigsaw_single"] as const;
export type Basic = (typeof BASICS)[number];
export const isBasic = (skill: string): skill is Basic => BASICS.includes(skill as Basic);

/** A skill that is a way to find a step. */
export type Technique = Exclude<Skill, Basic>;
export const TECHNIQUES = SKILLS.filter((skill) => !isBasic(skill));

/** Techniques that have no drills of their own. */
export const OTHER_TECHNIQUES = [
  "nested_forcing_chain",
  "direct_pointing",
  "direct_claiming",
  "direct_hidden_pair",
  "direct_hidden_triple",
  "als_wing",
  "aligned_exclusion",
  "other_clue",
  "wide_innies_outies",
] as const;

/** Any technique that a hint or a rating can name. Each has a lesson. */
export type Lesson = Technique | (typeof OTHER_TECHNIQUES)[number];

/** The move that writes the candidates, less those that the player has removed. */
export const FILL_NOTES = "notes+";
