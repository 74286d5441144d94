import type { Random } from "../random.ts";

export type Position = { setup: string; moves: string[] };
export type Status = "playing" | "won" | "lost";

/** As much of one game as a player knows. Setups and moves are written as in docs/formats.md. */
export type Rules = {
  id: string;
  /** The player's settings, chosen so that dealt games are short. */
  settings: Record<string, unknown>;

  /** A sign for each cell, in reading order. */
  cells(position: Position): string[];
  /** The same signs, from what a screen reader says of the cells. */
  readCells(labels: string[]): string[];
  status(position: Position): Status;
  /** The setup of a board that has just been dealt, from its labels. */
  readSetup(labels: string[]): string;

  /** A move toward a win, if the player knows one. */
  goodMove(position: Position, random: Random): string | undefined;
  anyMove(position: Position, random: Random): string;
  /** The cell to focus, and the keys to press there. */
  keysFor(move: string, setup: string): { cell: number; keys: string[] };

  /** A board that ends in few moves. */
  smallBoard(random: Random): string;
  fragmentFor(setup: string): string;

  /** Whether the end is dozens of moves away. */
  isLong?(position: Position): boolean;
  /** The moves that a board comes with. */
  opening?(setup: string): string[];
  /** Whether the setup is only completed by the first move. */
  isUndealt?(setup: string): boolean;
  /** Whether the board has no answer to give away. */
  isEmpty?(setup: string): boolean;
  /** Whether the computer would reply, which the model cannot foretell. */
  hasOpponent?(setup: string): boolean;
  /** The move that the Solve button makes. */
  solvingMove?(setup: string): string;
  /** What Restart makes of a board that has been seen. */
  restart?: "assisted" | "practice";
};

export const upTo = (count: number): number[] => [...Array(count).keys()];

/** From labels that begin "Row 2, column 5". */
export const widthOf = (labels: string[]): number =>
  labels.filter((label) => label.startsWith("Row 1,")).length;
