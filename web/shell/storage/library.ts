// Reading the saved games and Results: the database as it will be once the journal is stored.
// Where the database fails, which the page reports, that is the journal alone.

import { type Transaction, transact } from "./database.ts";
import { type Entry, type Result, resultIdOf, type SavedGame } from "./entry.ts";
import { withBoardHelp } from "./help.ts";
import { readJournal } from "./journal.ts";
import { isEntry, upgradeRecord } from "./released.ts";
import { copyIdOf, resultsIn, type Save, settle, unionOf } from "./saves.ts";

export const isPresentEntry = (value: unknown): value is Entry =>
  isEntry(value) && value.origin !== undefined;

/** Help may have been taken on the board without the tab's hearing of it in time. */
function withEarlierHelp(result: Result, entries: Entry[]): Result {
  const before = entries.filter(
    (entry) =>
      entry.board === (result.board ?? "") &&
      entry.updated < result.at &&
      !(entry.ended && resultIdOf(entry) === result.id),
  );
  const others = before.flatMap(({ help }) => help);
  return { ...result, help: withBoardHelp(result.help, others) };
}

/** The games that some saves would write, by id, and the Results that they would add. */
type Changes = { writes: Map<string, SavedGame>; results: Result[] };

export async function changesOf(saves: Save[], transaction: Transaction): Promise<Changes> {
  const entries = transaction.objectStore("entries");
  const ids = saves.flatMap((save) => [save.entry.id, copyIdOf(save)]);
  const results = resultsIn(saves);
  const [stored, onBoards] = await Promise.all([
    Promise.all(ids.map((id) => entries.get(id))),
    Promise.all(results.map(({ board }) => entries.index("board").getAll(board ?? ""))),
  ]);
  const writes = settle(saves, stored.filter(isPresentEntry));
  const known = [...onBoards.flat(), ...[...writes.values()].map(({ entry }) => entry)];
  return { writes, results: results.map((result) => withEarlierHelp(result, known)) };
}

type View<T> = Changes & { stored?: T };

export async function read<T>(query: (transaction: Transaction) => Promise<T>): Promise<View<T>> {
  // Before the database, so that a save which moves from one to the other is seen in either.
  const saves = readJournal();
  return transact("readonly", async (transaction): Promise<View<T>> => {
    const [stored, changes] = await Promise.all([
      query(transaction),
      changesOf(saves, transaction),
    ]);
    return { stored, ...changes };
  }).catch(() => ({ writes: settle(saves, []), results: resultsIn(saves) }));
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
  const { stored = [], results } = await read((transaction) =>
    transaction.objectStore("results").index("game").getAll(game),
  );
  return unionOf(stored, results).filter(
    (result) => !result.late && result.game === (game ?? result.game),
  );
}

/** Of all games, newest first. */
export async function listDailyResults(): Promise<Result[]> {
  const { stored = [], results } = await read((transaction) =>
    transaction.objectStore("results").index("day").getAll(),
  );
  return unionOf(stored, results).filter(({ origin }) => origin.day !== undefined);
}
