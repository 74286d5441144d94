// Between a backup and this browser's storage. An import adds, and never takes away.

import { fromBase64, toBase64 } from "../../../engine/base64.ts";
import { Failure } from "../../../engine/error.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import { siblingId } from "../entry.ts";
import { deviceStorage } from "../json-storage.ts";
import { database, isFull, JOURNAL, journal, recoverJournal } from "../library.ts";
import { LAST_ASKED } from "../persistence.ts";
import { type Backup, type Belonging, isObject, isSavedGame, type SavedGame } from "./file.ts";

const isSetting = (key: string): boolean => !key.startsWith(JOURNAL) && key !== LAST_ASKED;

type Store = "entries" | "records" | "belongings";

/** Empty where storage is blocked. */
async function contentsOf(name: Store): Promise<Map<string, unknown>> {
  const store = (await database().catch(() => undefined))?.transaction(name).store;
  const [keys = [], values = []] = await Promise.all([store?.getAllKeys(), store?.getAll()]);
  return new Map(keys.map((key, index) => [key, values[index]]));
}

export async function gather(): Promise<Backup> {
  await recoverJournal();
  const unsaved = journal();
  const [entries, records, belongings] = await Promise.all([
    contentsOf("entries"),
    contentsOf("records"),
    contentsOf("belongings"),
  ]);
  const ids = new Set([...entries.keys(), ...records.keys()]);
  const packed = (value: unknown): Belonging =>
    value instanceof ArrayBuffer ? { base64: toBase64(new Uint8Array(value)) } : { json: value };
  const settings = deviceStorage.keys("").filter(isSetting);
  return {
    games: [
      ...[...ids].map((id) => ({ entry: entries.get(id), record: records.get(id) })),
      ...unsaved.map(({ entry, record }) => ({ entry, record })),
    ],
    settings: Object.fromEntries(settings.map((key) => [key, deviceStorage.get(key)])),
    belongings: Object.fromEntries([...belongings].map(([key, value]) => [key, packed(value)])),
  };
}

/** A minefield's setup grows when its mines are laid. */
const continues = (later: GameRecord, earlier: GameRecord): boolean =>
  later.setup.startsWith(earlier.setup) &&
  earlier.moves.every((move, index) => later.moves[index] === move);

/** Whether `game` may take the place of `here`, is already part of it, or has gone another way. */
function compare(game: SavedGame, here: unknown): "ahead" | "known" | "apart" {
  if (here === undefined) return "ahead";
  if (!isSavedGame(here)) return "apart";
  const isAhead = continues(game.record, here.record);
  const isBehind = continues(here.record, game.record);
  if (isAhead && isBehind) return game.entry.updated > here.entry.updated ? "ahead" : "known";
  return isAhead ? "ahead" : isBehind ? "known" : "apart";
}

/** A game that went different ways on two devices is kept twice, and no more by a second import. */
function placeFor(game: SavedGame, library: Map<string, unknown>): string | undefined {
  const { id, revision } = game.entry;
  for (let copy = 0; ; copy++) {
    const place = copy === 0 ? id : siblingId(id, `${revision.writer}-${copy}`);
    const verdict = compare(game, library.get(place));
    if (verdict !== "apart") return verdict === "ahead" ? place : undefined;
  }
}

function unpacked(belonging: unknown): unknown {
  if (!isObject(belonging)) return undefined;
  try {
    const { base64, json } = belonging;
    return typeof base64 === "string" ? fromBase64(base64).buffer : json;
  } catch {
    return undefined;
  }
}

/** Counts of games. `unreadable` also counts pictures and collections. */
export type Merged = { added: number; known: number; unreadable: number };

/** All of it or, with a Failure, none. */
export async function merge({ games, settings, belongings }: Backup): Promise<Merged> {
  await recoverJournal();
  const sound = games.filter(isSavedGame);
  const things = Object.entries(belongings).map(([key, thing]) => [key, unpacked(thing)] as const);
  const whole = things.filter(([, thing]) => thing !== undefined);
  const added = await store(sound, whole).catch((thrown: unknown) => {
    throw Failure.of(isFull(thrown) ? "backup.no_room" : "backup.blocked");
  });
  // What has been chosen on this device stands.
  for (const [key, value] of Object.entries(settings)) {
    if (isSetting(key) && deviceStorage.get(key) === null) deviceStorage.adopt(key, value);
  }
  const unreadable = games.length - sound.length + things.length - whole.length;
  return { added, known: sound.length - added, unreadable };
}

async function store(games: SavedGame[], things: (readonly [string, unknown])[]): Promise<number> {
  const names: Store[] = ["entries", "records", "belongings"];
  const transaction = (await database()).transaction(names, "readwrite");
  const entries = transaction.objectStore("entries");
  const records = transaction.objectStore("records");
  const belongings = transaction.objectStore("belongings");

  const write = async (): Promise<number> => {
    const [storedEntries, ids, storedRecords, owned] = await Promise.all([
      entries.getAll(),
      records.getAllKeys(),
      records.getAll(),
      belongings.getAllKeys(),
    ]);
    const entryOf = new Map(storedEntries.map((entry) => [entry.id, entry]));
    const library = new Map<string, unknown>(
      ids.map((id, index) => [id, { entry: entryOf.get(id), record: storedRecords[index] }]),
    );
    // The transaction reports a failed write, so each one's own promise is let go.
    const send = (request: Promise<unknown>) => request.catch(() => undefined);
    let added = 0;
    for (const game of games) {
      const id = placeFor(game, library);
      if (id === undefined) continue;
      library.set(id, game);
      send(records.put({ ...game.record, id }, id));
      send(entries.put({ ...game.entry, id }));
      added++;
    }
    for (const [key, thing] of things) {
      if (!owned.includes(key)) send(belongings.put(thing, key));
    }
    return added;
  };
  const [added] = await Promise.all([write(), transaction.done]);
  return added;
}
