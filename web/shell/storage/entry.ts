import type { GameRecord, Help, Mode, Origin, Status } from "../../engine/protocol.ts";
import type { Revision } from "./revision.ts";

/** What lists need of a saved game, without reading its moves. */
export type Entry = {
  id: string;
  game: string;
  level: string;
  mode: Mode;
  origin: Origin;
  /** Null where games have nothing but their rules in common, as on Omok's empty board. */
  board: string | null;
  status: Status;
  /** Why it is over: the engine's reason, or GIVEN_UP. */
  reason?: string | null;
  /** Where the Record names any. */
  players?: string[];
  moves: number;
  elapsed: number;
  help: Help[];
  assisted: boolean;
  ended: boolean;
  /** The game's own figures for a finished game, such as 3BV. */
  measures: Record<string, number>;
  /** Whether the player has done anything in it. */
  played: boolean;
  /** False for an untouched board that the site supplied, and can supply again. */
  listed: boolean;
  /** When the player deleted it. */
  deleted?: number;
  updated: number;
  revision: Revision;
};

export type SavedGame = { entry: Entry; record: GameRecord };

/** How a game first ended. Once stored it is never changed or removed. */
export type Result = Pick<
  Entry,
  "id" | "game" | "mode" | "origin" | "board" | "elapsed" | "help" | "measures"
> & {
  status: Exclude<Status, "playing">;
  reason: string | null;
  at: number;
  /** A win after the game had ended otherwise. It solves a day, and enters no statistics. */
  late?: boolean;
};

export const GIVEN_UP = "given-up";

export const isAssisted = ({ help }: Result): boolean => help.length > 0;

export const isSolved = ({ status, reason }: Result): boolean =>
  status === "won" && reason !== GIVEN_UP;

export const isFinished = ({ status }: Entry): boolean => status !== "playing";

export const isInProgress = (entry?: Entry): boolean =>
  entry?.played === true && !entry.deleted && !isFinished(entry);

/** Copies of one game share their Result. */
export const resultIdOf = ({ id, origin }: Pick<Entry, "id" | "origin">): string =>
  origin.original ?? id;

/** The same for each way to write a setup: a link has commas, and a blank is "." or "0". */
export const boardOf = (game: string, setup: string): string =>
  `${game} ${setup.trim().toLowerCase()}`.replaceAll(".", "0").replace(/[\s,]+/g, " ");

/** Not crypto.randomUUID, which plain HTTP on a home network does not have. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
