import { readFileSync } from "node:fs";
import { reference } from "../../tests/support/paths.ts";
import { linesOf } from "../figures.ts";

/** One of the reference lists, a puzzle a line. */
export const puzzleList = (name: string): string[] =>
  readFileSync(reference("sudoku/data", `${name}.txt`), "utf8")
    .trimEnd()
    .split("\n");

/** A file of `count` lines that goes through the puzzles again and again. */
export const repeatedTo = (count: number, puzzles: string[]): Buffer =>
  Buffer.alloc(count * 82, `${puzzles.join("\n")}\n`);

/** `iss` is the puzzle as Interactive Sudoku Solver writes it. */
export type KindPuzzle = { id: string; fpuzzles: Fpuzzles; solution: string; iss: string };
export type Fpuzzles = {
  size: number;
  grid: { value?: number; given?: boolean; region?: number; givenPencilMarks?: number[] }[][];
} & Record<string, unknown>;

/** One of the reference lists of other kinds. */
export const kindList = (name: string): KindPuzzle[] =>
  linesOf(readFileSync(reference("sudoku/variants/data", `${name}.jsonl`))).map((line) =>
    JSON.parse(line),
  );
