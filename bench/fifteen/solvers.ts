import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { solves } from "../../tests/support/fifteen.ts";
import { program, reference } from "../../tests/support/paths.ts";

export type Case = { board: string; length: number };
export type Timing = { length: number; cpu: number; wall: number };

export function referenceCases(name: string): Case[] {
  const lines = readFileSync(reference("fifteen/data", `${name}.tsv`), "utf8")
    .trim()
    .split("\n");
  return lines.slice(1).map((line) => {
    const [, board = "", length] = line.split("\t");
    return { board, length: Number(length) };
  });
}

export function requireLengths(who: string, cases: Case[], timings: { length: number }[]): void {
  const wrong = cases.find(({ length }, index) => timings[index]?.length !== length);
  if (wrong) throw new Error(`${who} misses the length ${wrong.length} of ${wrong.board}`);
}

/** A running program that answers a board with "LENGTH CPU_SECONDS [WALL_SECONDS MOVES]". */
export function startSolver(path: string, args: string[] = []) {
  const child = spawn(path, args, { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async solve(boards: string[]): Promise<Timing[]> {
      child.stdin.write(`${boards.join("\n")}\n`);
      const timings: Timing[] = [];
      for (const board of boards) {
        const { value, done } = await replies.next();
        if (done) throw new Error(`${path} ended early`);
        const [length, cpu, wall, moves] = value.split(" ");
        if (moves !== undefined && !solves(board, moves)) throw new Error(`${board} is not solved`);
        timings.push({ length: Number(length), cpu: Number(cpu), wall: Number(wall) });
      }
      return timings;
    },
    stop: () => child.stdin.end(),
  };
}

export const startOurs = (...args: string[]) => startSolver(program("fifteen_time_solver"), args);
