// From what the player means to a move on the board.

import { signal } from "@preact/signals";
import { randomSeed } from "../../engine/engine.ts";
import { Failure } from "../../engine/error.ts";
import { announce } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import { contentOf, isOpen } from "./cells.tsx";
import { usesQuestionMarks } from "./preferences.ts";
import type { Cell, Mines, Place } from "./protocol.ts";
import { countWastedClicks } from "./wasted.ts";
import { t } from "./words.ts";

/** Whether a tap or a left click sets a flag. A long press does the other thing. */
export const isFlagging = signal(false);

/** The number on which a chord has just failed. A new object each time, to be shown anew. */
export const failedChord = signal<{ place: Place } | undefined>(undefined);

const MISCLICKS = ["mines.already_open", "mines.flagged", "mines.no_chord"];

export function cellAt({ table }: Session<Mines>, [col, row]: Place): Cell {
  const { cells, width } = table.frame.peek();
  return cells[row * width + col] ?? ".";
}

export function open(session: Session<Mines>, place: Place): void {
  const isDealt = session.table.frame.peek().summary.start !== null;
  if (isDealt || cellAt(session, place) === "F") attempt(session, "o", place);
  else void dealAndOpen(session, place);
}

export function chord(session: Session<Mines>, place: Place): void {
  attempt(session, "c", place);
}

/** Goes round: flag, question mark if they are in use, nothing. */
export function flag(session: Session<Mines>, place: Place): void {
  const cell = cellAt(session, place);
  const asks = cell === "?" || (cell === "F" && usesQuestionMarks.peek());
  attempt(session, asks ? "q" : "f", place);
}

function attempt(session: Session<Mines>, action: "o" | "c" | "f" | "q", place: Place): void {
  if (!session.canPlay) return;
  const before = session.table.frame.peek().summary.opened;
  try {
    session.playOrThrow(`${action}${place}`);
  } catch (thrown) {
    if (!MISCLICKS.includes(Failure.from(thrown).code)) session.refuse(thrown);
    else if (before > 0) countWastedClicks(session.table);
    if (action === "c" && isOpen(cellAt(session, place))) failedChord.value = { place };
    return;
  }
  const count = session.table.frame.peek().summary.opened - before;
  const isPlain = count === 0 || (count === 1 && action === "o");
  announce(isPlain ? contentOf(cellAt(session, place)) : t("mines.opened", { count }));
}

/** The mines are laid at the first opening, around it. */
async function dealAndOpen(session: Session<Mines>, place: Place): Promise<void> {
  if (!session.canPlay || session.isDealing.peek()) return;
  const { table, engine } = session;
  session.isDealing.value = true;
  try {
    const request = { setup: table.position.setup, cell: place, seed: randomSeed() };
    const { setup } = await engine.ask("mines.deal", request);
    if (session.table !== table || !session.canPlay) return;
    session.amend({ setup });
    attempt(session, "o", place);
  } catch (thrown) {
    if (session.table === table) session.refuse(thrown);
  } finally {
    if (session.table === table) session.isDealing.value = false;
  }
}
