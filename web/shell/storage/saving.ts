// Changing the saved games. Results are only added.

import { sleep } from "../../engine/sleep.ts";
import { type Transaction, transact } from "./database.ts";
import type { Entry, Result, SavedGame } from "./entry.ts";
import { addToJournal, dropFromJournal, readJournal } from "./journal.ts";
import { changesOf } from "./library.ts";
import type { Save } from "./saves.ts";

type Writing = Transaction<"readwrite">;

export const DAYS_KEPT_DELETED = 30;

export async function putGame(transaction: Writing, { entry, record }: SavedGame): Promise<void> {
  await transaction.objectStore("records").put(record, entry.id);
  await transaction.objectStore("entries").put(entry);
}

async function addResult(transaction: Writing, result: Result): Promise<void> {
  const results = transaction.objectStore("results");
  if ((await results.count(result.id)) === 0) await results.put(result);
}

async function storeSaves(): Promise<void> {
  const saves = readJournal();
  if (saves.length === 0) return;
  await transact("readwrite", async (transaction) => {
    const { writes, results } = await changesOf(saves, transaction);
    for (const game of writes.values()) await putGame(transaction, game);
    for (const result of results) await addResult(transaction, result);
  });
  for (const save of saves) dropFromJournal(save);
}

let storing = Promise.resolve();

/** What cannot be stored, which the page reports, stays in the journal for the next time. */
export function storeJournal(): Promise<void> {
  storing = storing.then(storeSaves).catch(() => undefined);
  return storing;
}

/** In milliseconds. A move that is safe in the journal is drawn before the rest is done. */
const AFTER_THE_FRAME = 60;

export async function saveGame(save: Save): Promise<void> {
  // For a page from disk, Chromium now and then loses localStorage's last writes on a reload.
  const isSafe = addToJournal(save) && location.protocol !== "file:";
  if (isSafe && !document.hidden) await sleep(AFTER_THE_FRAME);
  await storeJournal();
}

/** Changes one entry as it is stored by now, whatever another tab has done to it. */
async function change(id: string, work: (entry: Entry, transaction: Writing) => Promise<unknown>) {
  await storeJournal();
  await transact("readwrite", async (transaction) => {
    const entry = await transaction.objectStore("entries").get(id);
    if (entry) await work(entry, transaction);
  });
}

async function remove(transaction: Writing, id: string): Promise<void> {
  await transaction.objectStore("entries").delete(id);
  await transaction.objectStore("records").delete(id);
}

/** A deleted game is only marked, so it can be restored. */
export const markDeleted = (id: string, isDeleted: boolean): Promise<void> =>
  change(id, (entry, transaction) =>
    transaction
      .objectStore("entries")
      .put({ ...entry, deleted: isDeleted ? Date.now() : undefined }),
  );

/** Removes a board that is still untouched in every tab. A daily stays, for its clock. */
export const discardUntouched = (id: string): Promise<void> =>
  change(id, async ({ listed, origin }, transaction) => {
    if (listed === false && origin.kind !== "daily") await remove(transaction, id);
  }).catch(() => undefined);

/** Removes those of `entries` that were deleted long enough ago. */
export async function removeLongDeleted(entries: Entry[]): Promise<void> {
  const isDue = ({ deleted = Infinity }: Entry) =>
    Date.now() - deleted > DAYS_KEPT_DELETED * 24 * 3600_000;
  for (const { id } of entries.filter(isDue)) {
    await change(id, async (entry, transaction) => isDue(entry) && remove(transaction, id));
  }
}
