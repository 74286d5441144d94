// Solving with proof of uniqueness on one thread: natively, in WebAssembly, and by tdoku.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { program } from "../../tests/support/paths.ts";
import { rounded } from "../figures.ts";
import { puzzleList, repeatedTo } from "./puzzles.ts";
import { cpuMs, loadTimedModule } from "./timed-module.ts";

const SETS = ["easy", "clue17", "top1465", "hardest1106", "hardest11plus"];
const ROUNDS = 3;
const SHORT_LIST_PASSES = 10;
const SHORT_LIST = 10_000;

/** Gives a function that times one pass over the lines, in CPU seconds. */
function wasmTimer(lines: Buffer, count: number): () => number {
  const { wasm, put } = loadTimedModule();
  const address = put(lines);
  return () => cpuMs(() => wasm.solve_all(address, count) === count) / 1000;
}

/** Thousands of puzzles a second, each solver at its best of several rounds taken in turn. */
function measure(set: string, tdoku: string | undefined) {
  const puzzles = puzzleList(set);
  const count = puzzles.length * (puzzles.length < SHORT_LIST ? SHORT_LIST_PASSES : 1);
  const input = repeatedTo(count, puzzles);
  const timeWasm = wasmTimer(input, count);

  const rounds = Array.from({ length: ROUNDS }, () => {
    const output = execFileSync(program("sudoku_time_solvers"), tdoku ? [tdoku] : [], { input });
    const [native = Number.NaN, peer = Number.NaN] = output
      .toString()
      .trim()
      .split("\n")
      .map(Number);
    return { native, peer, wasm: timeWasm() };
  });
  const rate = (who: "native" | "peer" | "wasm") =>
    count / 1000 / Math.min(...rounds.map((round) => round[who]));
  return { set, native: rate("native"), peer: rate("peer"), wasm: rate("wasm") };
}

export function benchSolver(tdoku: string | undefined): void {
  console.log("Solving with proof of uniqueness, in thousands of puzzles a CPU second");
  if (!tdoku) console.log("No tdoku: name its shared library by --tdoku or QUADRILLE_TDOKU.");

  const results = SETS.map((set) => measure(set, tdoku && resolve(tdoku)));
  const rows = results.map(({ set, native, peer, wasm }) => ({
    set,
    native: rounded(native),
    ...(tdoku && { tdoku: rounded(peer), "native/tdoku": rounded(native / peer) }),
    wasm: rounded(wasm),
    "wasm/native": rounded(wasm / native),
  }));
  console.table(rows);

  if (!tdoku) return;
  const product = results.reduce((total, { native, peer }) => (total * native) / peer, 1);
  console.log(`Geometric mean: ${rounded(product ** (1 / SETS.length))} times tdoku`);
}
