// `quadrille sudoku solve` on a file of a million puzzles: its memory, and what a second thread adds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "../../tests/support/paths.ts";
import { puzzleList, repeatedTo } from "./puzzles.ts";

const PUZZLES = 1_000_000;
const ROUNDS = 3;

type Run = { seconds: number; megabytes: number };

async function peakMegabytes(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1000;
}

async function solveFile(file: string, threads: number): Promise<Run> {
  const start = performance.now();
  const args = ["sudoku", "solve", "--threads", `${threads}`, file];
  const child = spawn(program("quadrille"), args, { stdio: ["ignore", "ignore", "inherit"] });
  let megabytes = 0;
  const watch = setInterval(async () => {
    megabytes = Math.max(await peakMegabytes(child.pid), megabytes);
  }, 50);
  const [status] = await once(child, "exit");
  clearInterval(watch);
  if (status !== 0) throw new Error(`quadrille ended with status ${status}`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

async function measure(set: string, file: string) {
  writeFileSync(file, repeatedTo(PUZZLES, puzzleList(set)));
  const one: Run[] = [];
  const two: Run[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    one.push(await solveFile(file, 1));
    two.push(await solveFile(file, 2));
  }
  const best = (runs: Run[]) => Math.min(...runs.map((run) => run.seconds));
  return {
    set,
    "1 thread (s)": Number(best(one).toFixed(2)),
    "2 threads (s)": Number(best(two).toFixed(2)),
    speedup: Number((best(one) / best(two)).toFixed(2)),
    "peak (MB)": Math.ceil(Math.max(...[...one, ...two].map((run) => run.megabytes))),
  };
}

export async function benchBatch(): Promise<void> {
  console.log("A file of 1,000,000 puzzles, in wall time: this needs two idle cores");
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  try {
    const file = join(folder, "puzzles.txt");
    console.table([await measure("easy", file), await measure("top1465", file)]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
