// Slips in copying a puzzle, judged by a solver that shares nothing with the engine.

import { expect, test } from "vitest";
import { CLASSIC, countSolutions } from "../browser/support/sudoku.ts";
import { loadWasm } from "../support/engines.ts";

const engine = await loadWasm("sudoku");

const typosIn = (setup: string) => engine<{ cells: string[] }>("sudoku.typos", { setup }).cells;
const hasNoSolution = (setup: string) =>
  engine<{ status: string }>("sudoku.check", { setup }).status === "none";
const nameOf = (at: number) => `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`;
const put = (grid: string, at: number, symbol: string) => [...grid].with(at, symbol).join("");

const cells = Array.from({ length: 81 }, (_, at) => at);

/** Every wrong or stray digit, and every given that has slipped to the right or down. */
function slipsOf(puzzle: string) {
  const wrong = cells.flatMap((at) =>
    [..."123456789"].map((digit) => ({ at, typed: put(puzzle, at, digit) })),
  );
  const shifted = cells.flatMap((from) =>
    [...(from % 9 < 8 ? [from + 1] : []), from + 9]
      .filter((at) => puzzle[from] !== "." && puzzle[at] === ".")
      .map((at) => ({ at, typed: put(put(puzzle, from, "."), at, puzzle[from]) })),
  );
  return [...wrong, ...shifted].filter(({ typed }) => hasNoSolution(typed));
}

const { puzzle: generated } = engine<{ puzzle: string }>("sudoku.generate", {
  grade: "medium",
  symmetry: "none",
  seed: 1,
});

test.each([CLASSIC, generated])("every single slip in %s is among the likely typos", (puzzle) => {
  const slips = slipsOf(puzzle);
  expect(slips.length).toBeGreaterThan(300);
  for (const { at, typed } of slips) expect(typosIn(typed), typed).toContain(nameOf(at));
});

test("a typo that clashes with nothing is named, and is in the way of a solution", () => {
  const typed = put(CLASSIC, 0, "1");
  expect(countSolutions(typed)).toBe(0);
  expect(typosIn(typed)).toContain("r1c1");
  for (const at of cells.filter((at) => typosIn(typed).includes(nameOf(at))))
    expect(countSolutions(put(typed, at, ".")), nameOf(at)).toBeGreaterThan(0);
});

test("a half typed grid has both digits of a clash named, and two clashes none", () => {
  expect(typosIn("5.5".padEnd(81, "."))).toEqual(["r1c1", "r1c3"]);
  expect(typosIn("5.5.66".padEnd(81, "."))).toEqual([]);
});

test("a puzzle with a solution has no typo", () => {
  expect(typosIn(CLASSIC)).toEqual([]);
  expect(typosIn(".".repeat(81))).toEqual([]);
});
