import { commandsOf, type Input, type Seed } from "./commands.ts";

const run = /* @__PURE__ */ commandsOf("sudoku", () => new URL("./sudoku.wasm", import.meta.url));

export type Grade = "easy" | "medium" | "hard" | "expert" | "master";
export type Kind =
  "classic" | "diagonal" | "jigsaw" | "killer" | "thermo" | "arrow" | "kropki" | "antiknight";
export type Format =
  "line" | "grid" | "sdk" | "pencilmarks" | "opensudoku" | "opensudoku2" | "fpuzzles" | "link";

/** Set if the puzzle states rules in words, which the answer leaves out. */
type RulesInProse = { rules_in_prose?: true };

export type Solved = RulesInProse & {
  /** A character for each cell, in reading order. */
  puzzle: string;
  status: "unique" | "multiple" | "none";
  solution: string | null;
  /** The givens that clash, such as "r1c1". */
  conflicts: string[];
};

export type Counted = RulesInProse & { puzzle: string; count: number; limit_reached: boolean };

export type Rated = {
  puzzle: string;
  /** On Sukaku Explainer's scale, for a classic 9x9 alone. */
  rating: number | null;
  grade: Grade;
  /** A technique, such as "x_wing". */
  hardest: string;
  estimate: boolean;
};

export type Generated = Rated & { solution: string; fpuzzles: Record<string, unknown> };

export type GenerateOptions = {
  grade?: Grade | "beginner";
  /** In place of a grade: the hardest one that the puzzle needs, such as "x_wing". */
  technique?: string;
  kind?: Kind;
  size?: 4 | 6 | 9 | 12 | 16;
  symmetry?: "none" | "rotational" | "mirror" | "diagonal";
  seed?: Seed;
};

/** The manual's page on the command line describes the other fields, which draw the reasoning. */
export type Step = {
  technique: string;
  variant: string | null;
  place: [cell: string, digit: number][];
  remove: [cell: string, digit: number][];
  [field: string]: unknown;
};

export type Explained = { puzzle: string; solution: string; steps: Step[] };

/** Solves a puzzle, and says whether the solution is unique. */
export const solve = (puzzle: Input): Promise<Solved> => run("solve", {}, puzzle);

/** Counts the solutions, up to `limit` (a million by default). */
export const count = (puzzle: Input, options?: { limit?: number }): Promise<Counted> =>
  run("count", options, puzzle);

/** Makes a puzzle with one solution: by default a medium, classic 9x9. */
export const generate = (options?: GenerateOptions): Promise<Generated> => run("generate", options);

export const rate = (puzzle: Input): Promise<Rated> => run("rate", {}, puzzle);

/** Solves a puzzle step by step, as a person would. */
export const explain = (puzzle: Input): Promise<Explained> => run("explain", {}, puzzle);

export const convert = (
  puzzle: Input,
  options: { to: Format },
): Promise<{ puzzle: string; text: string }> => run("convert", options, puzzle);
