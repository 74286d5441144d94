import { commandsOf, type Input, type Seed } from "./commands.ts";

const run = /* @__PURE__ */ commandsOf("mines", () => new URL("./mines.wasm", import.meta.url));

/** From 0 at the top left. */
export type Cell = [column: number, row: number];
export type Logic = "easy" | "medium" | "hard" | "evil";

type Size = { width: number; height: number; mines: number };

export type GenerateOptions = Partial<Size> & {
  start?: Cell;
  /** Only a board that reasoning alone clears from the start. */
  no_guess?: boolean;
  /** Only a no-guess board of this grade. */
  logic?: Logic;
  seed?: Seed;
};

export type Board = Size & {
  /** With "*" for a mine. */
  rows: string[];
  start: Cell;
  /** 3BV: the fewest left clicks that clear it. */
  bbbv: number;
  logic?: Logic | null;
  unbiased?: boolean;
};

export type Guess = {
  move: number;
  cell: Cell;
  probability: number;
  needless: boolean;
  safe: Cell | null;
};

export type ReplayStats = {
  status: "playing" | "won" | "lost";
  /** In seconds. */
  time: number;
  solved: number;
  clicks: number;
  left: number;
  right: number;
  chords: number;
  wasted: number;
  efficiency: number;
  guesses: Guess[];
  exact: boolean;
};

/** A position has no layout to measure, and so has nulls. */
export type Stats = Size &
  Partial<ReplayStats> & {
    bbbv: number | null;
    openings: number | null;
    islands: number | null;
    logic?: Logic | null;
    logic_exact?: false;
  };

export type Analysis = {
  /** Rows of chances of a mine, null where a cell is open. */
  probability: (number | null)[][];
  exact: boolean;
  safe: Cell[];
  best: Cell | null;
};

export type AutoplayOptions = {
  preset?: "beginner" | "intermediate" | "expert";
  first_click?: "classic" | "modern";
  games?: number;
  seed?: Seed;
};

export type Score = {
  games: number;
  wins: number;
  rate: number;
  interval: [number, number];
  guesses: number;
};

/** Lays mines around a safe start: by default 99 on 30x16, started in the middle. */
export const generate = (options?: GenerateOptions): Promise<Board> => run("generate", options);

/** Measures a board, a position or a replay. */
export const stats = (file: Input): Promise<Stats> => run("stats", {}, file);

/** Gives the chance of a mine in every covered cell, and the best one to open. */
export const analyze = (position: Input): Promise<Analysis> => run("analyze", {}, position);

/** MBF, which is binary, comes as `base64`, and the others as `text`. */
export const convert = (
  file: Input,
  options: { to: "mbf" | "mine" | "grid" },
): Promise<{ text?: string; base64?: string }> => run("convert", options, file);

/** Lets the engine play random boards, and counts its wins. */
export const autoplay = (options?: AutoplayOptions): Promise<Score> => run("autoplay", options);
