// The saved games. IndexedDB holds them, but its writes can still be under way when a page dies, so
// each save first goes to a journal in localStorage, which is written at once.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { Failure } from "../../engine/error.ts";
import { type Entry, isEntry, type Save, settle, siblingId } from "./entry.ts";
import { deviceStorage } from "./json-storage.ts";

interface Schema extends DBSchema {
  entries: { key: string; value: Entry; indexes: { game: string } };
  records: { key: string; value: unknown };
  /** What else a game keeps, such as the player's own pictures. */
  belongings: { key: string; value: unknown };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= openDB<Schema>("quadrille", 1, {
    upgrade(created) {
      created.createObjectStore("entries", { keyPath: "id" }).createIndex("game", "game");
      created.createObjectStore("records");
      created.createObjectStore("belongings");
    },
    // A later version in another tab is waiting to upgrade.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export const JOURNAL = "journal:";
const journalKey = ({ entry }: Save): string => `${JOURNAL}${entry.id}:${entry.revision.writer}`;

/** Oldest first. */
export function journal(): Save[] {
  return deviceStorage
    .keys(JOURNAL)
    .map((key) => deviceStorage.get(key) as Save | undefined)
    .filter((save): save is Save => isEntry(save?.entry))
    .sort((a, b) => a.entry.updated - b.entry.updated);
}

async function commit(save: Save): Promise<string> {
  const transaction = (await database()).transaction(["entries", "records"], "readwrite");
  const write = async (): Promise<string> => {
    const stored = await transaction.objectStore("entries").get(save.entry.id);
    const outcome = settle(save, stored?.revision);
    // The writer's name is unique, and gives all its saves that are under way the same new id.
    const { id: ownId, revision } = save.entry;
    const id = outcome === "fork" ? siblingId(ownId, revision.writer) : ownId;
    if (outcome === "skip") return id;
    await transaction.objectStore("records").put({ ...save.record, id }, id);
    await transaction.objectStore("entries").put({ ...save.entry, id });
    return id;
  };
  const [id] = await Promise.all([write(), transaction.done]);
  const journaled = deviceStorage.get(journalKey(save));
  if (JSON.stringify(journaled) === JSON.stringify(save)) deviceStorage.remove(journalKey(save));
  return id;
}

/** In milliseconds. A move that is safe in the journal is drawn before the rest is done. */
const AFTER_THE_FRAME = 60;

let savesUnderWay = Promise.resolve();

/** Gives the id that the game now has: a new one if another tab has changed it meanwhile. */
export async function saveGame(save: Save): Promise<string> {
  // For a page from disk, Chromium now and then loses localStorage's last writes on a reload.
  const isSafe = deviceStorage.set(journalKey(save), save) && location.protocol !== "file:";
  const pause = isSafe && !document.hidden && new Promise((go) => setTimeout(go, AFTER_THE_FRAME));
  const committing = Promise.resolve(pause).then(() => commit(save));
  savesUnderWay = Promise.allSettled([savesUnderWay, committing]).then(() => {});
  try {
    return await committing;
  } catch (thrown) {
    throw Failure.of(isFull(thrown) ? "storage.full" : "storage.blocked");
  }
}

export const isFull = (thrown: unknown): boolean =>
  thrown instanceof DOMException && thrown.name === "QuotaExceededError";

/** Finishes the saves that a reload or a crash cut short. Those that fail stay in the journal. */
export async function recoverJournal(): Promise<void> {
  await Promise.allSettled(journal().map(commit));
}

/** The record is as stored: only the engine can tell whether it is sound. */
export async function loadGame(
  id: string,
): Promise<{ entry?: Entry; record: unknown } | undefined> {
  const unsaved = journal().findLast(({ entry }) => entry.id === id);
  if (unsaved) return unsaved;
  const stored = await database().catch(() => undefined);
  const transaction = stored?.transaction(["entries", "records"]);
  const [entry, record] = await Promise.all([
    transaction?.objectStore("entries").get(id),
    transaction?.objectStore("records").get(id),
  ]);
  if (entry === undefined && record === undefined) return undefined;
  return { entry: isEntry(entry) ? entry : undefined, record };
}

export const startingWith = (prefix: string): IDBKeyRange =>
  IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Newest first. */
export const listGames = (game: string): Promise<Entry[]> =>
  list(
    (stored) => stored.getAllFromIndex("entries", "game", game),
    (entry) => entry.game === game,
  );

/** Of all four games, newest first. */
export const listEveryGame = (idPrefix = ""): Promise<Entry[]> =>
  list(
    (stored) => stored.getAll("entries", startingWith(idPrefix)),
    (entry) => entry.id.startsWith(idPrefix),
  );

async function list(
  read: (stored: IDBPDatabase<Schema>) => Promise<Entry[]>,
  isWanted: (entry: Entry) => boolean,
): Promise<Entry[]> {
  const stored = await database().catch(() => undefined);
  const entries = [
    ...(stored ? await read(stored) : []).filter(isEntry),
    ...journal().flatMap(({ entry }) => (isWanted(entry) ? [entry] : [])),
  ];
  const latest = new Map(entries.map((entry) => [entry.id, entry]));
  return [...latest.values()].sort((a, b) => b.updated - a.updated);
}

export async function deleteGame(id: string): Promise<void> {
  await savesUnderWay;
  for (const key of deviceStorage.keys(`${JOURNAL}${id}:`)) deviceStorage.remove(key);
  const stored = await database().catch(() => undefined);
  const transaction = stored?.transaction(["entries", "records"], "readwrite");
  await Promise.all([
    transaction?.objectStore("entries").delete(id),
    transaction?.objectStore("records").delete(id),
    transaction?.done,
  ]);
}
