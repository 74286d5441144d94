// What a save does to the stored games. Two tabs never overwrite each other.

import type { Entry, Result, SavedGame } from "./entry.ts";
import { resultIdOf } from "./entry.ts";
import { idOf } from "./released.ts";
import { includes } from "./revision.ts";

/** One opening's game as it now stands, with the Results that the opening has brought about. */
export type Save = SavedGame & { writer: string; results: Result[] };

/** Where the game goes on if another tab has changed it too. */
export const copyIdOf = ({ entry, writer }: Pick<Save, "entry" | "writer">): string =>
  idOf(entry.origin, writer);

function asCopy(save: Save): SavedGame {
  const moved = {
    id: copyIdOf(save),
    origin: { ...save.entry.origin, original: resultIdOf(save.entry) },
  };
  return { entry: { ...save.entry, ...moved }, record: { ...save.record, ...moved } };
}

/** A server keeps a room's game, so all tabs save the same. */
const hasGoneApart = (entry: Entry, stored: Entry | undefined): boolean =>
  stored !== undefined &&
  entry.origin.room === undefined &&
  !includes(entry.revision, stored.revision) &&
  !includes(stored.revision, entry.revision);

/** The entry to store, unless the stored one is as new. The clock's running is no change. */
function newerEntry(entry: Entry, stored: Entry | undefined): Entry | undefined {
  if (stored === undefined || !includes(stored.revision, entry.revision)) return entry;
  const hasOnlyWaited = includes(entry.revision, stored.revision) && entry.elapsed > stored.elapsed;
  return hasOnlyWaited ? { ...stored, elapsed: entry.elapsed } : undefined;
}

/** The games to write, by id. `stored` needs the entries under each save's id and copy id. */
export function settle(saves: Save[], stored: Entry[]): Map<string, SavedGame> {
  const entries = new Map(stored.map((entry) => [entry.id, entry]));
  const writes = new Map<string, SavedGame>();
  const ids = new Set(saves.map(({ entry }) => entry.id));
  for (const save of saves) {
    const copyId = copyIdOf(save);
    const isCopy =
      hasGoneApart(save.entry, entries.get(save.entry.id)) ||
      (copyId !== save.entry.id && (entries.has(copyId) || ids.has(copyId)));
    const { entry: wanted, record } = isCopy ? asCopy(save) : save;
    const entry = newerEntry(wanted, entries.get(wanted.id));
    if (entry === undefined) continue;
    entries.set(entry.id, entry);
    writes.set(entry.id, { entry, record });
  }
  return writes;
}

/** Of Results with one id, the first stands. Newest first. */
export function unionOf(stored: Result[], unstored: Result[]): Result[] {
  const first = new Map([...unstored, ...stored].map((result) => [result.id, result]));
  return [...first.values()].sort((a, b) => b.at - a.at);
}

export function resultsIn(saves: Save[]): Result[] {
  const newestFirst = saves.flatMap(({ results }) => results).sort((a, b) => b.at - a.at);
  return unionOf([], newestFirst);
}
