import type { Locator, Page } from "@playwright/test";
import { button, cellLabels, chooseFromMenu, expect, openGame, recordLink } from "./test.ts";

export type Place = [col: number, row: number];

/** The setup of a board drawn as rows: `*` is a mine and `S` the start cell. */
export function setupOf(rows: string[], mode = "classic"): string {
  const [cells, width] = [rows.join(""), rows[0].length];
  const bits = cells.replace(/[^*]/g, "0").replaceAll("*", "1");
  const hex = bits.replace(/.{1,4}/g, (four) => parseInt(four.padEnd(4, "0"), 2).toString(16));
  const start = cells.indexOf("S");
  const plan = `${width}x${rows.length}/${bits.replaceAll("0", "").length} ${mode} safe`;
  return `${plan} ${start % width},${Math.floor(start / width)} ${hex}`;
}

export const linkTo = (setup: string): string => `mines/#board=${setup.replaceAll(" ", "+")}`;

export const openBoard = (page: Page, rows: string[]): Promise<void> =>
  openGame(page, linkTo(setupOf(rows)));

export const cell = (page: Page, [col, row]: Place): Locator =>
  page.locator(`[role=gridcell][aria-label^="Row ${row + 1}, column ${col + 1},"]`);

export async function middleOf(page: Page, place: Place): Promise<{ x: number; y: number }> {
  const box = await cell(page, place).boundingBox();
  if (box === null) throw new Error(`cell ${place} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const SIGNS: Record<string, string> = {
  covered: ".",
  empty: "0",
  flag: "F",
  "question mark": "?",
  "exploded mine": "X",
  mine: "*",
  "wrong flag": "W",
};

/** The board as a screen reader hears it, a character for each cell. */
export async function seen(page: Page): Promise<string[]> {
  const rows = new Map<string, string>();
  for (const label of await cellLabels(page)) {
    const [row, , content] = label.split(", ");
    rows.set(row, (rows.get(row) ?? "") + (SIGNS[content] ?? content));
  }
  return [...rows.values()];
}

export const expectBoard = (page: Page, rows: string[]): Promise<void> =>
  expect.poll(() => seen(page)).toEqual(rows);

/** A board that logic clears, and what its start cell opens. */
export const FIELD = ["S...*.", "......", "....*.", "......", "*....*"];
export const FIELD_AT_START = ["0001..", "0002..", "0001..", "11012.", ".1001."];

/** A link to a game with its moves, each made a second after the last. */
export function gameLink(setup: string, moves: string[]): string {
  const times = moves.map((_, index) => index * 1000);
  const level = setup.split(" ", 2).join(" ");
  const record = { version: 1, game: "mines", setup, level, moves, times, elapsed: times.at(-1) };
  return recordLink("mines", record);
}

export async function changeSettings(page: Page, ...switches: string[]): Promise<void> {
  await chooseFromMenu(page, "Settings");
  for (const name of switches) await page.getByRole("switch", { name }).click();
  await button(page, "Close").click();
}

/** Expert, dealt for a start at 15,8. A mine lies at 8,8. */
export const EXPERT =
  "30x16/99 classic opening 15,8 000026108a8028002400804181020841b01012811127608060802201080d00801a80c03000021803408105014218359a8439120200083108402004a0";
