// What the board needs to know of an analysis.

import { signal } from "@preact/signals";
import type { Position } from "../../../engine/protocol.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { analysisDeal } from "../deals.ts";
import type { Omok, Variation } from "../protocol.ts";

/** The best moves found so far on the analysis board, best first. */
export const variations = signal<Variation[]>([]);

/** The move whose line is drawn on the board. */
export const studied = signal<string | undefined>(undefined);

export const studiedLine = (): string[] | undefined =>
  variations.value.find(({ move }) => move === studied.value)?.line;

/** A game that is taken to the analysis board has had help. */
export function analyzePosition(controller: GameController<Omok>, position: Position): void {
  if (controller.refusesHelp()) return;
  controller.takeHelp("analysis");
  controller.start(analysisDeal(position));
  controller.dialogs.showResult(false);
}
