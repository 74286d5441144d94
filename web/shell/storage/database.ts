// The way to IndexedDB. It may be blocked, full or silent, and no page may wait for it without end.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from "idb";
import { Failure } from "../../engine/error.ts";
import type { Entry, Result } from "./entry.ts";
import { isEntry, upgradeGame } from "./released.ts";

interface Schema extends DBSchema {
  entries: { key: string; value: Entry; indexes: { game: string; board: string; day: string } };
  records: { key: string; value: unknown };
  results: { key: string; value: Result; indexes: { game: string; day: string } };
  /** The attachments, under the name that was released. */
  belongings: { key: string; value: unknown };
}

const STORES = ["entries", "records", "results", "belongings"] as const;

type Access = IDBTransactionMode;
export type Transaction<A extends Access = Access> = IDBPTransaction<Schema, typeof STORES, A>;

/** Why storage last failed, until it takes a write again. */
export const storageTrouble = signal<Failure | undefined>(undefined);

/** Milliseconds for a transaction to begin. Once storage has been silent, little more is expected. */
const PATIENCE = { usual: 3000, upgrading: 20_000, silent: 250 };

let opening: Promise<IDBPDatabase<Schema>> | undefined;
let state: keyof typeof PATIENCE = "usual";

/** The way to abort each transaction that is waiting or running. */
const underWay = new Set<() => void>();

/** Counts the times that the page was left. */
let visit = 0;
let whenShown: Promise<unknown> = Promise.resolve();

function close(): void {
  opening?.then((connection) => connection.close()).catch(() => undefined);
  opening = undefined;
}

function abort(transaction: { abort(): void } | null): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended, or is ending, without the page's help.
  }
}

/**
 * WebKit freezes a page that is left together with its transactions, even those of a closed
 * connection, and every later page would wait for them. So they are aborted, and done again if the
 * page is come back to. If it is not, the next page finds the saves in the journal.
 */
export function letGoWhilePageIsLeft(): void {
  addEventListener("pagehide", () => {
    visit++;
    whenShown = new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
    for (const abortOne of underWay) abortOne();
    close();
  });
}

function track(until: Promise<unknown>, abortIt: () => void): void {
  const forget = () => underWay.delete(abortIt);
  underWay.add(abortIt);
  until.then(forget, forget);
}

async function upgrade(transaction: Transaction<"versionchange">, from: number): Promise<void> {
  const { db } = transaction;
  if (from < 1) {
    db.createObjectStore("entries", { keyPath: "id" }).createIndex("game", "game");
    db.createObjectStore("records");
    db.createObjectStore("belongings");
  }
  const entries = transaction.objectStore("entries");
  const results = db.createObjectStore("results", { keyPath: "id" });
  entries.createIndex("board", "board");
  entries.createIndex("day", "origin.day");
  results.createIndex("game", "game");
  results.createIndex("day", "origin.day");
  const upgradeOne = async (stored: Entry) => {
    const upgraded = upgradeGame(stored, await transaction.objectStore("records").get(stored.id));
    await entries.put(upgraded.entry);
    for (const result of upgraded.results) await results.put(result);
  };
  await Promise.all((await entries.getAll()).filter(isEntry).map(upgradeOne));
}

function open(): Promise<IDBPDatabase<Schema>> {
  const opened = openDB<Schema>("quadrille", 2, {
    upgrade(_database, from, _to, transaction) {
      state = "upgrading";
      // A failed request aborts the upgrade, and so the opening, which reports it.
      const upgrading = upgrade(transaction as unknown as Transaction<"versionchange">, from);
      void Promise.allSettled([upgrading, transaction.done]);
    },
    // A later version in another tab is waiting to upgrade.
    blocking: close,
    terminated: close,
  });
  // The request has its upgrade's transaction before the page is told of it.
  track(opened, () => abort(unwrap(opened).transaction));
  opened.catch(() => opening === opened && close());
  return opened;
}

/** Resolves once the transaction has its turn. */
async function begin<A extends Access>(access: A): Promise<Transaction<A>> {
  const begunIn = visit;
  opening ??= open();
  const connection = await opening;
  if (visit !== begunIn) throw Failure.of("storage.silent");
  const transaction = connection.transaction(STORES, access);
  track(transaction.done, () => abort(transaction));
  await Promise.race([transaction.objectStore("entries").count(""), transaction.done]);
  state = "usual";
  return transaction;
}

/** Counts ticks and not the clock, which also runs while a page is frozen. */
function inTime<T>(work: Promise<T>): Promise<T> {
  let waited = 0;
  return new Promise((resolve, reject) => {
    const watch = setInterval(() => {
      waited += PATIENCE.silent;
      if (waited < PATIENCE[state]) return;
      state = "silent";
      clearInterval(watch);
      reject(Failure.of("storage.silent"));
    }, PATIENCE.silent);
    work.then(resolve, reject).finally(() => clearInterval(watch));
  });
}

function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  const isFull = thrown instanceof DOMException && thrown.name === "QuotaExceededError";
  return isFull ? Failure.of("storage.full") : Failure.of("storage.blocked");
}

/**
 * Does all of `work` or, with a Failure, none. It may await nothing but the transaction's requests,
 * and is begun again if leaving the page has cut it short.
 */
export async function transact<A extends "readonly" | "readwrite", T>(
  access: A,
  work: (transaction: Transaction<A>) => Promise<T>,
): Promise<T> {
  await whenShown;
  const begunIn = visit;
  try {
    const transaction = await inTime(begin(access));
    const working = work(transaction);
    // A request that throws at once, as against failing later, would not abort the others.
    working.catch(() => abort(transaction));
    const [value] = await Promise.all([working, transaction.done]);
    const isOver = access === "readwrite" || storageTrouble.peek()?.code === "storage.silent";
    if (isOver) storageTrouble.value = undefined;
    return value;
  } catch (thrown) {
    if (visit !== begunIn) return transact(access, work);
    const failure = failureOf(thrown);
    if (failure.code !== storageTrouble.peek()?.code) storageTrouble.value = failure;
    throw failure;
  }
}
