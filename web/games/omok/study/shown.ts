// What the board needs to know of an analysis.

import { signal } from "@preact/signals";
import type { Position } from "../../../engine/protocol.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import type { OpenGame } from "../../../shell/play/open-game.ts";
import type { Deal } from "../../../shell/play/records.ts";
import { tabStorage } from "../../../shell/storage/json-storage.ts";
import { analysisDeal } from "../deals.ts";
import { isStudy } from "../mode.ts";
import type { Omok, Variation } from "../protocol.ts";

/** The best moves found so far on the analysis board, best first. */
export const variations = signal<Variation[]>([]);

/** The move whose line is drawn on the board. */
export const studied = signal<string | undefined>(undefined);

export const studiedLine = (): string[] | undefined =>
  variations.value.find(({ move }) => move === studied.value)?.line;

/** What the study has at the position on the board. `next` are the moves that go on from it. */
export const annotation = signal<
  { comment: string; marks: Record<string, string>; next: string[] } | undefined
>(undefined);

/** While it is set, choosing a point marks it and places no stone. */
export const marker = signal<((point: string) => void) | undefined>(undefined);

const ROOM_BEHIND = "omok.roomBehind";

/** The id of the room's game that this tab left for its studies. */
export function roomGameBehind(game: OpenGame<Omok>): string | undefined {
  const id = isStudy(game) && tabStorage.get(ROOM_BEHIND);
  return typeof id === "string" ? id : undefined;
}

export function startStudy(controller: GameController<Omok>, deal: Deal): void {
  const { game, isRemote } = controller;
  tabStorage.set(ROOM_BEHIND, isRemote ? game.record.peek().id : (roomGameBehind(game) ?? null));
  controller.start(deal);
}

/** A game that is taken to the analysis board has had help. */
export function analyzePosition(controller: GameController<Omok>, position: Position): void {
  if (controller.refusesHelp()) return;
  controller.takeHelp("analysis");
  startStudy(controller, analysisDeal(position));
}
