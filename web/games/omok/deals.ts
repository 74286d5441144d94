import type { Engine } from "../../engine/engine.ts";
import type { Mode, Position } from "../../engine/protocol.ts";
import type { GameController } from "../../shell/play/game-controller.ts";
import { choiceIn } from "../../shell/play/mode.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import type { Deal } from "../../shell/play/records.ts";
import { helpOf } from "../../shell/storage/help.ts";
import type { OmokMode } from "./mode.ts";
import { modeOf, readMode } from "./mode.ts";
import * as preferences from "./preferences.ts";
import type { Omok } from "./protocol.ts";
import { COMPUTER } from "./seats.ts";

export const preferredMode = (): OmokMode => ({
  kind: preferences.opponent.value,
  rank: preferences.strength.value,
  size: preferences.size.value,
  rule: preferences.rule.value,
  opening: preferences.opening.value,
  seat: preferences.seat.value,
});

/** Remembers as much of `mode` as could be chosen again. */
export function prefer({ kind, rank, size, rule, opening, seat }: OmokMode): void {
  preferences.opponent.value = kind === "computer" ? kind : "person";
  preferences.strength.value = choiceIn(rank, preferences.STRENGTHS) ?? preferences.strength.value;
  preferences.size.value = choiceIn(size, preferences.SIZES) ?? preferences.size.value;
  preferences.rule.value = rule;
  preferences.opening.value = opening;
  preferences.seat.value = seat;
}

/** With the choices that were made last, for what a puzzle, a room or an analysis does not say. */
export function offeredMode({ modeToOffer }: GameController<Omok>): OmokMode {
  const mode = readMode(modeToOffer);
  const { kind, size, rule, opening } = mode;
  if (kind === "computer") return mode;
  if (kind === "puzzle") return preferredMode();
  return { ...preferredMode(), size, rule, opening, ...(kind === "person" && { kind }) };
}

export const setupOf = ({ size, rule, opening }: OmokMode): string =>
  `${size} ${rule}${opening === "free" ? "" : ` ${opening}`}`;

export function emptyBoard(mode: OmokMode): Deal {
  const { kind, rank, seat } = mode;
  const setup = setupOf(mode);
  if (kind !== "computer") return { setup, mode: { kind: "person" } };
  const isFirst = seat === "random" ? Math.random() < 0.5 : seat === "first";
  return { setup, mode: { kind, rank, seat }, players: isFirst ? ["", COMPUTER] : [COMPUTER, ""] };
}

export const puzzlesOf = (engine: Engine<Omok>) => engine.call("omok.puzzles", {}).puzzles;

export type Puzzle = ReturnType<typeof puzzlesOf>[number];

export const puzzleDeal = ({ setup, moves }: Puzzle): Deal => ({
  setup,
  mode: { kind: "puzzle", rank: moves },
});

/** From 1. A daily puzzle has none. */
export function puzzleNumberOf(engine: Engine<Omok>, game: OpenGame<Omok>): number | undefined {
  if (modeOf(game).kind !== "puzzle") return undefined;
  return puzzlesOf(engine).findIndex(({ setup }) => setup === game.position.setup) + 1 || undefined;
}

/** The one after the puzzle on the board; after a daily, the first that is as long. */
function nextPuzzle(engine: Engine<Omok>, after: OpenGame<Omok>): Deal {
  const puzzles = puzzlesOf(engine);
  const number = puzzleNumberOf(engine, after);
  const next = number ? puzzles[number] : puzzles.find(({ moves }) => moves === modeOf(after).rank);
  return puzzleDeal(next ?? (puzzles[0] as Puzzle));
}

/** After a room or an analysis, the same board comes with the opponent that was chosen last. */
export function dealMode(
  engine: Engine<Omok>,
  stored: Mode,
  _signal?: AbortSignal,
  after?: OpenGame<Omok>,
): Deal {
  const mode = readMode(stored);
  const { kind, size, rule, opening } = mode;
  if (kind === "puzzle" && after) return nextPuzzle(engine, after);
  return emptyBoard(
    kind === "person" || kind === "computer" ? mode : { ...preferredMode(), size, rule, opening },
  );
}

export const analysisDeal = ({ setup, moves }: Position): Deal => ({
  setup,
  moves,
  mode: { kind: "analysis" },
  origin: { kind: "lesson" },
  help: [helpOf("analysis")],
});
