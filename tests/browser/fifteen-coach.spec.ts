import type { Locator, Page } from "@playwright/test";
import {
  askCoach,
  expectBoard,
  NEAR,
  openBoard,
  pressArrows,
  solvedDialog,
  tile,
} from "./support/fifteen.ts";
import { button, cells, chooseFromMenu, expect, openGame, test } from "./support/test.ts";

const coach = (page: Page) => page.locator(".coach");
const figure = (within: Locator, label: string) =>
  within.locator("dt").getByText(label, { exact: true }).locator("+ dd");

async function paste(page: Page, text: string, use?: string): Promise<void> {
  await chooseFromMenu(page, "Paste a scramble or a solution");
  await page.getByLabel("A board, or moves").fill(text);
  if (use) await page.getByRole("radio", { name: use }).check();
  await button(page, "Load").click();
}

/** Makes by key the move that the open "shortest" hint names, until none remain. */
async function followShortest(page: Page, length: number): Promise<void> {
  for (let left = length; left > 0; left--) {
    await expect(coach(page)).toContainText(new RegExp(`\\. ${left} moves? to go`));
    const way = /Slide \d+ (.)/.exec(await coach(page).innerText())?.[1] ?? "";
    await pressArrows(page, way.toUpperCase());
  }
}

test("“Teach me” names the stage and the tile, and draws its path", async ({ page }) => {
  await openBoard(page, "1 2 3 4/6 7 5 8/9 10 0 11/13 14 15 12");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Row 2. Bring 5 home.");
  await expect(page.locator(".tile[data-marks~=named]")).toHaveText("5");
  await expect(page.locator(".tile[data-marks~=locked]")).toHaveText(["1", "2", "3", "4"]);
  await button(page, "Why?").click();
  await expect(page.locator(".hint-way g")).toHaveCount(2);
  await button(page, "Do it").click();
  await expect(cells(page).nth(4)).toHaveAccessibleName("Row 2, column 1, 5, in place");
});

test("a pair that is one slide from home is told and drawn as that slide", async ({ page }) => {
  await openBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Bring 14 home.");
  await button(page, "Why?").click();
  await expect(coach(page)).toContainText("so 14 completes the column. Slide 14 left.");
  await expect(page.locator(".hint-way g")).toHaveCount(1);
  await expect(page.locator(".hint-target")).toHaveCount(1);
});

test("doing what the lessons say reaches the goal", async ({ page }) => {
  await page.clock.install();
  await openBoard(page, "8 6 7/2 5 4/3 0 1");
  while (await button(page, "Coach").isEnabled()) {
    await page.keyboard.press("h");
    await button(page, "Why?").click();
    await page.keyboard.press("h");
    await page.clock.runFor(10_000);
  }
  await expect(solvedDialog(page)).toContainText("assisted", { ignoreCase: true });
  await expect(figure(solvedDialog(page), "Optimum")).toHaveText("31");
});

test("“Shortest” counts down a scramble of a chosen distance as it is followed", async ({
  page,
}) => {
  await openGame(page, "fifteen/");
  await page.getByRole("button", { name: "4×4" }).click();
  await page.getByRole("radio", { name: "Close to solved" }).check();
  await page.getByRole("textbox", { name: "Moves from the goal" }).fill("12");
  await button(page, "Start").click();
  await askCoach(page, "Shortest");
  await followShortest(page, 12);
  await expect(figure(solvedDialog(page), "Moves")).toHaveText("12");
});

test("watching it solve names the steps and leaves the player's board alone", async ({ page }) => {
  await openBoard(page);
  await askCoach(page, "Teach me", "Watch it solved");
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
  await button(page, "To the start").or(button(page, "Previous mark")).click();
  await expect(coach(page)).toContainText(/last two rows|last square/);
  await button(page, "Back to the game").click();
  await expectBoard(page, NEAR);
});

test("a solve is set against the optimum, and its replay marks the waste", async ({ page }) => {
  await openBoard(page, "1 2 3/4 5 6/0 7 8");
  await pressArrows(page, "LDUL");
  await expect(figure(solvedDialog(page), "Moves")).toHaveText("4");
  await expect(figure(solvedDialog(page), "Optimum")).toHaveText("2");
  await expect(figure(solvedDialog(page), "Tiles/s")).toHaveText(/^[\d,]+\.\d\d$/);

  await button(solvedDialog(page), "Review").click();
  await button(page, "Next mark").click();
  await expect(coach(page)).toHaveText("2 moves lost. You slid down here; left was shorter.");
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
});

test("a board, a scramble and a solution can be pasted", async ({ page }) => {
  await openGame(page, "fifteen/");
  await paste(page, "R3DL2", "Scramble");
  await expectBoard(page, NEAR);
  await paste(page, "R2UL3");
  await expect(solvedDialog(page)).toBeVisible();
  await paste(page, "1\t2\t3\n4\t_\t6\n7\t5\t8\n");
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
  await expect(tile(page, 8)).toBeVisible();

  await paste(page, "L2", "Solution");
  await expect(solvedDialog(page)).toBeVisible();
  await button(page, "Try again").click();
  await expectBoard(page, "1 2 3/4 5 6/0 7 8");
});

test("a bad paste is named, and changes nothing", async ({ page }) => {
  await openBoard(page);
  await paste(page, "R2 U2");
  const refusal = page.getByRole("dialog").getByRole("alert");
  await expect(refusal).toContainText("Move 2, U2, would push tiles through the frame");
  for (const [text, cause] of [
    ["1 2 3/4 5/6 7 8 0", "Row 2 has 2 cells"],
    ["1 2/3 0", "already solved"],
    ["1 2 3/4 4 6/7 8 0", "Tile 4 is there twice, and tile 5 is missing"],
  ]) {
    await page.getByLabel("A board, or moves").fill(text);
    await button(page, "Load").click();
    await expect(refusal).toContainText(cause);
  }
  await page.keyboard.press("Escape");
  await expectBoard(page, NEAR);
});
