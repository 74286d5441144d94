import type { GameId } from "../../games.ts";
import { addDays, type Day, hasCome, today } from "../../i18n/days.ts";
import type { Result } from "../../storage/entry.ts";
import { isSolved } from "../../storage/entry.ts";
import { listDailyGames, listDailyResults } from "../../storage/library.ts";

/** The first win of each day that is solved. */
export type Progress = ReadonlyMap<Day, Result>;

/** `results` are newest first, and may be of any game. */
export function progressIn(game: GameId, results: Result[]): Progress {
  const wins = results.filter((result) => result.game === game && isSolved(result));
  return new Map(wins.flatMap((win) => (win.origin.day ? [[win.origin.day, win]] : [])));
}

export const loadProgress = async (game: GameId): Promise<Progress> =>
  progressIn(game, await listDailyResults());

export async function loadBegunDays(game: GameId): Promise<ReadonlySet<Day>> {
  const begun = (await listDailyGames(game)).filter(({ played, deleted }) => played && !deleted);
  return new Set(begun.flatMap(({ origin }) => origin.day ?? []));
}

/** A day counts however late it was solved, and today's being still open breaks nothing. */
export function streaksOf(progress: Progress): { current: number; best: number; solved: number } {
  const runUpTo = new Map<Day, number>();
  for (const day of [...progress.keys()].filter(hasCome).sort()) {
    runUpTo.set(day, 1 + (runUpTo.get(addDays(day, -1)) ?? 0));
  }
  return {
    current: runUpTo.get(today()) ?? runUpTo.get(addDays(today(), -1)) ?? 0,
    best: Math.max(0, ...runUpTo.values()),
    solved: runUpTo.size,
  };
}
