import type { Engine } from "../../engine/engine.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import type { Deal } from "../../shell/play/records.ts";
import { inspect } from "../../shell/play/records.ts";
import { helpOf } from "../../shell/storage/help.ts";
import type { MinesMode } from "./mode.ts";
import { sizeOf } from "./mode.ts";
import { firstClick as preferredFirstClick } from "./preferences.ts";
import type { Logic, Mines, Place } from "./protocol.ts";

/** The grade at which a no-guess board of `size` is dealt, if that is a standard level. */
export const logicOfLevel = (engine: Engine<Mines>, size: string): Logic | null =>
  engine.call("mines.level", { setup: `${size} no-guess opening` }).logic;

/** Its mines are laid at the first click. */
export function freshDeal(
  engine: Engine<Mines>,
  mode: MinesMode,
  firstClick: string = preferredFirstClick.value,
): Deal {
  const size = sizeOf(mode);
  if (mode.rule === "classic") return { setup: `${size} classic ${firstClick}` };
  const logic = logicOfLevel(engine, size);
  return { setup: `${size} no-guess opening`, mode: logic ? { logic } : {} };
}

const openAt = (cell: Place | null) => (cell === null ? {} : { moves: [`o${cell}`], start: 1 });

/** A board from a link or a file. If it has its mines, its first cell is open. */
export const sharedDeal = (engine: Engine<Mines>, setup: string): Deal => ({
  setup,
  ...openAt(inspect(engine, "mines", setup).summary.start),
});

export const hasMines = (game: OpenGame<Mines>): boolean =>
  game.frame.peek().summary.start !== null;

/** Whatever was uncovered is known the second time. */
export const restart = (game: OpenGame<Mines>): Partial<Deal> =>
  hasMines(game) ? { ...openAt(game.frame.peek().summary.start), help: [helpOf("seen")] } : {};
