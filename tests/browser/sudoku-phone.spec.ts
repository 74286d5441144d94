import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { cell, marked, openPuzzle, padKey } from "./support/sudoku.ts";
import { button, expect, test } from "./support/test.ts";

const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 844 },
  { width: 1440, height: 900 },
];

test.use({ viewport: SIZES[0], contextOptions: { reducedMotion: "reduce" } });

const tools = (page: Page) => page.locator(".toolbar").getByRole("button");

test("a newcomer has four tools and the pad, and finds the rest behind More", async ({ page }) => {
  await openPuzzle(page);
  await expect(tools(page)).toHaveText(["Undo", "Hint", "Notes", "More"]);
  await expect(page.locator(".panel").getByRole("button")).toHaveCount(14);
  await button(page, "More").click();
  await expect(page.locator("[data-floating] button")).toHaveText(
    "Redo,Restart,Fill notes,Solve,Corner,Color,Digit first".split(","),
  );
  await expectAccessible(page);
  await cell(page, "r1c3").click();
  await expect(padKey(page, 4)).toBeVisible();
});

test("a kind of mark joins the first row once tried, and stays there once written", async ({
  page,
}) => {
  await openPuzzle(page);
  await cell(page, "r1c3").click();
  for (const kind of ["Corner", "Color"]) {
    await button(page, "More").click();
    await button(page, kind).press("Enter");
    await expect(button(page, kind)).toHaveAttribute("aria-pressed", "true");
  }
  await expect(tools(page)).toHaveText(["Undo", "Hint", "Notes", "Corner", "Color", "More"]);
  await padKey(page, "green").click();
  await expect(marked(page, "color-4")).toHaveCount(1);
  await page.reload();
  await expect(tools(page)).toHaveText(["Undo", "Hint", "Notes", "Color", "More"]);
});

test("a hint numbers the rows and columns, and the board stays where it is", async ({ page }) => {
  await openPuzzle(page);
  const numbers = page.locator(".sudoku-ruler span");
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(numbers).toHaveCount(0);
    await expect(button(page, size.width > 1000 ? "Solve" : "More")).toBeVisible();
    const board = await page.locator(".board").boundingBox();
    for (const _ of ["where", "why"]) {
      await page.keyboard.press("h");
      await expect(numbers).toHaveText([..."123456789123456789"]);
      expect(await page.locator(".board").boundingBox()).toEqual(board);
    }
    await expect(button(page, "Do it")).toBeVisible();
    for (const at of [0, 8, 9, 17]) await expect(numbers.nth(at)).toBeInViewport({ ratio: 1 });
    const [column, row, target] = await Promise.all(
      [numbers.nth(6), numbers.nth(9 + 3), cell(page, "r4c7")].map((it) => it.boundingBox()),
    );
    expect(column.x + column.width / 2).toBeCloseTo(target.x + target.width / 2, 0);
    expect(row.y + row.height / 2).toBeCloseTo(target.y + target.height / 2, 0);
    await page.keyboard.press("Escape");
    await expect(padKey(page, 9)).toBeInViewport({ ratio: 1 });
  }
});
