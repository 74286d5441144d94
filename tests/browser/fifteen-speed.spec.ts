import type { Page } from "@playwright/test";
import {
  boardOf,
  expectBoard,
  NEAR,
  openBoard,
  pressArrows,
  solvedDialog,
} from "./support/fifteen.ts";
import { button, cells, expect, factsIn, PHONE, test } from "./support/test.ts";

const times = (page: Page) =>
  page.getByRole("region", { name: "This sitting" }).getByRole("listitem");

async function stopTheClock(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await openBoard(page);
  await page.clock.pauseAt(600_000);
}

test("Space deals the next scramble, once however long it is held", async ({ page }) => {
  await openBoard(page);
  await pressArrows(page, "RRULLL");
  await expect(solvedDialog(page)).toBeFocused();
  await page.keyboard.down("Space");
  await expect(page.getByText("0 moves", { exact: true })).toBeVisible();
  const dealt = await boardOf(page);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect(await boardOf(page)).toBe(dealt);

  await page.locator("[data-marks=movable]").first().click();
  await expect(page.getByText("1 push", { exact: true })).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByText("0 moves", { exact: true })).toBeVisible();
  expect(await boardOf(page)).not.toBe(dealt);
});

test("Space does not press a button that was only clicked", async ({ page }) => {
  await openBoard(page);
  await pressArrows(page, "RRU");
  await button(page, "Undo").click();
  await page.keyboard.press("Space");
  await expect(page.getByText("0 moves", { exact: true })).toBeVisible();
  await expect(button(page, "Redo")).toBeDisabled();
});

test("Space still pushes the tile, or presses the button, that the keyboard is on", async ({
  page,
}) => {
  await openBoard(page);
  await cells(page).nth(4).click();
  for (const key of ["Shift+ArrowDown", "Space"]) await page.keyboard.press(key);
  await expectBoard(page, "1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15");
  await button(page, "Undo").press("Space");
  await expectBoard(page, NEAR);
});

test("the clock runs from the first move, and a sitting's solves make its list and an ao5", async ({
  page,
}) => {
  await stopTheClock(page);
  for (const seconds of [4, 1, 30, 2, 6]) {
    await openBoard(page, "1 2 3/4 5 6/0 7 8");
    await expectBoard(page, "1 2 3/4 5 6/0 7 8");
    await page.clock.runFor(2000);
    await pressArrows(page, "L");
    await page.clock.runFor(seconds * 1000);
    await pressArrows(page, "L");
    await expect(page.locator(".result-time")).toHaveText(
      `0:${String(seconds).padStart(2, "0")}.000`,
    );
  }
  await page.clock.resume();
  await expect(times(page)).toHaveText([
    /^5 0:06.000 2 moves · 0.3/,
    /0:02/,
    /0:30/,
    /0:01/,
    /^1 0:04/,
  ]);
  const rows = page.getByRole("table").locator("tbody tr");
  await expect(rows).toHaveText([
    "Single0:06.0000:01.000",
    "ao50:04.0000:04.000",
    "ao12after 7 more solves",
  ]);
  expect(await factsIn(solvedDialog(page))).toMatchObject({ ao5: "0:04.000" });

  await page.clock.fastForward("02:00:00");
  await page.reload();
  await expect(rows).toHaveCount(3);
  await expect(times(page)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Times has the sitting, and how long each stage took", async ({ page }) => {
    await stopTheClock(page);
    await openBoard(page, "1 2 3/4 5 6/0 7 8");
    await expect(cells(page)).toHaveCount(9);
    // The top row is broken by the second D and mended by the U after it.
    for (const [index, move] of [..."DDUULL"].entries()) {
      await page.clock.runFor(index * 1000);
      await pressArrows(page, move);
    }
    await page.clock.resume();
    await button(solvedDialog(page), "Close").press("Enter");
    await button(page, "Times").tap();
    const stages = page.getByRole("region", { name: "Time of each stage" });
    expect(await factsIn(stages)).toEqual({ "Row 1": "3.00", "Col. 1": "7.00", Finish: "5.00" });
    await expect(times(page)).toHaveText([/^1 0:15.000 6 moves/]);
  });
});
