import type { Engine } from "../../engine/engine.ts";
import type { GameRecord, Mode, Origin } from "../../engine/protocol.ts";
import type { Scoring } from "../progress/scoring.ts";
import { isObject } from "../storage/released.ts";
import type { Text } from "../ui/messages.ts";
import type { GameTypes, OpenGame } from "./open-game.ts";
import type { Deal } from "./records.ts";
import type { Mark } from "./replay-controller.ts";

/** What the shell must know of a game to deal it, run it and count it. It needs no screen. */
export type GameRules<G extends GameTypes> = Scoring & {
  /** The mode that the player chose last. */
  preferredMode(): Mode;
  /** A new game of `mode`, with a default for each field that it lacks. It follows `after`. */
  deal(
    engine: Engine<G>,
    mode: Mode,
    signal?: AbortSignal,
    after?: OpenGame<G>,
  ): Deal | Promise<Deal>;
  /** Fetches what a stored or linked setup needs beyond a first board. A deal sees to its own. */
  prepare?(setup: string, engine: Engine<G>): Promise<unknown> | undefined;
  /** The game of the very first visit, if it is a special one. */
  firstDeal?: Deal;
  /** The fields of the mode that the board itself shows, such as its size. */
  modeOnBoard?(game: OpenGame<G>): Mode;
  /** Those that take a search, which a linked board does not wait for. */
  modeBySearch?(game: OpenGame<G>, engine: Engine<G>): Promise<Mode | undefined>;
  /** The game that a link's fragment names, if it is of this game's own kind. */
  fromLink?(fragment: URLSearchParams, engine: Engine<G>): Deal | undefined | Promise<Deal>;
  /** What Restart changes, besides going back to the start. */
  restart?(game: OpenGame<G>): Partial<Deal>;

  /** False where the setup is no particular board yet. Help belongs to a board that is one. */
  hasBoard?(game: OpenGame<G>): boolean;
  /** Whether one who has seen a board's end knows too much to play it unassisted. */
  hidesAnswer?: boolean;
  /** Whether the clock may run yet. By default it waits for the first move. */
  hasStarted?(game: OpenGame<G>): boolean;
  /** The player's seat. None where the player has them all. */
  seatOf?(game: OpenGame<G>): number | undefined;
  /** Whether a move must wait for more than the turn, as for a server. */
  isWaiting?(): boolean;
  /** False for a board that is only studied. */
  hasResult?(game: OpenGame<G>): boolean;
  /** On such a board no end is shown, and Restart only goes back to the start. */
  isOpenEnded?(game: OpenGame<G>): boolean;
  /** Whether this move ends the game without solving it. */
  givesUp?(move: string): boolean;
  /** Figures to keep with a Result. */
  measures?(game: OpenGame<G>, engine: Engine<G>): Record<string, number>;
  /** What the player should hear before leaving the game on the board, if anything. */
  leaveWarning?(): Text | undefined;

  /** The turning points of a game, as they are found. */
  review?(record: GameRecord, engine: Engine<G>, signal: AbortSignal): AsyncIterable<Mark<G>>;
};

/** Before a record that may be anything is opened. */
export async function prepareFor<G extends GameTypes>(
  record: unknown,
  rules: GameRules<G>,
  engine: Engine<G>,
): Promise<void> {
  if (isObject(record) && typeof record.setup === "string")
    await rules.prepare?.(record.setup, engine);
}

/** A server keeps such a game. The shell mirrors it, and offers no undo, restart, pause or help. */
export const roomFragment = ({ kind, room }: Origin): string | undefined =>
  room === undefined || kind === "race" ? undefined : `room=${room}`;
