// How many of the setters' puzzles are explained to the end in time, beside lisudoku.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { program } from "../../tests/support/paths.ts";
import { spread } from "../figures.ts";
import { constraintsOf } from "./lisudoku.ts";
import { type KindPuzzle, kindList } from "./puzzles.ts";

const LIMIT_MS = 10_000;

/** The time taken by a program that answers with the grid that its steps reach, if that is the solution. */
function explainedIn(
  file: string,
  args: string[],
  { id, fpuzzles, solution }: KindPuzzle,
): number | undefined {
  const start = performance.now();
  const options = {
    input: JSON.stringify(fpuzzles),
    timeout: LIMIT_MS,
    maxBuffer: 1 << 30,
    encoding: "utf8",
  } as const;
  const { stdout, error } = spawnSync(file, args, options);
  const ms = performance.now() - start;
  if (error) return undefined;
  const reached = JSON.parse(stdout || "{}").solution;
  if (!reached) console.log(`${file} gave no grid for ${id}`);
  return reached === solution ? ms : undefined;
}

/** `lisudoku` is the folder of its package, lisudoku-solver. */
export function benchSetters(lisudoku: string | undefined): void {
  console.log(`Setters' puzzles explained to the end within ${LIMIT_MS / 1000} s each`);
  const puzzles = kindList("setters-cc-by");
  const times = puzzles.map((puzzle) =>
    explainedIn(program("quadrille"), ["sudoku", "explain", "--threads", "1", "--json"], puzzle),
  );
  const explained = puzzles.filter((_, index) => times[index] !== undefined);
  console.log(
    `  ${explained.length} of ${puzzles.length}: ${spread(times.filter((ms) => ms !== undefined))}`,
  );
  if (!lisudoku) {
    console.log("No lisudoku: name its package's folder by --lisudoku or QUADRILLE_LISUDOKU.");
    return;
  }

  const readable = puzzles.filter(({ fpuzzles }) => constraintsOf(fpuzzles));
  const args = [join(import.meta.dirname, "lisudoku.ts"), lisudoku];
  const theirs = readable.filter((puzzle) => explainedIn(process.execPath, args, puzzle));
  const ours = readable.filter((puzzle) => explained.includes(puzzle));
  console.log(
    `  of the ${readable.length} that lisudoku reads: ours ${ours.length}, lisudoku ${theirs.length}`,
  );
}
