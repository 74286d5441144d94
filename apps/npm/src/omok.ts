import { commandsOf, type Input } from "./commands.ts";

const run = /* @__PURE__ */ commandsOf("omok", () => new URL("./omok.wasm", import.meta.url));

export type Rule = "freestyle" | "standard" | "renju" | "korean" | "caro" | "caro-loose";
export type Color = "black" | "white";
export type Result = Color | "open" | "draw";
export type Foul = "double-three" | "double-four" | "overline";

/** By default the file's own, or else freestyle on 15x15. */
export type BoardOptions = { rule?: Rule; size?: number };

export type Judged = {
  /** Points, such as "h8". */
  moves: string[];
  result: Result;
  to_move: Color;
  /** To the side to move, by point. */
  forbidden: Record<string, Foul>;
  winning_line: string[];
  /** If the last move lost by being forbidden. */
  foul: Foul | null;
  size: number;
  rule: Rule;
  /** If the file, and not the board, ends the game. */
  ending: "resignation" | "time" | "agreement" | "result" | null;
};

export type AnalyzeOptions = BoardOptions & {
  /** 1000 by default. */
  time_ms?: number;
  /** In place of a time, for the same answer on every machine. */
  nodes?: number;
  lines?: number;
};

/** `chance` is Black's, and `win_in` is negative for a loss. */
export type Line = {
  move: string;
  score: number;
  line: string[];
  chance: number;
  win_in: number | null;
};

export type Analysis = {
  /** For the side to move: 200 is a 73% chance, and a win in n plies is 30000 - n. */
  score: number;
  line: string[];
  /** True only when proven against every defence. */
  forced_win: boolean;
} & (
  | { best: string; to_move: Color; depth: number; nodes: number; lines: Line[] }
  | { best: null; result: Result }
);

/** Says who has won, who is to move and what is forbidden. A game may be as short as "h8i9h9". */
export const judge = (game: Input, options?: BoardOptions): Promise<Judged> =>
  run("judge", options, game);

/** Finds the best moves in a game's last position, and proves forced wins. */
export const analyze = (game: Input, options?: AnalyzeOptions): Promise<Analysis> =>
  run("analyze", options, game);

export const convert = (
  game: Input,
  options: BoardOptions & { to: "sgf" | "psq" | "text" | "moves" },
): Promise<{ text: string }> => run("convert", options, game);
