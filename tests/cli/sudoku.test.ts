import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { quadrille } from "../support/cli.ts";
import { program } from "../support/paths.ts";

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const solution =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const clashing = `55${classic.slice(2)}`;
const empty = ".".repeat(81);
const lines = (...items: string[]): string => `${items.join("\n")}\n`;

test("solve answers each puzzle on a line, and no solution is an answer", () => {
  const run = quadrille(["sudoku", "solve"], lines(classic, clashing, empty));
  expect(run.lines).toEqual([solution, "none", expect.stringMatching(/^[1-9]{81} multiple$/)]);
  expect(run.status).toBe(0);
});

test("solve --json names the givens that clash", () => {
  const input = lines(classic.replaceAll(".", "0"), clashing);
  expect(quadrille(["sudoku", "solve", "--json"], input).json()).toEqual([
    { puzzle: classic, status: "unique", solution, conflicts: [] },
    { puzzle: clashing, status: "none", solution: null, conflicts: ["r1c1", "r1c2"] },
  ]);
});

test("a bad line keeps its place and costs no other", () => {
  const run = quadrille(["sudoku", "solve"], lines(classic, classic.slice(1), classic));
  expect(run.lines).toEqual([solution, "error: a puzzle has 81 cells, but this has 80", solution]);
  expect(run.stderr).toBe("<stdin>:2: a puzzle has 81 cells, but this has 80\n");
  expect(run.status).toBe(2);
});

test("a file of several megabytes keeps its order on any number of threads", () => {
  const puzzles = Array.from({ length: 40_000 }, (_, i) => (i % 7 === 0 ? clashing : classic));
  const input = `${puzzles.join("\n")}\n`;
  const expected = `${puzzles.map((p) => (p === classic ? solution : "none")).join("\n")}\n`;
  for (const threads of ["1", "2", "5"]) {
    expect(quadrille(["sudoku", "solve", "--threads", threads], input).stdout === expected).toBe(
      true,
    );
  }
});

test("solve answers before its input ends", async () => {
  const child = spawn(program("quadrille"), ["sudoku", "solve"]);
  const answers = createInterface({ input: child.stdout });
  for (const puzzle of [classic, classic.replace(/.{9}(?!$)/g, "$&\n")]) {
    child.stdin.write(`${puzzle}\n`);
    expect(await once(answers, "line")).toEqual([solution]);
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("count stops at its limit and says so", () => {
  const run = quadrille(["sudoku", "count", "--limit", "50", "--json"], lines(classic, empty));
  expect(run.json()).toMatchObject([
    { count: 1, limit_reached: false },
    { count: 50, limit_reached: true },
  ]);
  expect(quadrille(["sudoku", "count"], lines(clashing, empty)).lines).toEqual(["0", "1000000"]);
});

test.each(["line", "grid", "sdk", "opensudoku", "opensudoku2"])("convert round-trips %s", (to) => {
  const written = quadrille(["sudoku", "convert", "--to", to], lines(classic, empty)).stdout;
  expect(quadrille(["sudoku", "convert", "--to", "line"], written).lines).toEqual([classic, empty]);
});

test("a bad line leaves the XML around it whole", () => {
  const run = quadrille(["sudoku", "convert", "--to", "opensudoku"], lines(classic, "<b> --> &c"));
  expect(run.status).toBe(2);
  expect(run.stdout).toContain("<!-- error in line 2: sudoku.not_a_puzzle -->\n</opensudoku>\n");
  expect(quadrille(["sudoku", "solve"], run.stdout).lines).toEqual([solution]);
});
