// A game of each kind, and the keys that win it from the board's tab stop.

import type { Page } from "@playwright/test";
import type { GameId } from "../../../web/shell/games.ts";
import { NEAR } from "./fifteen.ts";
import { FIELD, FIELD_AT_START, linkTo, setupOf } from "./mines.ts";
import { CLASSIC, SOLUTION } from "./sudoku.ts";
import { button, expect } from "./test.ts";

/** The arrows from cell to cell, with each cell's own key after them. */
function visit(width: number, start: number, stops: [cell: number, key: string][]): string[] {
  const arrows = (count: number, back: string, forth: string) =>
    Array<string>(Math.abs(count)).fill(`Arrow${count < 0 ? back : forth}`);
  return stops.flatMap(([cell, key], index) => {
    const from = stops[index - 1]?.[0] ?? start;
    const rows = Math.floor(cell / width) - Math.floor(from / width);
    const columns = (cell % width) - (from % width);
    return [...arrows(rows, "Up", "Down"), ...arrows(columns, "Left", "Right"), key];
  });
}

export const sudokuKeys = (puzzle: string, solution: string): string[] =>
  visit(
    9,
    0,
    [...puzzle].flatMap((given, cell) => (given === "." ? [[cell, solution[cell]]] : [])),
  );

const safeCells = [...FIELD_AT_START.join("")].flatMap((seen, cell) =>
  seen === "." && FIELD.join("")[cell] !== "*" ? [cell] : [],
);
const pair = ["Enter", "ArrowDown", "Space", "ArrowUp", "ArrowRight"];

export const WINS: Record<GameId, { fragment: string; keys: string[] }> = {
  sudoku: { fragment: `puzzle=${CLASSIC}`, keys: sudokuKeys(CLASSIC, SOLUTION) },
  mines: {
    fragment: linkTo(setupOf(FIELD)).split("#")[1],
    keys: visit(
      6,
      15,
      safeCells.map((cell) => [cell, "Enter"]),
    ),
  },
  fifteen: {
    fragment: `board=${NEAR.replaceAll(" ", ",")}`,
    keys: ["Right", "Right", "Up", "Left", "Left", "Left"].map((way) => `Arrow${way}`),
  },
  omok: { fragment: "size=15", keys: [...pair, ...pair, ...pair, ...pair, "Enter"] },
};

export const wonDialog = (page: Page) =>
  page.getByRole("dialog").and(page.locator("[data-status=won]"));

export async function tabToBoard(page: Page): Promise<void> {
  await page.getByRole("grid").waitFor();
  const isThere = () => page.evaluate(() => document.activeElement?.role === "gridcell");
  while (!(await isThere())) await page.keyboard.press("Tab");
}

export async function winByKeys(page: Page, keys: string[]): Promise<void> {
  await tabToBoard(page);
  for (const key of keys) await page.keyboard.press(key);
  await expect(wonDialog(page)).toBeFocused();
}

/** A hint needs the worker, and most need parts of the page that the first board does not. */
export async function expectAHint(page: Page): Promise<void> {
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await button(page, "Close the hint").click();
}
