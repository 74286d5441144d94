// Where a puzzle comes from.

import { type Engine, randomSeed } from "../../engine/engine.ts";
import type { Mode } from "../../engine/protocol.ts";
import type { GameController } from "../../shell/play/game-controller.ts";
import type { Deal } from "../../shell/play/records.ts";
import { helpOf } from "../../shell/storage/help.ts";
import { designOf } from "./board/design.ts";
import { isSingle } from "./coach/steps.ts";
import { loadKinds } from "./kinds/load.ts";
import { isClassic, modeOf, type Order, orderFor, readMode } from "./mode.ts";
import { FILL_NOTES, isPlain, type Technique } from "./names.ts";
import * as preferences from "./preferences.ts";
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
  order: Order,
  signal?: AbortSignal,
): Promise<Deal> {
  if (!isClassic(order)) await loadKinds(engine);
  for (;;) {
    const wish = {
      ...order,
      symmetry: preferences.symmetry.value,
      seed: randomSeed(),
      attempts: ATTEMPTS,
    };
    const { puzzle } = await engine.ask("sudoku.generate", wish, signal);
    if (puzzle !== null) return { setup: puzzle, mode: modeOf(order) };
  }
}

/** Starts a puzzle that the player has chosen. */
export function playOrder(controller: GameController<Sudoku>, order: Order): void {
  preferences.kind.value = order.kind;
  preferences.size.value = order.size;
  preferences.grade.value = order.grade;
  void controller.newGame((signal) => generate(controller.engine, order, signal));
}

/** A puzzle of any kind from elsewhere. Its grade may take seconds, and so comes later. */
export async function adoptPayload(
  engine: Engine<Sudoku>,
  payload: string,
  signal?: AbortSignal,
): Promise<Deal> {
  await loadKinds(engine);
  const { setup } = await engine.ask("sudoku.adopt", { setup: payload }, signal);
  const { kind, side, is_unchecked } = designOf(engine, setup);
  return {
    setup,
    mode: { ...modeOf({ kind, size: side }), ...(is_unchecked && { unchecked: true }) },
  };
}

/** A puzzle from elsewhere, under the grade that it earns. `move` restores a game in progress. */
export async function adopt(
  engine: Engine<Sudoku>,
  kind: "typed" | "file",
  setup: string,
  move?: string | null,
  signal?: AbortSignal,
): Promise<Deal> {
  const rest = { origin: { kind }, ...(move && { moves: [move], help: [helpOf("given")] }) };
  if (!isPlain(setup)) return { ...(await adoptPayload(engine, setup, signal)), ...rest };
  const { grade } = await engine.ask("sudoku.rate", { puzzle: setup }, signal);
  return { setup, mode: grade ? { grade } : {}, ...rest };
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
  const { technique, ...wish } = readMode(mode);
  return technique ? practice(engine, technique, signal) : generate(engine, orderFor(wish), signal);
}
