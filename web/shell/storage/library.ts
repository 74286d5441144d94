// Reading the saved games and Results: the database as it will be once the journal is stored.
// Where the database fails, which the page reports, that is the journal alone.

import { type Transaction, transact } from "./database.ts";
import type { Entry, Result, SavedGame } from "./entry.ts";
import { readJournal } from "./journal.ts";
import { isEntry, upgradeRecord } from "./released.ts";
import { copyIdOf, type Save, settle, unionOf } from "./saves.ts";

export const isPresentEntry = (value: unknown): value is Entry =>
  isEntry(value) && value.origin !== undefined;

/** The games that `saves` would write. */
export async function writesOf(
  saves: Save[],
  transaction: Transaction,
): Promise<Map<string, SavedGame>> {
  const ids = saves.flatMap((save) => [save.entry.id, copyIdOf(save)]);
  const stored = await Promise.all(ids.map((id) => transaction.objectStore("entries").get(id)));
  return settle(saves, stored.filter(isPresentEntry));
}

type View<T> = { stored?: T; saves: Save[]; writes: Map<string, SavedGame> };

export async function read<T>(query: (transaction: Transaction) => Promise<T>): Promise<View<T>> {
  // Before the database, so that a save which moves from one to the other is seen in either.
  const saves = readJournal();
  return transact("readonly", async (transaction): Promise<View<T>> => {
    const [stored, writes] = await Promise.all([query(transaction), writesOf(saves, transaction)]);
    return { stored, saves, writes };
  }).catch(() => ({ saves, writes: settle(saves, []) }));
}

/** Only the engine can tell whether the Record is sound. A game with a damaged entry may still open. */
export type LoadedGame = { id: string; entry?: Entry; record: unknown };

export async function loadGame(id: string): Promise<LoadedGame | undefined> {
  const { stored = [], writes } = await read((transaction) =>
    Promise.all([
      transaction.objectStore("entries").get(id),
      transaction.objectStore("records").get(id),
    ]),
  );
  const written = writes.get(id);
  if (written) return { id, ...written };
  const [entry, record] = stored;
  if (entry === undefined && record === undefined) return undefined;
  return { id, entry: isPresentEntry(entry) ? entry : undefined, record: upgradeRecord(record) };
}

async function list(
  query: (transaction: Transaction) => Promise<Entry[]>,
  isWanted: (entry: Entry) => boolean,
): Promise<Entry[]> {
  const { stored = [], writes } = await read(query);
  const kept = stored.filter((entry) => isPresentEntry(entry) && !writes.has(entry.id));
  const written = [...writes.values()].map(({ entry }) => entry);
  return [...kept, ...written].filter(isWanted).sort((a, b) => b.updated - a.updated);
}

/** Of one game or of all, newest first, with those that are unlisted or deleted. */
export const listGames = (game?: string): Promise<Entry[]> =>
  list(
    (transaction) => transaction.objectStore("entries").index("game").getAll(game),
    (entry) => entry.game === (game ?? entry.game),
  );

export const listDailyGames = (game: string): Promise<Entry[]> =>
  list(
    (transaction) => transaction.objectStore("entries").index("day").getAll(),
    (entry) => entry.game === game && entry.origin.day !== undefined,
  );

export const listGamesOn = (board: string): Promise<Entry[]> =>
  list(
    (transaction) => transaction.objectStore("entries").index("board").getAll(board),
    (entry) => entry.board === board,
  );

/** Those that count in the statistics, of one game or of all, newest first. */
export async function listResults(game?: string): Promise<Result[]> {
  const { stored = [], saves } = await read((transaction) =>
    transaction.objectStore("results").index("game").getAll(game),
  );
  return unionOf(stored, saves).filter(
    (result) => !result.late && result.game === (game ?? result.game),
  );
}

/** Of all games, newest first. */
export async function listDailyResults(): Promise<Result[]> {
  const { stored = [], saves } = await read((transaction) =>
    transaction.objectStore("results").index("day").getAll(),
  );
  return unionOf(stored, saves).filter(({ origin }) => origin.day !== undefined);
}
