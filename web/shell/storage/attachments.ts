// What else a game keeps, such as the player's own pictures. Each call may throw a Failure.

import { transact } from "./database.ts";

/** Those whose keys begin with `prefix`, in the order of their keys. */
export const loadAttachments = (prefix: string): Promise<[key: string, value: unknown][]> =>
  transact("readonly", async (transaction) => {
    const store = transaction.objectStore("belongings");
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [key, values[index]]);
  });

export const saveAttachment = (key: string, value: unknown): Promise<unknown> =>
  transact("readwrite", (transaction) => transaction.objectStore("belongings").put(value, key));

export const removeAttachment = (key: string): Promise<void> =>
  transact("readwrite", (transaction) => transaction.objectStore("belongings").delete(key));
