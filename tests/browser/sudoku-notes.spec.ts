import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { CLASSIC, cell, enter, gridOf, marked, openPuzzle, padKey } from "./support/sudoku.ts";
import { button, chooseFromMenu, expect, test } from "./support/test.ts";

const selected = (page: Page) => page.getByRole("gridcell", { selected: true });

async function drag(page: Page, from: string, to: string): Promise<void> {
  await cell(page, from).hover();
  await page.mouse.down();
  const box = await cell(page, to).boundingBox();
  if (box) await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 8 });
  await page.mouse.up();
}

test("notes of both kinds are written, filled in, and cleared by a digit", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "Control+4", "Shift+Digit2");
  await button(page, "Notes").click();
  await padKey(page, 1).click();
  await button(page, "Corner").click();
  await padKey(page, 4).click();
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/empty, notes 1 4, corner notes 2 4$/);

  await button(page, "Fill notes").click();
  await expect(cell(page, "r2c2")).toHaveAccessibleName(/notes 2 4 7$/);
  await enter(page, "r2c2", "z", "2");
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/notes 1 4, corner notes 4$/);
  await page.keyboard.press("Control+z");
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/notes 1 2 4, corner notes 2 4$/);
});

test("a drag, Shift and Ctrl select several cells, which one move then colors", async ({
  page,
}) => {
  await openPuzzle(page);
  await drag(page, "r1c1", "r3c3");
  await expect(selected(page)).toHaveCount(3);
  await page.keyboard.press("Shift+ArrowRight");
  await cell(page, "r9c1").click({ modifiers: ["Control"] });
  await button(page, "Color").click();
  await padKey(page, "green").click();
  await expect(marked(page, "color-4")).toHaveCount(5);
  await expect(cell(page, "r3c4")).toHaveAccessibleName(/green$/);
  await button(page, "Undo").click();
  await expect(marked(page, "color-4")).toHaveCount(0);
});

test("digit first: a digit stays in hand, and a second tap takes it out", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Digit first").click();
  await padKey(page, 4).click();
  await cell(page, "r1c3").click();
  await cell(page, "r2c8").click();
  // Taking up another digit must not overwrite the cell that was tapped last.
  await page.keyboard.press("6");
  await cell(page, "r1c4").click();
  await expect.poll(() => gridOf(page)).toBe(`53467....6..195.4.${CLASSIC.slice(18)}`);
  await cell(page, "r1c4").click();
  await expect(cell(page, "r1c4")).toHaveText("");
  await cell(page, "r1c1").click();
  await expect(padKey(page, 5)).toHaveAttribute("aria-pressed", "true");
});

test("each aid works, and has a switch", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "1");
  const peers = page.locator(".sudoku-peers");
  const shaded = await peers.evaluate((shape: SVGPathElement) =>
    Array.from({ length: 81 }, (_, at) => at).filter((at) =>
      shape.isPointInFill({ x: (at % 9) + 0.5, y: Math.floor(at / 9) + 0.5 }),
    ),
  );
  expect(shaded.join(" ")).toBe("0 1 2 3 4 5 6 7 8 9 10 11 18 19 20 29 38 47 56 65 74");
  await expect(marked(page, "same")).toHaveCount(4);
  await expect(padKey(page, 1)).toHaveAttribute("title", "5 left");
  await expect(marked(page, "wrong")).toHaveCount(0);

  await chooseFromMenu(page, "Settings");
  await page.getByRole("switch", { name: "Cell colors" }).waitFor();
  for (const aid of await page.getByRole("switch").all()) await aid.click();
  await page.keyboard.press("Escape");
  await expect(marked(page, "wrong")).toHaveCount(1);
  await expect(peers.or(marked(page, "same"))).toHaveCount(0);
  await expect(padKey(page, 1)).not.toHaveAttribute("data-left");
  for (const name of ["Corner", "Color", "Fill notes"])
    await expect(button(page, name)).toBeHidden();
  await drag(page, "r2c2", "r2c3");
  await expect(selected(page)).toHaveCount(1);
  await page.keyboard.press("Control+7");
  await enter(page, "r2c3", "7");
  await expect(cell(page, "r2c2")).toHaveAccessibleName(/notes 7$/);
  await expect(cell(page, "r2c2").locator(".row")).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the board and the sheets pass axe in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await openPuzzle(page);
    await enter(page, "r1c3", "5", "ArrowRight", "Control+2", "v", "3", "z", "h");
    await button(page, "Why?").click();
    await expectAccessible(page);
    for (const [item, ready] of [
      ["Type, paste or open", "Blank"],
      ["Save or copy the puzzle", "Copy"],
      ["Print", "Print 2 pages"],
    ]) {
      await page.keyboard.press("Escape");
      await chooseFromMenu(page, item);
      await expect(button(page, ready)).toBeVisible();
      await expectAccessible(page, "dialog");
    }
  });
}
