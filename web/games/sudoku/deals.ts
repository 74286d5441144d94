// Where a puzzle comes from.

import { type Engine, randomSeed } from "../../engine/engine.ts";
import type { Mode } from "../../engine/protocol.ts";
import type { Deal } from "../../shell/play/records.ts";
import { helpOf } from "../../shell/storage/help.ts";
import { isSingle } from "./coach/steps.ts";
import { readMode } from "./mode.ts";
import { FILL_NOTES, type Grade, type Technique } from "./names.ts";
import { grade as preferredGrade, symmetry } from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";

export const CLASSIC: Deal = {
  setup: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  mode: { grade: "easy" },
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
    if (puzzle !== null) return { setup: puzzle, mode: { grade } };
  }
}

/** A puzzle from elsewhere, under the grade that it earns. `move` restores a game in progress. */
export async function adopt(
  engine: Engine<Sudoku>,
  kind: "link" | "typed" | "file",
  setup: string,
  move?: string | null,
  signal?: AbortSignal,
): Promise<Deal> {
  const { grade } = await engine.ask("sudoku.rate", { puzzle: setup }, signal);
  return {
    setup,
    mode: grade ? { grade } : {},
    origin: { kind },
    ...(move && { moves: [move], help: [helpOf("given")] }),
  };
}

/** A puzzle played up to where `technique` is the next step, with notes if it needs them. */
export async function practice(
  engine: Engine<Sudoku>,
  technique: Technique,
  signal?: AbortSignal,
): Promise<Deal> {
  const { puzzle, moves } = await engine.ask(
    "sudoku.example",
    { technique, seed: randomSeed(), attempts: PRACTICE_ATTEMPTS },
    signal,
  );
  const lead = [...(isSingle(technique) ? [] : [FILL_NOTES]), ...moves].join(";");
  const deal: Deal = { setup: puzzle, mode: { technique }, origin: { kind: "lesson" } };
  return lead ? { ...deal, moves: [lead], start: 1, help: [helpOf("given", 0, technique)] } : deal;
}

export function dealMode(engine: Engine<Sudoku>, mode: Mode, signal?: AbortSignal): Promise<Deal> {
  const { technique, grade = preferredGrade.value } = readMode(mode);
  return technique ? practice(engine, technique, signal) : generate(engine, grade, signal);
}
