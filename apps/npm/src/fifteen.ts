import { commandsOf, type Input, type Seed } from "./commands.ts";

const run = /* @__PURE__ */ commandsOf("fifteen", () => new URL("./fifteen.wasm", import.meta.url));

export type ScrambleOptions = {
  size?: `${number}x${number}`;
  /** Exactly so many moves from the goal. */
  distance?: number;
  seed?: Seed;
};

export type SolveOptions = {
  /** By default none up to 4x4, else 1000. */
  time_ms?: number;
  goal?: "gap-last" | "gap-first";
};

export type Solved = { board: string; optimal: boolean } & (
  | { status: "solved"; moves: string; length: number }
  | { status: "unsolvable"; moves: null; length: null; reason: string }
);

/** Makes a solvable board, such as "1 2 3/4 0 6/7 5 8": by default a uniformly random 4x4. */
export const scramble = (options?: ScrambleOptions): Promise<{ board: string }> =>
  run("scramble", options);

/**
 * Finds the shortest solution up to 4x4, and a short one on larger boards. Without `time_ms`, the
 * first 4x4 takes some seconds more, to build tables.
 */
export const solve = (board: Input, options?: SolveOptions): Promise<Solved> =>
  run("solve", options, board);
