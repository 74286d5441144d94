import type { Page } from "@playwright/test";
import { button, cellLabels, chooseFromMenu, expect, openGame } from "./test.ts";

/** The gap is at row 3, column 3. R2UL3 solves it. */
export const NEAR = "1 2 3 4/5 6 7 8/10 11 0 12/9 13 14 15";

export const openBoard = (page: Page, board = NEAR) =>
  openGame(page, `fifteen/#board=${board.replaceAll(" ", ",")}`);

/** The board as a screen reader hears it, written as a setup. */
export async function boardOf(page: Page): Promise<string> {
  const parts = (await cellLabels(page)).map((label) => {
    const [, column, name] = label.split(", ");
    return `${column === "column 1" ? "/" : " "}${name === "gap" ? 0 : name}`;
  });
  return parts.join("").slice(1);
}

export const expectBoard = (page: Page, board: string) =>
  expect.poll(() => boardOf(page)).toBe(board);

const ARROWS: Record<string, string> = { U: "Up", D: "Down", L: "Left", R: "Right" };

export async function pressArrows(page: Page, letters: string): Promise<void> {
  for (const letter of letters) await page.keyboard.press(`Arrow${ARROWS[letter]}`);
}

export const tile = (page: Page, name: string | number) =>
  page.locator(".tile").filter({ hasText: new RegExp(`^${name}$`) });

export const solvedDialog = (page: Page) => page.getByRole("dialog", { name: "Solved!" });

export async function chooseFace(page: Page, name: string): Promise<void> {
  await chooseFromMenu(page, "Pictures");
  await page.getByRole("radio", { name }).check();
  await page.keyboard.press("Escape");
}

export async function askCoach(page: Page, method: string, action = "Give a hint"): Promise<void> {
  await button(page, "Coach").click();
  await page.getByRole("radio", { name: method }).check();
  await button(page, action).click();
}
