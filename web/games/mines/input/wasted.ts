// Clicks that changed nothing count against efficiency, but are no moves and so not in the Record.

import type { OpenGame } from "../../../shell/play/open-game.ts";
import { preference } from "../../../shell/storage/preferences.ts";
import type { Mines } from "../protocol.ts";

type Count = { id: string; clicks: number };

const GAMES_KEPT = 200;

const isCount = (count?: Count) => Number.isInteger(count?.clicks);

/** The game played last comes first. */
const counts = preference<Count[]>(
  "mines.wasted",
  [],
  (stored) => Array.isArray(stored) && stored.every(isCount),
);

export function wastedClicks(game: OpenGame<Mines>): number {
  const { id } = game.record.peek();
  return counts.peek().find((count) => count.id === id)?.clicks ?? 0;
}

export function countWastedClicks(game: OpenGame<Mines>, more = 1): void {
  const { id } = game.record.peek();
  const others = counts.peek().filter((count) => count.id !== id);
  counts.value = [{ id, clicks: wastedClicks(game) + more }, ...others].slice(0, GAMES_KEPT);
}
