import { readFileSync } from "node:fs";
import { reference } from "../../tests/support/paths.ts";

/** One of the reference lists, a puzzle a line. */
export const puzzleList = (name: string): string[] =>
  readFileSync(reference("sudoku/data", `${name}.txt`), "utf8")
    .trimEnd()
    .split("\n");

/** A file of `count` lines that goes through the puzzles again and again. */
export const repeatedTo = (count: number, puzzles: string[]): Buffer =>
  Buffer.alloc(count * 82, `${puzzles.join("\n")}\n`);
