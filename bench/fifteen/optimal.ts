// Shortest solutions, natively: their lengths, and the search time beside Kociemba's solver.

import { after, goalOf } from "../../tests/support/fifteen.ts";
import { rounded, sum } from "../figures.ts";
import { type Case, referenceCases, requireLengths, startOurs, startSolver } from "./solvers.ts";

function everyBoard(width: number, height: number): Case[] {
  const distances = new Map([[goalOf(width, height), 0]]);
  for (const [board, distance] of distances) {
    for (const move of "UDLR") {
      const next = after(board, move);
      if (next !== undefined && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return [...distances].map(([board, length]) => ({ board, length }));
}

export async function benchExhaustive(): Promise<void> {
  const ours = startOurs();
  for (const [width, height] of [
    [2, 4],
    [4, 2],
    [3, 3],
  ] as const) {
    const cases = everyBoard(width, height);
    requireLengths("Quadrille", cases, await ours.solve(cases.map(({ board }) => board)));
    console.log(`All ${cases.length} boards of ${width}x${height} agree with breadth-first search`);
  }
  ours.stop();
}

export async function benchOptimal(kociemba: string | undefined): Promise<void> {
  console.log("Optimal 4x4 solutions: CPU seconds of search, the best of rounds taken in turn");
  if (!kociemba) console.log("No peer: name its program by --kociemba or QUADRILLE_KOCIEMBA.");
  const ours = startOurs();
  const peer = kociemba ? startSolver(kociemba) : undefined;

  const rows = [];
  for (const [set, rounds] of [
    ["korf100", 5],
    ["antipodes80", 1],
  ] as const) {
    const cases = referenceCases(set);
    const time = async (who: string, solver: typeof peer) => {
      if (!solver) return Number.NaN;
      const timings = await solver.solve(cases.map(({ board }) => board));
      requireLengths(who, cases, timings);
      return sum(timings.map(({ cpu }) => cpu));
    };
    let [native, theirs] = [Infinity, Infinity];
    for (let round = 0; round < rounds; round++) {
      native = Math.min(native, await time("Quadrille", ours));
      theirs = Math.min(theirs, await time("Kociemba's solver", peer));
    }
    rows.push({
      set,
      moves: sum(cases.map(({ length }) => length)),
      native: rounded(native),
      ...(peer && { Kociemba: rounded(theirs), "native/Kociemba": rounded(native / theirs) }),
    });
  }
  ours.stop();
  peer?.stop();
  console.table(rows);
}
