import type { GameRecord, Status } from "../../engine/protocol.ts";

/** Who wrote a saved game last: one opening of it in one tab, and how many changes that made. */
export type Revision = { writer: string; count: number };

/** What lists and statistics need of a saved game, without reading its moves. */
export type Entry = {
  id: string;
  game: string;
  level: string;
  status: Status;
  moves: number;
  elapsed: number;
  assisted: boolean;
  /** The game's own figures for a finished game, such as 3BV. */
  measures: Record<string, number>;
  updated: number;
  revision: Revision;
};

export type Save = {
  entry: Entry;
  record: GameRecord;
  /** The revision that the writer started from; none for a new game. */
  base?: Revision;
  /** A server keeps the game, so all tabs save the same and none can overwrite another. */
  isMirror?: boolean;
};

export function isEntry(value: unknown): value is Entry {
  const entry = value as Partial<Entry> | null | undefined;
  return (
    [entry?.id, entry?.game, entry?.level, entry?.revision?.writer].every(isText) &&
    [entry?.moves, entry?.elapsed, entry?.updated].every(Number.isFinite) &&
    ["playing", "won", "lost", "drawn"].includes(entry?.status ?? "") &&
    entry?.measures instanceof Object
  );
}

const isText = (value: unknown): boolean => typeof value === "string";

export const isSameRevision = (a?: Revision, b?: Revision): boolean =>
  a?.writer === b?.writer && a?.count === b?.count;

/** What to do with a save, given what is stored under its id. Two tabs never overwrite each other. */
export function settle(
  { entry, base, isMirror }: Save,
  stored?: Revision,
): "write" | "skip" | "fork" {
  if (stored === undefined || isSameRevision(stored, base)) return "write";
  const onlyTheClockRan = isSameRevision(entry.revision, base);
  if (onlyTheClockRan) return "skip";
  if (stored.writer !== entry.revision.writer) return isMirror ? "write" : "fork";
  return entry.revision.count >= stored.count ? "write" : "skip";
}

/** The id for a retry or a fork. What stands before a slash is kept: a daily stays that day's. */
export const siblingId = (id: string, unique = randomId()): string =>
  id.slice(0, id.lastIndexOf("/") + 1) + unique;

export const isFinished = ({ status }: Entry): boolean => status !== "playing";

/** Not crypto.randomUUID, which plain HTTP on a home network does not have. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
