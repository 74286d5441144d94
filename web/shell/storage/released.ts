// All that knows the strings of release 1, which kept a game's mode in `level` and its origin in
// `id`. Both are still written, for the programs that read them.

import type { GameRecord, Mode, Origin } from "../../engine/protocol.ts";
import { isDay } from "../i18n/days.ts";
import { boardOf, type Entry, type Result, randomId, type SavedGame } from "./entry.ts";
import { helpOf } from "./help.ts";

type Grammar = { read(level: string): Mode; write(mode: Mode): string };

const words = (...parts: Mode[string][]): string => parts.filter(Boolean).join(" ");

/** The named groups of `pattern`, with digits as numbers. */
function fieldsOf(pattern: RegExp, level: string): Mode {
  const fields = Object.entries(pattern.exec(level)?.groups ?? {}).filter(([, text]) => text);
  const typed = (name: string, text: string) =>
    name === "known" || (/^\d+$/.test(text) ? Number(text) : text);
  return Object.fromEntries(fields.map(([name, text]) => [name, typed(name, text)]));
}

const PATTERNS = {
  sudoku: /^(?:(?<grade>beginner|easy|medium|hard|expert|master)|ungraded|(?<technique>[a-z_]+))$/,
  mines: /^(?<width>\d{1,3})x(?<height>\d{1,3})\/(?<mines>\d{1,5}) (?<rule>\S+)(?<known> shared)?$/,
  fifteen: /^(?<width>\d{1,3})x(?<height>\d{1,3})(?: (?<distance>\d{1,6})|(?<known> known))?$/,
  omok: /^(?<kind>[a-z]+)(?::(?<rank>\d{1,3}))?(?: (?<size>\d{1,2}) (?<rule>[a-z]+))?/,
};

const GRAMMARS: Record<string, Grammar> = {
  sudoku: {
    read: (level) => fieldsOf(PATTERNS.sudoku, level),
    write: ({ technique, grade, kind, size }) =>
      words(kind, size && `${size}x${size}`, technique ?? grade ?? "ungraded"),
  },
  mines: {
    read: (level) => fieldsOf(PATTERNS.mines, level),
    write: ({ width, height, mines, rule, known }) =>
      words(`${width}x${height}/${mines}`, rule, known && "shared"),
  },
  fifteen: {
    read: (level) => fieldsOf(PATTERNS.fifteen, level),
    write: ({ width, height, distance, known }) =>
      words(`${width}x${height}`, known ? "known" : distance),
  },
  omok: {
    read: (level) => fieldsOf(PATTERNS.omok, level),
    write: ({ kind = "person", rank, size, rule }) =>
      kind === "puzzle"
        ? `puzzle:${rank}`
        : words(kind === "computer" ? `computer:${rank}` : kind, size, rule),
  },
};

const grammarOf = (game: unknown): Grammar | undefined =>
  Object.entries(GRAMMARS).find(([name]) => name === game)?.[1];

export const modeOfLevel = (game: unknown, level: unknown): Mode =>
  typeof level === "string" ? (grammarOf(game)?.read(level) ?? {}) : {};

export const levelOf = (game: string, mode: Mode): string => grammarOf(game)?.write(mode) ?? "";

/** Every tab gives a room's game the same id, and so they save one game between them. */
export function idOf({ day, room, round }: Origin, unique = randomId()): string {
  if (room !== undefined) return `room:${room}:${round}`;
  return day === undefined ? unique : `daily:${day}/${unique}`;
}

function originOf(id: unknown, mode: Mode): Origin {
  const [, day, room, round] =
    /^(?:daily:([^/]*)\/|room:([^:]+):(\d{1,9})$)/.exec(typeof id === "string" ? id : "") ?? [];
  if (day !== undefined && isDay(day)) return { kind: "daily", day };
  if (room !== undefined) return { kind: "room", room, round: Number(round) };
  return { kind: mode.technique ? "lesson" : mode.known ? "link" : "dealt" };
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Fills in what a Record of release 1 lacks. Whether it is sound is for the engine to say. */
export function upgradeRecord(record: unknown): unknown {
  if (!isObject(record)) return record;
  const { id, game, level, moves, players, assisted } = record;
  const mode = modeOfLevel(game, level);
  if (mode.kind === "computer" && Array.isArray(players) && players[0]) mode.seat = "second";
  const origin = originOf(id, mode);
  const hasOpenCell = game === "mines" && origin.kind !== "dealt";
  const hasLead = hasOpenCell || (origin.kind === "lesson" && assisted);
  return {
    mode,
    start: hasLead && Array.isArray(moves) ? Math.min(moves.length, 1) : 0,
    help: assisted ? [helpOf("unknown")] : [],
    ...record,
    origin: record.origin ?? origin,
  };
}

/** The latest time that a Date can hold. */
export const LAST_TIME = 8.64e15;

const isAmount = (value: unknown): boolean =>
  typeof value === "number" && value >= 0 && value <= LAST_TIME;

/** Checks the fields that every release has. */
export function isEntry(value: unknown): value is Entry {
  if (!isObject(value) || !isObject(value.revision) || !isObject(value.measures)) return false;
  const { id, game, level, status, moves, elapsed, updated, revision, measures } = value;
  return (
    [id, game, level, revision.writer].every((text) => typeof text === "string") &&
    [moves, elapsed, updated, revision.count, ...Object.values(measures)].every(isAmount) &&
    ["playing", "won", "lost", "drawn"].some((known) => known === status)
  );
}

/** A stored game in the present model. Release 1 counted every finished game, so each has a Result. */
export function upgradeGame(stored: Entry, record: unknown): SavedGame & { results: Result[] } {
  if (stored.origin !== undefined) {
    return { entry: stored, record: record as GameRecord, results: [] };
  }
  const { id, game, level, status, elapsed, measures, updated } = stored;
  const assisted = Boolean(stored.assisted);
  const ended = status !== "playing";
  const fields = isObject(record) ? record : {};
  const upgraded = upgradeRecord({ ...fields, id, game, level, assisted, ended }) as GameRecord;
  const { mode, start, help, setup, moves } = upgraded;
  const origin = originOf(id, mode);
  const hasBoard = typeof setup === "string" && (game !== "omok" || mode.kind === "puzzle");
  const facts = { id, game, mode, origin, help, board: hasBoard ? boardOf(game, setup) : null };
  const played = !Array.isArray(moves) || moves.length > start;
  return {
    entry: { ...stored, ...facts, assisted, ended, played, listed: true },
    record: upgraded,
    results: ended ? [{ ...facts, status, reason: null, elapsed, measures, at: updated }] : [],
  };
}
