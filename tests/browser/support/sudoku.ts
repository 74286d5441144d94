import type { Locator, Page } from "@playwright/test";
import { loadWasm } from "../../support/engines.ts";
import { button, cellLabels, openGame } from "./test.ts";

export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const openPuzzle = (page: Page, puzzle = CLASSIC) =>
  openGame(page, `sudoku/#puzzle=${puzzle}`);

/** The address of a puzzle of another size or kind: a generated one, or f-puzzles JSON. */
export async function addressOf(
  wish: { grid: object } | { kind: string; size: number; grade: string },
): Promise<string> {
  const engine = await loadWasm("sudoku");
  const payload =
    "grid" in wish
      ? engine<{ puzzles: { setup: string }[] }>("sudoku.read", { text: JSON.stringify(wish) })
          .puzzles[0].setup
      : engine<{ puzzle: string }>("sudoku.generate", { ...wish, seed: 1 }).puzzle;
  return `sudoku/#fpuzzles=${payload}`;
}

export const emptyGrid = (size: number) => ({
  size,
  grid: Array.from({ length: size }, () => Array.from({ length: size }, () => ({}))),
});

/** A cell by its name, such as "r1c3". */
export const cell = (page: Page, name: string): Locator =>
  page.locator(`[data-cell="${(Number(name[1]) - 1) * 9 + Number(name[3]) - 1}"]`);

export const marked = (page: Page, mark: string): Locator =>
  page.locator(`[role=gridcell][data-marks~="${mark}"]`);

export const padKey = (page: Page, name: string | number): Locator =>
  button(page.getByRole("group", { name: "Number pad" }), String(name));

/** The digits as a screen reader hears them, in one line. */
export async function gridOf(page: Page): Promise<string> {
  const labels = await cellLabels(page);
  return labels.map((label) => /column \d, (\d)/.exec(label)?.[1] ?? ".").join("");
}

export async function enter(page: Page, name: string, ...keys: string[]): Promise<void> {
  await cell(page, name).click();
  for (const key of keys) await page.keyboard.press(key);
}

/** Counts solutions, up to two, by plain backtracking that shares nothing with the engine. */
export function countSolutions(puzzle: string): number {
  const grid = [...puzzle];
  const box = (at: number) => Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3);
  const sees = (a: number, b: number) =>
    a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || box(a) === box(b);
  const peers = grid.map((_, at) => [...grid.keys()].filter((other) => sees(at, other)));
  const optionsAt = (at: number) =>
    [..."123456789"].filter((digit) => peers[at].every((peer) => grid[peer] !== digit));
  const search = (): number => {
    const open = [...grid.keys()]
      .filter((at) => grid[at] === ".")
      .map((at) => ({ at, options: optionsAt(at) }));
    if (open.length === 0) return 1;
    const { at, options } = open.reduce((a, b) => (b.options.length < a.options.length ? b : a));
    let count = 0;
    for (const digit of options) {
      grid[at] = digit;
      if (count < 2) count += search();
    }
    grid[at] = ".";
    return count;
  };
  return search();
}
