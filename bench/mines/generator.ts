// No-guess boards: `quadrille mines generate` beside Simon Tatham's `sgt-mines --generate`.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { program } from "../../tests/support/paths.ts";
import { LOGICS } from "../../web/games/mines/logics.ts";
import { linesOf, mean, rounded, sum } from "../figures.ts";

const CASES = [
  { width: 30, height: 16, mines: 99, boards: 300 },
  { width: 30, height: 16, mines: 130, boards: 300 },
  { width: 30, height: 16, mines: 170, boards: 100 },
  { width: 100, height: 100, mines: 2000, boards: 30 },
];

/** Runs a program under the shell's `time`, since Node does not tell a child's CPU time. */
function timed(command: string, args: string[]) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", command, ...args], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  const userAndSystem = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { lines: linesOf(stdout), milliseconds: 1000 * sum(userAndSystem) };
}

function measure(
  { width, height, mines, boards }: (typeof CASES)[number],
  peer: string | undefined,
) {
  const command = `mines generate --width ${width} --height ${height} --mines ${mines} --count ${boards} --seed 1 --threads 1 --json`;
  const run = (options: string) => timed(program("quadrille"), `${command}${options}`.split(" "));
  const meanBbbv = (lines: string[]) =>
    Math.round(mean(lines.map((line) => JSON.parse(line).bbbv)));
  const ours = run(" --no-guess");
  const theirs = peer && timed(peer, ["--generate", `${boards}`, `${width}x${height}n${mines}`]);
  return {
    board: `${width}x${height}/${mines}`,
    "ms a board": rounded(ours.milliseconds / boards),
    "sgt-mines": theirs ? rounded(theirs.milliseconds / boards) : "-",
    "times as fast": theirs ? rounded(theirs.milliseconds / ours.milliseconds) : "-",
    "mean 3BV": meanBbbv(ours.lines),
    "of classic boards": meanBbbv(run("").lines),
  };
}

const LEVELS = [
  { width: 9, height: 9, mines: 10 },
  { width: 16, height: 16, mines: 40 },
  { width: 30, height: 16, mines: 99 },
  { width: 30, height: 20, mines: 130 },
];
const DRAWN = 50_000;
const DEALT = 50;

/** Each grade's share of classic boards, and the time that a board of it takes. */
function measureGrades({ width, height, mines }: (typeof LEVELS)[number]) {
  const command = `mines generate --width ${width} --height ${height} --mines ${mines} --seed 1 --threads 1 --json`;
  const run = (options: string) => timed(program("quadrille"), `${command} ${options}`.split(" "));
  const input = run(`--count ${DRAWN}`).lines.join("\n");
  const stats = execFileSync(program("quadrille"), ["mines", "stats", "--json", "--threads", "1"], {
    input,
    maxBuffer: 1 << 28,
  });
  const drawn = linesOf(stats).map((line) => JSON.parse(line).logic);
  const figures = LOGICS.map((logic) => {
    const share = (100 * drawn.filter((found) => found === logic).length) / DRAWN;
    const { milliseconds } = run(`--count ${DEALT} --logic ${logic}`);
    return [logic, `${rounded(share)}%, ${rounded(milliseconds / DEALT)} ms`];
  });
  return { board: `${width}x${height}/${mines}`, ...Object.fromEntries(figures) };
}

export const benchGrades = (): void => console.table(LEVELS.map(measureGrades));

export function benchGenerator(peer: string): void {
  const hasPeer = existsSync(peer);
  if (!hasPeer) console.log(`sgt-mines is not measured: it is not at ${peer}. See --sgt-mines.`);
  console.table(CASES.map((board) => measure(board, hasPeer ? peer : undefined)));
}
