import type { GameController } from "../../../shell/play/game-controller.ts";
import { loadPart } from "../../../shell/ui/lazy.tsx";
import { warn } from "../../../shell/ui/messages.ts";
import type { Sudoku } from "../protocol.ts";

let coach: typeof import("./coach.tsx") | undefined;

/** The first board does not need it. */
export async function loadCoach() {
  coach ??= await loadPart(import("./coach.tsx"), "sudoku-hints");
  return coach;
}

/** Whatever has a step to draw has come from the coach, so it is there by then. */
export const loadedCoach = () => coach;

export function solve(controller: GameController<Sudoku>): void {
  if (controller.refusesHelp("solution")) return;
  loadCoach().then(({ solve }) => solve(controller), warn);
}

export function showSolution(controller: GameController<Sudoku>): void {
  if (controller.refusesHelp("solution")) return;
  loadCoach().then(({ walkThrough }) => walkThrough(controller), warn);
}
