// Where a puzzle comes from, and the level that it is filed under.

import { type Engine, randomSeed } from "../../engine/engine.ts";
import type { Deal } from "../../shell/definition.ts";
import { isSingle } from "./coach/steps.ts";
import { GRADES, type Grade, TECHNIQUES, type Technique } from "./names.ts";
import { symmetry } from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";
import { t, techniqueName } from "./words.ts";

export const CLASSIC: Deal = {
  setup: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  level: "easy",
};

// The worker cannot be interrupted, so a long search is many short ones.
export const ATTEMPTS = 200;
// Worth a second's wait: without a fresh puzzle, a rare technique gets a stock one in disguise.
const PRACTICE_ATTEMPTS = 3000;

export async function generate(
  engine: Engine<Sudoku>,
  grade: Grade,
  signal?: AbortSignal,
): Promise<Deal> {
  for (;;) {
    const wish = { grade, symmetry: symmetry.value, seed: randomSeed(), attempts: ATTEMPTS };
    const { puzzle } = await engine.ask("sudoku.generate", wish, signal);
    if (puzzle !== null) return { setup: puzzle, level: grade };
  }
}

/** A puzzle from elsewhere, under the grade that it earns. `move` restores a game in progress. */
export async function adopt(
  engine: Engine<Sudoku>,
  setup: string,
  move?: string | null,
  signal?: AbortSignal,
): Promise<Deal> {
  const { grade } = await engine.ask("sudoku.rate", { puzzle: setup }, signal);
  return { setup, level: grade ?? "ungraded", moves: move ? [move] : [] };
}

/** A puzzle played up to where `technique` is the next step, with notes if it needs them. */
export async function practice(
  engine: Engine<Sudoku>,
  technique: Technique,
  signal: AbortSignal,
): Promise<Deal> {
  const { puzzle, moves } = await engine.ask(
    "sudoku.example",
    { technique, seed: randomSeed(), attempts: PRACTICE_ATTEMPTS },
    signal,
  );
  const lead = [...(isSingle(technique) ? [] : ["notes"]), ...moves].join(";");
  return { setup: puzzle, level: technique, moves: lead ? [lead] : [], assisted: lead !== "" };
}

/** A practice game's level is its technique. */
export const practicedIn = (level: string): Technique | undefined =>
  TECHNIQUES.find((key) => key === level);

export function levelName(level: string): string {
  const technique = practicedIn(level);
  if (technique) return techniqueName(technique);
  return t(`sudoku.grade.${GRADES.find((key) => key === level) ?? "ungraded"}`);
}
