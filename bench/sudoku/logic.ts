// Rating, explaining and generating on one thread, and what a player waits for in WebAssembly.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadWasm } from "../../tests/support/engines.ts";
import { program, reference } from "../../tests/support/paths.ts";
import { SIZES } from "../../web/games/sudoku/names.ts";
import { mean, percentile, rounded } from "../figures.ts";
import { puzzleList } from "./puzzles.ts";

const GRADES = ["easy", "medium", "hard", "expert", "master"];

const everyNth = <T>(items: T[], n: number): T[] => items.filter((_, index) => index % n === 0);
const zip = (a: number[], b: number[]) =>
  a.map((value, index) => [value, b[index] ?? Number.NaN] as const);

/** The CPU time of all finished child processes, which Linux counts in hundredths of a second. */
function childrenMs(): number {
  const fields = readFileSync("/proc/self/stat", "utf8")
    .replace(/^.*\) /, "")
    .split(" ");
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

/** Runs a program that answers with a line a puzzle, and gives its CPU time for each. */
function timeLines(file: string, args: string[], input: string[] = []) {
  const before = childrenMs();
  const options = { input: input.join("\n"), encoding: "utf8", maxBuffer: 1 << 30 } as const;
  const lines = execFileSync(file, args, options).trim().split("\n");
  if (lines.length < input.length) throw new Error(`${file} did not answer every puzzle`);
  return { lines, ms: (childrenMs() - before) / lines.length };
}

const ours = (args: string[], input?: string[]) =>
  timeLines(program("quadrille"), ["sudoku", ...args, "--threads", "1", "--json"], input);

