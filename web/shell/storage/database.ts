// The way to IndexedDB. It may be blocked, full or silent, and no page may wait for it without end.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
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
let connection: IDBPDatabase<Schema> | undefined;
let state: keyof typeof PATIENCE = "usual";
let isPageLeft = false;

function close(): void {
  connection?.close();
  connection = opening = undefined;
}

/**
 * WebKit freezes a page that is left together with its transactions, and every later page would
 * wait for them. It lets those of a closed connection finish.
 */
export function closeWhilePageIsLeft(): void {
  addEventListener("pagehide", () => {
    isPageLeft = true;
    close();
  });
  addEventListener("pageshow", () => {
    isPageLeft = false;
  });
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

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = await openDB<Schema>("quadrille", 2, {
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
  connection?.close();
  connection = opened;
  if (isPageLeft) close();
  return opened;
}

/** Resolves once the transaction has its turn. */
async function begin<A extends Access>(access: A): Promise<Transaction<A>> {
  opening ??= open().catch((thrown: unknown) => {
    opening = undefined;
    throw thrown;
  });
  const transaction = (await opening).transaction(STORES, access);
  await Promise.race([transaction.objectStore("entries").count(""), transaction.done]);
  state = "usual";
  return transaction;
}

function inTime<T>(work: Promise<T>): Promise<T> {
  const since = performance.now();
  return new Promise((resolve, reject) => {
    const watch = setInterval(() => {
      if (performance.now() - since < PATIENCE[state]) return;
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

/** Does all of `work` or, with a Failure, none. It may await nothing but the transaction's requests. */
export async function transact<A extends "readonly" | "readwrite", T>(
  access: A,
  work: (transaction: Transaction<A>) => Promise<T>,
): Promise<T> {
  if (isPageLeft) throw Failure.of("storage.silent");
  try {
    const transaction = await inTime(begin(access));
    const working = work(transaction);
    // A request that throws at once, as against failing later, would not abort the others.
    working.catch(() => transaction.abort()).catch(() => undefined);
    const [value] = await Promise.all([working, transaction.done]);
    const isOver = access === "readwrite" || storageTrouble.peek()?.code === "storage.silent";
    if (isOver) storageTrouble.value = undefined;
    return value;
  } catch (thrown) {
    const failure = failureOf(thrown);
    if (!isPageLeft && failure.code !== storageTrouble.peek()?.code) storageTrouble.value = failure;
    throw failure;
  }
}
