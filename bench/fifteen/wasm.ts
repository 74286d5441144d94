// The site's own module under Node: optimal hints on Korf's boards, beside dphdmn's solver.

import { createRequire } from "node:module";
import { resolve } from "node:path";
import { loadWasm } from "../../tests/support/engines.ts";
import { percentile, rounded, sum } from "../figures.ts";
import { type Case, referenceCases, requireLengths } from "./solvers.ts";

const COLD_STARTS = 10;
const ONE_MOVE_LEFT = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";

type Timed = { length: number; cpu: number };
type Engine = Awaited<ReturnType<typeof loadWasm>>;
type Emscripten = {
  onRuntimeInitialized(): void;
  cwrap(name: string, result: string, params?: string[]): (text?: string) => string;
};

/** Of all threads, so that compiling counts too. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function timed(solve: () => number): Timed {
  const start = cpuSeconds();
  return { length: solve(), cpu: cpuSeconds() - start };
}

function hint(engine: Engine, setup: string): number {
  const params = { setup, moves: [], time_ms: 2000 };
  const { remaining, proven } = engine<{ remaining: number; proven: boolean }>(
    "fifteen.hint",
    params,
  );
  if (!proven) throw new Error(`${setup} was not proven in time; is the machine busy?`);
  return remaining;
}

async function loadPeer(folder: string): Promise<(board: string) => number> {
  // Its loader predates Node's fetch, and would take it for a browser's.
  const { fetch } = globalThis;
  Reflect.deleteProperty(globalThis, "fetch");
  const peer: Emscripten = createRequire(import.meta.url)(resolve(folder, "solver3.js"));
  await new Promise<void>((ready) => {
    peer.onRuntimeInitialized = ready;
  });
  globalThis.fetch = fetch;
  peer.cwrap("init", "void")();
  const solve = peer.cwrap("solveScramble", "string", ["string"]);
  return (board) => `${solve(board)}\n`.indexOf("\n");
}

/** It is slow, so it gets the boards in order until its time is used up. */
async function comparePeer(folder: string, seconds: number, cases: Case[], ours: Timed[]) {
  const solve = await loadPeer(folder);
  const theirs: Timed[] = [];
  const total = (timings: Timed[]) => sum(timings.slice(0, theirs.length).map(({ cpu }) => cpu));
  for (const { board } of cases) {
    if (total(theirs) < seconds) theirs.push(timed(() => solve(board)));
  }
  requireLengths("dphdmn's solver", cases.slice(0, theirs.length), theirs);
  console.log(
    `The first ${theirs.length} boards: ${rounded(total(ours))} s, and dphdmn's ${rounded(total(theirs))} s,`,
    `${rounded(total(theirs) / total(ours))} times as long`,
  );
}

export async function benchWasm(dphdmn: string | undefined, peerSeconds: number): Promise<void> {
  console.log("Optimal hints in WebAssembly, each for a new board of Korf's, in CPU time");
  const cases = referenceCases("korf100");
  const memoryBefore = process.memoryUsage().external;
  const engine = await loadWasm("fifteen");
  hint(engine, ONE_MOVE_LEFT); // Builds the tables.
  const warm = cases.map(({ board }) => timed(() => hint(engine, board)));
  requireLengths("Quadrille", cases, warm);
  const megabytes = (process.memoryUsage().external - memoryBefore) / 1e6;

  const cold: number[] = [];
  for (const { board } of cases.slice(0, COLD_STARTS)) {
    const start = cpuSeconds();
    hint(await loadWasm("fifteen"), board);
    cold.push(cpuSeconds() - start);
  }

  const times = warm.map(({ cpu }) => 1000 * cpu);
  const milliseconds = (share: number) => rounded(percentile(times, share));
  console.table({
    "slowest first hint from cold, s": rounded(Math.max(...cold)),
    "later hints, median, ms": milliseconds(0.5),
    "later hints, 95th percentile, ms": milliseconds(0.95),
    "later hints, slowest, ms": milliseconds(1),
    "all 100, s": rounded(sum(times) / 1000),
    "memory, MB": rounded(megabytes),
  });
  if (dphdmn) await comparePeer(dphdmn, peerSeconds, cases, warm);
  else console.log("No peer: name its checkout by --dphdmn or QUADRILLE_DPHDMN.");
}
