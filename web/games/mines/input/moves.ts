// From what the player means to a move on the board.

import { signal } from "@preact/signals";
import { randomSeed } from "../../../engine/engine.ts";
import { Failure } from "../../../engine/error.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { announce, isAbort } from "../../../shell/ui/messages.ts";
import { contentOf, isOpen } from "../board/cells.tsx";
import { hasMines } from "../deals.ts";
import { usesQuestionMarks } from "../preferences.ts";
import type { Cell, Mines, Place } from "../protocol.ts";
import { t } from "../words.ts";
import { countWastedClicks } from "./wasted.ts";

/** Whether a tap or a left click sets a flag. A long press does the other thing. */
export const isFlagging = signal(false);

/** The number on which a chord has just failed. A new object each time, to be shown anew. */
export const failedChord = signal<{ place: Place } | undefined>(undefined);

const MISCLICKS = ["mines.already_open", "mines.flagged", "mines.no_chord"];

export function cellAt({ game }: GameController<Mines>, [col, row]: Place): Cell {
  const { cells, width } = game.frame.peek();
  return cells[row * width + col] ?? ".";
}

export function open(controller: GameController<Mines>, place: Place): void {
  if (hasMines(controller.game) || cellAt(controller, place) === "F")
    attempt(controller, "o", place);
  else void dealAndOpen(controller, place);
}

export function chord(controller: GameController<Mines>, place: Place): void {
  attempt(controller, "c", place);
}

/** Goes round: flag, question mark if they are in use, nothing. */
export function flag(controller: GameController<Mines>, place: Place): void {
  const cell = cellAt(controller, place);
  const asks = cell === "?" || (cell === "F" && usesQuestionMarks.peek());
  attempt(controller, asks ? "q" : "f", place);
}

function attempt(
  controller: GameController<Mines>,
  action: "o" | "c" | "f" | "q",
  place: Place,
): void {
  if (!controller.canPlay) return;
  const before = controller.game.frame.peek().summary.opened;
  try {
    controller.playOrThrow(`${action}${place}`);
  } catch (thrown) {
    if (!MISCLICKS.includes(Failure.from(thrown).code)) controller.refuse(thrown);
    else if (before > 0) countWastedClicks(controller.game);
    if (action === "c" && isOpen(cellAt(controller, place))) failedChord.value = { place };
    return;
  }
  const count = controller.game.frame.peek().summary.opened - before;
  const isPlain = count === 0 || (count === 1 && action === "o");
  announce(isPlain ? contentOf(cellAt(controller, place)) : t("mines.opened", { count }));
}

/** The mines are laid at the first opening, around it. */
async function dealAndOpen(controller: GameController<Mines>, place: Place): Promise<void> {
  if (!controller.canPlay || controller.isLoading) return;
  const { game, engine } = controller;
  try {
    const request = { setup: game.position.setup, cell: place, seed: randomSeed() };
    const { setup } = await controller.whileLoading((signal) =>
      engine.ask("mines.deal", request, signal),
    );
    if (!controller.canPlay) return;
    controller.amend({ setup });
    attempt(controller, "o", place);
  } catch (thrown) {
    if (!isAbort(thrown)) controller.refuse(thrown);
  }
}
