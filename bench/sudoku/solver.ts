// Solving with proof of uniqueness on one thread: natively, in WebAssembly, and by tdoku.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { program, root } from "../../tests/support/paths.ts";
import { rounded } from "../figures.ts";
import { puzzleList, repeatedTo } from "./puzzles.ts";

const SETS = ["easy", "clue17", "top1465", "hardest1106", "hardest11plus"];
const ROUNDS = 3;
const SHORT_LIST_PASSES = 10;
const SHORT_LIST = 10_000;

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  solve_all(lines: number, count: number): number;
};

/** Gives a function that times one pass over the lines, in CPU seconds. */
function wasmTimer(lines: Buffer, count: number): () => number {
  const bytes = readFileSync(resolve(root, "build/wasm/bin/sudoku_solve_all.wasm"));
  const unused = new Proxy({}, { get: () => () => 0 });
  const imports = { wasi_snapshot_preview1: unused, env: unused };
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports as Exports;
  wasm._initialize();
  const address = wasm.malloc(lines.length);
  new Uint8Array(wasm.memory.buffer, address).set(lines);

  return () => {
    const start = process.threadCpuUsage();
    if (wasm.solve_all(address, count) !== count) throw new Error("a puzzle was not proved unique");
    const { user, system } = process.threadCpuUsage(start);
    return (user + system) / 1e6;
  };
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
