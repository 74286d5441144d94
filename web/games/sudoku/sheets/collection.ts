// The collection that was last opened, kept so that a player can work through it over days.

import { loadAttachments, saveAttachment } from "../../../shell/storage/attachments.ts";
import { numberPreference } from "../../../shell/storage/preferences.ts";
import type { FoundPuzzle } from "../protocol.ts";

export type Collection = { name: string; puzzles: FoundPuzzle[] };

const KEY = "sudoku.collection";

let kept: Collection | undefined;

/** The index of the puzzle that was last started from it. */
export const bookmark = numberPreference("sudoku.collection.at", 0);

export async function keptCollection(): Promise<Collection | undefined> {
  const stored = kept ?? (await loadAttachments(KEY).catch(() => []))[0]?.[1];
  return isCollection(stored) ? stored : undefined;
}

/** The shell tells the player when storage fails. The collection then lasts as long as the page. */
export function keepCollection(collection: Collection, index: number): void {
  kept = collection;
  bookmark.value = index;
  saveAttachment(KEY, collection).catch(() => undefined);
}

function isCollection(stored: unknown): stored is Collection {
  const { name, puzzles } = (stored ?? {}) as Partial<Collection>;
  return (
    typeof name === "string" &&
    Array.isArray(puzzles) &&
    puzzles.every((puzzle) => typeof puzzle?.setup === "string")
  );
}
