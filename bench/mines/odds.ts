// Exact odds for the reference positions: how close they are, and how long they take.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { quadrille } from "../../tests/support/cli.ts";
import { hasReference, reference } from "../../tests/support/paths.ts";
import { linesOf, mean, rounded } from "../figures.ts";
import { measureNatively } from "./native.ts";

const ROUNDS = 3;

type Position = { kind: string; mines: number; rows: string[]; probability: (number | null)[][] };

const asMineFile = ({ mines, rows }: Position) =>
  `${rows[0]?.length}x${rows.length}x${mines}\n${rows.join("\n")}\n`;

function largestGap(positions: Position[]): number {
  const answers = quadrille(
    ["mines", "analyze", "--json"],
    positions.map(asMineFile).join(""),
  ).json();
  const gaps = positions.map(({ probability }, index) => {
    const ours: (number | null)[] = answers[index].probability.flat();
    return Math.max(
      ...probability.flat().map((chance, cell) => Math.abs((chance ?? -1) - (ours[cell] ?? -1))),
    );
  });
  return Math.max(...gaps);
}

/**
 * `peer` reads "MINES ROW ROW ..." lines, and prints for each of its engines a name and the CPU
 * seconds that all the lines took. Its faster engine counts.
 */
function peerSeconds(peer: string, positions: Position[]): number {
  const input = positions.map(({ mines, rows }) => `${mines} ${rows.join(" ")}\n`).join("");
  const engines = linesOf(execFileSync(peer, { input }));
  return Math.min(...engines.map((line) => Number(line.split(" ")[1]))) / positions.length;
}

function measure(name: string, positions: Position[], peer: string | undefined) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const lines = measureNatively(["odds"], positions.map(asMineFile).join(""));
    const seconds = lines.map(([time]) => Number(time));
    return {
      mean: mean(seconds),
      slowest: Math.max(...seconds),
      exact: lines.filter(([, isExact]) => isExact === 1).length,
      peer: peer ? peerSeconds(peer, positions) : Number.NaN,
    };
  });
  const best = (field: "mean" | "slowest" | "peer") =>
    rounded(1000 * Math.min(...rounds.map((round) => round[field])));
  return {
    positions: name,
    exact: `${rounds[0]?.exact} of ${positions.length}`,
    "largest gap": rounded(largestGap(positions)),
    "mean (ms)": best("mean"),
    "slowest (ms)": best("slowest"),
    "ms-toollib mean (ms)": peer ? best("peer") : "-",
  };
}

export function benchOdds(peer: string | undefined): void {
  if (!hasReference) {
    console.log(`No odds were measured: the positions are not at ${reference()}.`);
    return;
  }
  if (!peer) console.log("ms-toollib is not measured: name its timing program with --ms-toollib.");
  const all: Position[] = linesOf(readFileSync(reference("mines/data/positions.jsonl"))).map(
    (line) => JSON.parse(line),
  );
  const isScattered = ({ kind }: Position) => kind === "scattered";
  console.table([
    measure(
      "play and guess",
      all.filter((position) => !isScattered(position)),
      peer,
    ),
    measure("scattered", all.filter(isScattered), undefined),
  ]);
}
