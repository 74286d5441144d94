// A tap does only what it was aimed at.

import type { Locator, Page } from "@playwright/test";
import { expectBoard as expectTiles, NEAR, openBoard as openTiles } from "./support/fifteen.ts";
import { cell, changeSettings, FIELD, middleOf, openBoard, seen } from "./support/mines.ts";
import { chooseComputer, playPoints, point, stones } from "./support/omok.ts";
import { CLASSIC, gridOf, openPuzzle, padKey, SOLUTION } from "./support/sudoku.ts";
import {
  button,
  cells,
  chooseFromMenu,
  expect,
  factsIn,
  needsChromium,
  openGame,
  PHONE,
  test,
} from "./support/test.ts";
import { wonDialog } from "./support/winning.ts";

async function middle(target: Locator): Promise<[x: number, y: number]> {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** With the times of a double tap, however busy the machine is. */
async function tapTwice(page: Page, [x, y]: [number, number], between: () => Promise<unknown>) {
  const protocol = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [timestamp, slip] of [
    [start, 0],
    [start + 0.15, 6],
  ]) {
    const touchPoints = [{ x: x + slip, y }];
    await protocol.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await protocol.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
    await between();
  }
}

test.describe("on a phone", () => {
  needsChromium("be touched");
  test.use(PHONE);

  test("a tap outside a sheet closes it, and presses nothing", async ({ page }) => {
    await openPuzzle(page);
    const behind = await middle(button(page, "Generate"));
    await chooseFromMenu(page, "Share");
    await page.touchscreen.tap(...behind);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.reload();
    await expect.poll(() => gridOf(page)).toBe(CLASSIC);
  });

  test("a double tap on the winning digit leaves the result in view", async ({ page }) => {
    // Each key of the pad in turn, since something else comes under each.
    for (const digit of "13579") {
      await openPuzzle(page, SOLUTION.replace(digit, "."));
      await page.getByRole("gridcell", { name: "empty" }).tap();
      await tapTwice(page, await middle(padKey(page, digit)), async () => {
        await expect(wonDialog(page)).toBeVisible();
        await expect(wonDialog(page)).toHaveCSS("pointer-events", "auto");
      });
      expect(await gridOf(page)).toBe(SOLUTION);
    }
  });

  test("a double tap on the bin deletes one game, which can be restored", async ({ page }) => {
    await openGame(page, "omok/");
    for (const moves of ["a1", "a1 a2"]) {
      await playPoints(page, moves);
      await button(page, "New game").click();
      await expect.poll(() => stones(page)).toEqual([]);
    }
    await chooseFromMenu(page, "My games");
    await button(page, "Delete").first().tap({ trial: true });
    await tapTwice(page, await middle(button(page, "Delete").first()), () =>
      expect(button(page, "Restore")).toHaveCSS("pointer-events", "auto"),
    );
    await page.reload();
    await chooseFromMenu(page, "My games");
    await button(page.getByRole("region", { name: "Deleted" }), "Restore").click();
    await page.getByRole("button", { name: /2 moves/ }).click();
    await expect.poll(() => stones(page)).toEqual(["a2 white", "a1 black"]);
  });

  test("a cell with a question mark waits for its second tap too", async ({ page }) => {
    await openBoard(page, FIELD);
    await changeSettings(page, "Question marks", "Confirm taps");
    for (const _ of [1, 2]) await cell(page, [4, 1]).click({ button: "right" });
    await cell(page, [4, 1]).tap();
    await expect(page.locator(".mines-crosshair")).toBeVisible();
    expect((await seen(page))[1][4]).toBe("?");
    await cell(page, [4, 1]).tap();
    await expect(cell(page, [4, 1])).toHaveAccessibleName(/, 2$/);
  });
});

test("Solve asks first", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Solve").click();
  await button(page, "Play on").click();
  expect(await gridOf(page)).toBe(CLASSIC);
  await expect(page.getByRole("img", { name: "assisted" })).toHaveCount(0);
});

test("a double click on Why? shows the reason, and makes no move", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Hint").click();
  await button(page, "Why?").dblclick();
  await expect(button(page, "Do it")).toBeVisible();
  expect(await gridOf(page)).toBe(CLASSIC);
});

test("a click on the peek ends it, and slides nothing", async ({ page }) => {
  await openTiles(page);
  await button(page, "Peek").click();
  await cells(page).nth(9).click();
  await expect(button(page, "Peek")).toHaveAttribute("aria-pressed", "false");
  await expectTiles(page, NEAR);
});

test("a chord is one click, whichever button goes down first", async ({ page }) => {
  await openBoard(page, FIELD);
  await cell(page, [4, 0]).click({ button: "right" });
  const { x, y } = await middleOf(page, [3, 0]);
  await page.mouse.move(x, y);
  await page.mouse.down({ button: "right" });
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  await cell(page, [4, 2]).click();
  expect(await factsIn(page.getByRole("dialog"))).toMatchObject({ Clicks: "4" });
});

test("Back closes a phone's More and a hint, and a tap on the board closes More", async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await openTiles(page);
  await button(page, "More").click();
  await page.goBack();
  await expect(button(page, "Restart")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(button(page, "Why?")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Why?")).toHaveCount(0);
  await expectTiles(page, NEAR);

  await button(page, "More").click();
  await expect(button(page, "Restart")).toBeVisible();
  await cells(page).first().click();
  await expect(button(page, "Restart")).toHaveCount(0);
});

test("Back closes a sheet, then the replay, and only then leaves", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: /^Omok/ }).click();
  await playPoints(page, "a1");
  await chooseFromMenu(page, "Replay");
  await chooseFromMenu(page, "Settings");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("slider")).toBeVisible();
  await page.goBack();
  await expect(point(page, "a1")).toHaveAccessibleName(/black/);

  await chooseFromMenu(page, "Settings");
  await button(page, "Close").click();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("link", { name: "Continue Omok" })).toBeVisible();
});

test("a sheet that is cancelled changes nothing of the next game", async ({ page }) => {
  await openGame(page, "omok/#size=15&moves=a1");
  await chooseComputer(page);
  await page.getByRole("radio", { name: "19×19" }).check();
  await button(page, "Close").click();
  await button(page, "New game").click();
  await expect(page.getByTitle("Choose another kind of game")).toHaveText(/^15×15Choose/);
});
