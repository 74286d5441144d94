// Solving other kinds with proof of uniqueness, set-up included: natively, in WebAssembly, and by
// Interactive Sudoku Solver (ISS).

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { program } from "../../tests/support/paths.ts";
import { linesOf, mean, rounded } from "../figures.ts";
import { type KindPuzzle, kindList } from "./puzzles.ts";
import { loadTimedModule } from "./timed-module.ts";

const LISTS = [
  "setters-cc-by",
  "sudokusolver-tests",
  "sudokupad-tests",
  "iss-examples",
  "hard-killers",
  "solo-ids",
];
/** A puzzle that takes less is timed several times, which also warms the JavaScript engine up. */
const SHORT_MS = 100;
const ROUNDS = 4;

/** Gives the milliseconds for each puzzle. */
type Solver = (puzzles: KindPuzzle[]) => number[];

const native: Solver = (puzzles) => {
  const input = puzzles
    .map(({ fpuzzles, solution }) => `${JSON.stringify(fpuzzles)}\n${solution}\n`)
    .join("");
  return linesOf(execFileSync(program("sudoku_time_kinds"), { input })).map(Number);
};

/** By the clock, since a thread's CPU time is counted too coarsely for one puzzle. */
function elapsedMs(id: string, provesUnique: () => unknown): number {
  const start = performance.now();
  if (!provesUnique()) throw new Error(`${id} was not proved unique`);
  return performance.now() - start;
}

function inWasm(): Solver {
  const { wasm, put } = loadTimedModule();
  const putText = (text: string) => put(Buffer.from(`${text}\0`));
  return (puzzles) =>
    puzzles.map(({ id, fpuzzles, solution }) => {
      const addresses = [putText(JSON.stringify(fpuzzles)), putText(solution)] as const;
      return elapsedMs(id, () => wasm.solves_to(...addresses));
    });
}

async function byIss(folder: string): Promise<Solver> {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const { SudokuBuilder } = await import(resolve(folder, "js/solver/sudoku_builder.js"));
  const { SudokuParser } = await import(resolve(folder, "js/sudoku_parser.js"));
  return (puzzles) =>
    puzzles.map(({ id, iss }) =>
      elapsedMs(
        id,
        () => SudokuBuilder.build(SudokuParser.parseString(iss)).countSolutions(2) === 1,
      ),
    );
}

function bestTimes(solver: Solver, puzzles: KindPuzzle[]): Map<KindPuzzle, number> {
  const best = new Map(puzzles.map((puzzle) => [puzzle, 0]));
  for (let round = 0; round < ROUNDS; round++) {
    const short = puzzles.filter((puzzle) => (best.get(puzzle) ?? 0) < SHORT_MS);
    const times = solver(short);
    for (const [index, puzzle] of short.entries()) {
      best.set(puzzle, Math.min(best.get(puzzle) || Infinity, times[index] ?? Number.NaN));
    }
  }
  return best;
}

/** `iss` is a checkout of Interactive Sudoku Solver. */
export async function benchKinds(iss: string | undefined): Promise<void> {
  console.log("Solving other kinds with proof of uniqueness: geometric means of milliseconds");
  if (!iss) console.log("No ISS: name its folder by --iss or QUADRILLE_ISS.");
  const sets = new Map(LISTS.map((name) => [name, kindList(name)]));
  const all = [...sets.values()].flat();
  const ours = bestTimes(native, all);
  const wasm = bestTimes(inWasm(), all);
  const peer = iss && bestTimes(await byIss(iss), all);

  const killers = Map.groupBy(sets.get("hard-killers") ?? [], ({ id }) => id.replace(/-?\d+$/, ""));
  const rows = [...sets, ...killers, ["all", all] as const].map(([set, puzzles]) => {
    const typical = (times: Map<KindPuzzle, number>) =>
      Math.exp(mean(puzzles.map((puzzle) => Math.log(times.get(puzzle) ?? Number.NaN))));
    return {
      set,
      puzzles: puzzles.length,
      native: rounded(typical(ours)),
      wasm: rounded(typical(wasm)),
      ...(peer && {
        ISS: rounded(typical(peer)),
        "ISS/native": rounded(typical(peer) / typical(ours)),
        "ISS/wasm": rounded(typical(peer) / typical(wasm)),
      }),
    };
  });
  console.table(rows);
}