/** Equal values share the mean of their ranks. */
function ranks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function spearman(first: number[], second: number[]): number {
  const centered = (values: number[]) =>
    ranks(values).map((rank) => rank - (values.length - 1) / 2);
  const [a, b] = [centered(first), centered(second)];
  const product = (x: number[], y: number[]) => mean(zip(x, y).map(([one, other]) => one * other));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

function ratedPuzzles(name: string, stride: number) {
  const [, ...rows] = readFileSync(reference("sudoku/data", name), "utf8").trimEnd().split("\n");
  const fields = everyNth(rows, stride).map((row) => row.split("\t"));
  return {
    puzzles: fields.map(([puzzle = ""]) => puzzle),
    ratings: fields.map(([, r]) => Number(r)),
  };
}

function compareRatings(puzzles: string[], theirs: number[]) {
  const { lines, ms } = ours(["rate"], puzzles);
  const ratings: number[] = lines.map((line) => JSON.parse(line).rating);
  const gaps = zip(ratings, theirs).map(([our, their]) => Math.round(Math.abs(our - their) * 10));
  const percent = (some: number[], most: number) =>
    rounded(100 * mean(some.map((gap) => Number(gap <= most))));
  const below8 = zip(gaps, theirs).flatMap(([gap, their]) => (their < 8 ? [gap] : []));
  return {
    puzzles: puzzles.length,
    Spearman: Number(spearman(ratings, theirs).toFixed(4)),
    "equal (%)": percent(gaps, 0),
    ...(below8.length > 0 && { "below 8: within 0.2 (%)": percent(below8, 2) }),
    "mean gap": rounded(mean(gaps) / 10),
    ms: rounded(ms),
  };
}

export function benchRating(): void {
  console.log("Rating, against published ratings, in CPU time a puzzle");
  const rated = ratedPuzzles("rated.tsv", 1);
  const hardest = ratedPuzzles("rated-hardest.tsv", 16);
  console.table({
    "rated.tsv": compareRatings(rated.puzzles, rated.ratings),
    "rated-hardest.tsv": compareRatings(hardest.puzzles, hardest.ratings),
  });
}

/** `explainer` is Sukaku Explainer's jar or folder of classes. */
export function benchExplainer(explainer: string | undefined): void {
  if (!explainer) {
    console.log("No Sukaku Explainer: name its jar by --explainer or QUADRILLE_EXPLAINER.");
    return;
  }
  const { puzzles } = ratedPuzzles("rated.tsv", 30);
  const serate = ["diuf.sudoku.test.serate", "--threads=1", "--format=%r", "--input=-"];
  const peer = timeLines("java", ["-cp", explainer, ...serate], puzzles);
  const row = compareRatings(puzzles, peer.lines.map(Number));
  console.log("Against Sukaku Explainer itself, on every 30th puzzle of rated.tsv");
  console.table([
    { ...row, "its ms": rounded(peer.ms), "times as fast": rounded(peer.ms / row.ms) },
  ]);
}

export function benchExplaining(): void {
  console.log("Explaining every 15th puzzle of hardest1106, in CPU time a puzzle");
  const { lines, ms } = ours(["explain"], everyNth(puzzleList("hardest1106"), 15));
  const answers: { steps: unknown[]; solution: string }[] = lines.map((line) => JSON.parse(line));
  console.table([
    {
      puzzles: answers.length,
      finished: answers.filter(({ solution }) => !solution.includes(".")).length,
      steps: rounded(mean(answers.map(({ steps }) => steps.length))),
      seconds: rounded(ms / 1000),
    },
  ]);
}

const QQWING_GRADES = ["easy", "intermediate", "intermediate", "expert"];
const QQWING_SYMMETRIES = { none: "none", rotational: "rotate180", mirror: "mirror" };

export function benchGenerating(): void {
  console.log("Generating, in CPU milliseconds a puzzle");
  const hasQqwing = spawnSync("qqwing", ["--version"]).error === undefined;
  if (!hasQqwing) console.log("No qqwing on the PATH.");

  const rows = Object.entries(QQWING_SYMMETRIES).flatMap(([symmetry, theirSymmetry]) =>
    GRADES.map((grade, index) => {
      const count = grade === "master" ? "200" : "1000";
      const goal = ["--grade", grade, "--symmetry", symmetry];
      const { ms } = ours(["generate", ...goal, "--count", count, "--seed", "1"]);
      const row = { symmetry, grade, ours: rounded(ms) };
      const theirGrade = QQWING_GRADES[index];
      if (!hasQqwing || theirGrade === undefined) return row;
      const theirGoal = ["--difficulty", theirGrade, "--symmetry", theirSymmetry];
      const peer = timeLines("qqwing", ["--generate", "60", "--one-line", ...theirGoal]);
      return { ...row, qqwing: rounded(peer.ms), "times as fast": rounded(peer.ms / ms) };
    }),
  );
  console.table(rows);
}

/** The worker's calls, from JSON in to JSON out. */
export async function benchWaiting(): Promise<void> {
  console.log("In WebAssembly under Node, in CPU milliseconds a call");
  const engine = await loadWasm("sudoku");
  const times = new Map<string, number[]>();
  function timed<T>(label: string, call: string, params: object): T {
    const start = process.cpuUsage();
    const reply = engine<T>(call, params);
    const { user, system } = process.cpuUsage(start);
    times.set(label, [...(times.get(label) ?? []), (user + system) / 1000]);
    return reply;
  }
  function followHints(grade: string, setup: string): void {
    const moves: string[] = [];
    for (;;) {
      const hint = timed<{ moves: string[] }>(`hint, ${grade}`, "sudoku.hint", { setup, moves });
      if (hint.moves.length === 0) return;
      moves.push(...hint.moves);
    }
  }

  for (const grade of GRADES) {
    for (let seed = 0; seed < 100; seed++) {
      const made = timed<{ puzzle: string }>(`new ${grade}`, "sudoku.generate", { grade, seed });
      if (seed < 20) followHints(grade, made.puzzle);
    }
  }
  for (const [kind, sizes] of Object.entries(SIZES)) {
    for (const grade of GRADES) {
      const order = { kind, size: sizes.at(-1), grade, seed: 1 };
      followHints(
        `other kinds, ${grade}`,
        engine<{ puzzle: string }>("sudoku.generate", order).puzzle,
      );
    }
  }
  for (const puzzle of everyNth(puzzleList("hardest1106"), 40)) {
    timed("grade, hardest1106", "sudoku.rate", { puzzle });
  }

  const rows = [...times].map(([call, ms]) => ({
    call,
    calls: ms.length,
    median: rounded(percentile(ms, 0.5)),
    "95th percentile": rounded(percentile(ms, 0.95)),
    longest: rounded(percentile(ms, 1)),
  }));
  console.table(rows);
}
