import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { GAMES } from "../../web/shell/games.ts";
import { quadrille } from "../support/cli.ts";
import { root } from "../support/paths.ts";
import { stones } from "./support/omok.ts";
import { gridOf } from "./support/sudoku.ts";
import {
  button,
  cellLabels,
  chooseFromMenu,
  expect,
  factsIn,
  needsChromium,
  openGame,
  test,
} from "./support/test.ts";
import { sudokuKeys, winByKeys, wonDialog } from "./support/winning.ts";

needsChromium("be put in another time zone");
test.use({ timezoneId: "Asia/Seoul" });

function setupOf(game: string, day: string): string {
  const file = join(root, "web/dailies", game, `${day.slice(0, 4)}.json`);
  return JSON.parse(readFileSync(file, "utf8"))[day.slice(5)].setup;
}

const setDay = (page: Page, day: string) => page.clock.setSystemTime(`${day}T00:30+09:00`);

async function solveSudoku(page: Page, day: string): Promise<void> {
  const puzzle = setupOf("sudoku", day);
  await expect.poll(() => gridOf(page)).toBe(puzzle);
  await winByKeys(page, sudokuKeys(puzzle, quadrille(["sudoku", "solve"], puzzle).stdout));
}

test("one calendar date gives one board, at either end of the world", async ({
  page,
  browser,
  baseURL,
}) => {
  const west = await browser.newPage({
    baseURL,
    timezoneId: "Pacific/Honolulu",
    serviceWorkers: "block",
  });
  await setDay(page, "2027-03-09");
  await west.clock.setSystemTime("2027-03-09T23:30-10:00");
  for (const game of GAMES) {
    for (const each of [page, west]) await openGame(each, `${game}/#daily`);
    await expect(page.getByTitle("Choose another kind of game")).toContainText("Mar 9");
    expect(await cellLabels(west)).toEqual(await cellLabels(page));
  }
  expect((await stones(page)).length).toBe(setupOf("omok", "2027-03-09").split(",").length + 1);
  await west.close();
});

test("solved days make a streak, a calendar and a result that spoils nothing", async ({ page }) => {
  await setDay(page, "2027-03-01");
  await page.goto("");
  await page.getByRole("link", { name: "Daily Sudoku" }).click();
  await page.getByRole("gridcell", { name: "empty" }).first().click();
  await page.keyboard.press("1");
  await button(page, "Restart").click();
  await page.reload();
  await solveSudoku(page, "2027-03-01");

  await chooseFromMenu(page, "Daily challenge");
  await button(page, "Previous month").click();
  await button(page, "February 28").click();
  await expect(wonDialog(page)).toBeHidden();
  await page.reload();
  await solveSudoku(page, "2027-02-28");
  await expect(wonDialog(page)).toContainText("2 days in a row");

  await openGame(page, "sudoku/#daily");
  await button(wonDialog(page), "Share").click();
  const sheet = page.getByRole("dialog", { name: "Daily challenge" });
  await expect(sheet.getByRole("textbox")).toHaveValue(
    /^Quadrille · Sudoku · Mar 1, 2027\n✅ \d+:\d\d · no hints · 🔥 2 days in a row\nhttp:\S+\/sudoku\/#daily=2027-03-01$/,
  );
  await expect(button(sheet, "March 1, solved")).toBeVisible();
  await expect(button(sheet, "March 2")).toBeDisabled();

  for (const [day, streak] of [
    ["2027-03-02", "2"],
    ["2027-03-03", "0"],
  ]) {
    await setDay(page, day);
    await page.reload();
    await chooseFromMenu(page, "Daily challenge");
    expect(await factsIn(sheet)).toEqual({
      Streak: streak,
      "Best streak": "2",
      "Days solved": "2",
    });
  }
});

test("after the last file the years come round again, with a leap day", async ({ page }) => {
  await setDay(page, "2996-02-29");
  await openGame(page, "sudoku/#daily");
  const puzzle = await gridOf(page);
  const known = readdirSync(join(root, "web/dailies/sudoku"));
  expect(puzzle).toBe(setupOf("sudoku", `${2026 + ((2996 - 2026) % known.length)}-02-29`));
});

test("a link to a day that is not out, or is no day, says so", async ({ page }) => {
  await setDay(page, "2027-03-09");
  for (const [day, cause] of [
    ["2027-03-11", "not out yet"],
    ["2027-02-30", "is not a date"],
  ]) {
    await openGame(page, `fifteen/#daily=${day}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
