// Between a backup and this browser's storage.

import { fromBase64, toBase64 } from "../../../engine/base64.ts";
import { Failure } from "../../../engine/error.ts";
import { GAMES } from "../../games.ts";
import { bookmarkKey, importBookmarks } from "../bookmark.ts";
import { type Transaction, transact } from "../database.ts";
import type { Result, SavedGame } from "../entry.ts";
import { JOURNAL } from "../journal.ts";
import { deviceStorage } from "../json-storage.ts";
import { isPresentEntry, read } from "../library.ts";
import { LAST_ASKED } from "../persistence.ts";
import { isObject, upgradeRecord } from "../released.ts";
import { unionOf } from "../saves.ts";
import { putGame, storeJournal } from "../saving.ts";
import { type Backup, isResult, readGame } from "./file.ts";
import { noteImport } from "./imports.ts";
import { placeGame } from "./merge.ts";

const isSetting = (key: string): boolean =>
  !key.startsWith(JOURNAL) && !key.startsWith("memo:") && key !== LAST_ASKED;

async function contentsOf(transaction: Transaction, name: "entries" | "records" | "belongings") {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map<string, unknown>(keys.map((key, index) => [key, values[index]]));
}

async function storedGames(transaction: Transaction) {
  const entries = await contentsOf(transaction, "entries");
  const records = await contentsOf(transaction, "records");
  const gameAt = (id: string) => ({
    entry: entries.get(id),
    record: upgradeRecord(records.get(id)),
  });
  return new Map([...entries.keys(), ...records.keys()].map((id) => [id, gameAt(id)]));
}

const packed = (value: unknown): object =>
  value instanceof ArrayBuffer ? { base64: toBase64(new Uint8Array(value)) } : { json: value };

function unpacked(attachment: unknown): unknown {
  if (!isObject(attachment)) return undefined;
  try {
    const { base64, json } = attachment;
    return typeof base64 === "string" ? fromBase64(base64).buffer : json;
  } catch {
    return undefined;
  }
}

/** Not `isWhole` where the database cannot be read, and only the journal is in it. */
export async function gather(): Promise<{ backup: Backup; isWhole: boolean }> {
  await storeJournal();
  const { stored, results, writes } = await read(async (transaction) => ({
    games: await storedGames(transaction),
    results: await transaction.objectStore("results").getAll(),
    attachments: await contentsOf(transaction, "belongings"),
  }));
  const games = new Map([...(stored?.games ?? []), ...writes]);
  const settings = deviceStorage.keys("").filter(isSetting);
  const attachments = [...(stored?.attachments ?? [])];
  const backup = {
    games: [...games.values()].filter(
      ({ entry }) => !isPresentEntry(entry) || (entry.listed && !entry.deleted),
    ),
    results: unionOf(stored?.results ?? [], results),
    settings: Object.fromEntries(settings.map((key) => [key, deviceStorage.get(key)])),
    attachments: Object.fromEntries(attachments.map(([key, value]) => [key, packed(value)])),
  };
  return { backup, isWhole: stored !== undefined };
}

/** Counts of games. `unreadable` also counts results, pictures and collections. */
export type Merged = { added: number; known: number; unreadable: number };

/** All of it or, with a Failure, none. */
export async function merge(backup: Backup): Promise<Merged> {
  await storeJournal();
  const games = backup.games.flatMap((game) => readGame(game) ?? []);
  const results = backup.results.filter(isResult);
  const offered = Object.entries(backup.attachments);
  const attachments = offered
    .map(([key, attachment]) => [key, unpacked(attachment)] as const)
    .filter(([, attachment]) => attachment !== undefined);
  const { added, playedHere } = await transact("readwrite", async (transaction) => {
    await addResults(transaction, [...results, ...games.flatMap((game) => game.results)]);
    await addAttachments(transaction, attachments);
    return addGames(transaction, games);
  }).catch((thrown: unknown) => {
    const isFull = Failure.from(thrown).code === "storage.full";
    throw isFull ? Failure.of("backup.no_room") : Failure.of("backup.blocked");
  });
  for (const game of GAMES) {
    importBookmarks(game, backup.settings[bookmarkKey(game)], playedHere.has(game));
  }
  // What has been chosen on this device stands.
  for (const [key, value] of Object.entries(backup.settings)) {
    if (isSetting(key) && deviceStorage.get(key) === null) deviceStorage.adopt(key, value);
  }
  noteImport();
  const all = backup.games.length + backup.results.length + offered.length;
  const unreadable = all - games.length - results.length - attachments.length;
  return { added, known: games.length - added, unreadable };
}

type Writing = Transaction<"readwrite">;

async function addResults(transaction: Writing, results: Result[]): Promise<void> {
  const store = transaction.objectStore("results");
  const known = new Set(await store.getAllKeys());
  await Promise.all(results.map(async (result) => known.has(result.id) || store.put(result)));
}

async function addAttachments(transaction: Writing, attachments: (readonly [string, unknown])[]) {
  const store = transaction.objectStore("belongings");
  const known = new Set(await store.getAllKeys());
  await Promise.all(
    attachments.map(async ([key, value]) => known.has(key) || store.put(value, key)),
  );
}

async function addGames(transaction: Writing, games: SavedGame[]) {
  const stored = [...(await storedGames(transaction))];
  const library = new Map<string, SavedGame | "damaged">(
    stored.map(([id, game]) => [id, readGame(game) ?? "damaged"]),
  );
  const playedHere = new Set(
    stored.flatMap(([, { entry }]) => (isPresentEntry(entry) && entry.played ? [entry.game] : [])),
  );
  const placed = games.flatMap((game) => {
    const place = placeGame(game, library);
    if (place) library.set(place.entry.id, place);
    return place ?? [];
  });
  await Promise.all(placed.map((game) => putGame(transaction, game)));
  return { added: placed.length, playedHere };
}
