import type { GameId } from "../../games.ts";
import { addDays, type Day, today } from "../../i18n/days.ts";
import type { Entry } from "../../storage/entry.ts";
import { listEveryGame } from "../../storage/library.ts";
import { DAILY_ID, dayOfGame } from "./challenges.ts";

/** For each day that was tried, the game that counts: its first win, or else its latest attempt. */
export type Progress = ReadonlyMap<Day, Entry>;

/** `entries` are newest first, and may be of any game. */
export function progressIn(game: GameId, entries: Entry[]): Progress {
  const progress = new Map<Day, Entry>();
  for (const entry of entries) {
    const day = entry.game === game ? dayOfGame(entry.id) : undefined;
    if (day !== undefined && (entry.status === "won" || !progress.has(day)))
      progress.set(day, entry);
  }
  return progress;
}

export const listDailies = (): Promise<Entry[]> => listEveryGame(DAILY_ID);

export const loadProgress = async (game: GameId): Promise<Progress> =>
  progressIn(game, await listDailies());

export const isSolved = (progress: Progress, day: Day): boolean =>
  progress.get(day)?.status === "won";

/** A day counts however late it was solved, and today's being still open breaks nothing. */
export function streaksOf(progress: Progress): { current: number; best: number; solved: number } {
  const runUpTo = new Map<Day, number>();
  for (const day of [...progress.keys()].sort()) {
    if (isSolved(progress, day)) runUpTo.set(day, 1 + (runUpTo.get(addDays(day, -1)) ?? 0));
  }
  return {
    current: runUpTo.get(today()) ?? runUpTo.get(addDays(today(), -1)) ?? 0,
    best: Math.max(0, ...runUpTo.values()),
    solved: runUpTo.size,
  };
}
