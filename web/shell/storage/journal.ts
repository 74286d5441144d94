// The saves that the database has yet to take. Its writes can be under way when a page dies, so a
// save first goes to localStorage, which is written at once, and to memory, in case that is full.

import { deviceStorage } from "./json-storage.ts";
import { isEntry, isObject, upgradeGame } from "./released.ts";
import type { Revision } from "./revision.ts";
import type { Save } from "./saves.ts";

export const JOURNAL = "journal:";

const inMemory = new Map<string, Save>();

const keyOf = ({ entry, writer }: Save): string => `${JOURNAL}${entry.id}:${writer}`;

function storedSave(key: string): Save | undefined {
  const stored = deviceStorage.get(key);
  if (!isObject(stored) || !isEntry(stored.entry)) return undefined;
  if (Array.isArray(stored.results)) return stored as Save;
  // Release 1 named the revision that the writer began with beside the entry.
  const { entry, ...rest } = upgradeGame(stored.entry, stored.record);
  const base = stored.base as Revision | undefined;
  const revision = { ...entry.revision, earlier: base && { [base.writer]: base.count } };
  return { ...rest, entry: { ...entry, revision }, writer: revision.writer };
}

/** Says whether the save would outlast the page. */
export function addToJournal(save: Save): boolean {
  inMemory.set(keyOf(save), save);
  return deviceStorage.set(keyOf(save), save);
}

export const afterOthersSaves = (saved: () => void): void => deviceStorage.watchAll(JOURNAL, saved);

/** Those of every tab, oldest first. */
export function readJournal(): Save[] {
  const ofOthers = deviceStorage.keys(JOURNAL).filter((key) => !inMemory.has(key));
  return [...ofOthers.flatMap((key) => storedSave(key) ?? []), ...inMemory.values()].sort(
    (a, b) => a.entry.updated - b.entry.updated,
  );
}

/** A later save of the same writer stays. */
export function dropFromJournal(save: Save): void {
  const key = keyOf(save);
  if (inMemory.get(key) === save) inMemory.delete(key);
  const { revision, elapsed } = save.entry;
  const kept = storedSave(key)?.entry;
  const isLater =
    kept?.revision.writer === revision.writer
      ? kept.revision.count > revision.count || kept.elapsed > elapsed
      : kept?.revision.writer === save.writer;
  if (!isLater) deviceStorage.remove(key);
}
