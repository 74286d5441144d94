import type { Locator, Page } from "@playwright/test";
import {
  CLASSIC,
  cell,
  countSolutions,
  enter,
  gridOf,
  marked,
  openPuzzle,
  padKey,
  SOLUTION,
} from "./support/sudoku.ts";
import { button, cells, expect, needsChromium, openGame, PHONE, test } from "./support/test.ts";

const TWO_LEFT = `53..${SOLUTION.slice(4)}`;

const styleOf = (element: Locator, property: string, pseudo?: string) =>
  element.evaluate(
    (node, [name, part]) => getComputedStyle(node, part).getPropertyValue(name ?? ""),
    [property, pseudo],
  );

async function solve(page: Page): Promise<void> {
  await button(page, "Solve").click();
  await button(page.getByRole("dialog"), "Solve").click();
}

test("the first visit opens the classic puzzle, whose givens stand out and cannot be changed", async ({
  page,
}) => {
  await openGame(page, "sudoku/");
  await expect(cells(page)).toHaveCount(81);
  expect(await gridOf(page)).toBe(CLASSIC);
  const [thin, bold] = await page.locator(".sudoku-lines path").all();
  expect([await styleOf(thin, "stroke-width"), await styleOf(bold, "stroke-width")]).toEqual([
    "1px",
    "2px",
  ]);

  await enter(page, "r1c1", "9", "Delete");
  await expect(page.getByText("That digit is a given")).toBeVisible();
  expect(await gridOf(page)).toBe(CLASSIC);

  await enter(page, "r1c3", "4");
  const [given, entry] = ["r1c1", "r1c3"].map((name) => cell(page, name).locator("span"));
  for (const property of ["color", "font-weight"]) {
    expect(await styleOf(given, property)).not.toBe(await styleOf(entry, property));
  }
});

test("keys and the pad write in the selected cell, and nowhere without one", async ({ page }) => {
  await openPuzzle(page);
  await page.keyboard.press("4");
  await padKey(page, 2).click();
  expect(await gridOf(page)).toBe(CLASSIC);

  const target = cell(page, "r1c3");
  for (const key of ["Backspace", "Delete", "0"]) {
    await enter(page, "r1c3", "4");
    await expect(target).toHaveAccessibleName("Row 1, column 3, 4");
    await page.keyboard.press(key);
    await expect(target).toHaveAccessibleName("Row 1, column 3, empty");
  }
  await padKey(page, 2).click();
  await expect(target).toHaveText("2");
  await padKey(page, "Erase").click();
  await expect(target).toHaveText("");

  // The first arrow comes while the pad has the focus.
  for (const key of ["ArrowDown", "ArrowLeft", "7"]) await page.keyboard.press(key);
  await expect(cell(page, "r2c2")).toHaveText("7");
  await expect(cell(page, "r2c2")).toBeFocused();
});

test("clashing cells turn red, get a corner and shake once, until the clash goes", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      this.parentElement?.setAttribute(
        "data-shakes",
        `${this.parentElement.dataset.shakes ?? ""}x`,
      );
      return animate.apply(this, given);
    };
  });
  await openPuzzle(page);
  // An 8 in r3c4 clashes along its row and its column, a 9 in r1c4 inside its box.
  await enter(page, "r3c4", "8");
  await expect(marked(page, "conflict")).toHaveCount(3);
  for (const name of ["r3c4", "r3c3", "r5c4"]) {
    await expect(cell(page, name)).toHaveAccessibleName(/conflict/);
    await expect(cell(page, name)).toHaveAttribute("data-shakes", "x");
    await expect(cell(page, name)).toHaveCSS("color", "rgb(185, 28, 28)");
    expect(await styleOf(cell(page, name), "border-top-color", "::after")).toBe("rgb(185, 28, 28)");
  }
  await enter(page, "r9c1", "7");
  await expect(cell(page, "r9c8")).toHaveAttribute("data-shakes", "x");
  await expect(cell(page, "r3c4")).toHaveAttribute("data-shakes", "x");
  await page.keyboard.press("Delete");
  await enter(page, "r3c4", "Delete");
  await expect(marked(page, "conflict")).toHaveCount(0);
  await enter(page, "r1c4", "9");
  await expect(cell(page, "r2c5")).toHaveAccessibleName(/conflict/);
});

test("only a full grid without a clash is congratulated", async ({ page }) => {
  await openPuzzle(page, TWO_LEFT);
  const dialog = page.getByRole("dialog", { name: "Congratulations!" });
  await enter(page, "r1c3", "4", "ArrowRight", "4");
  await expect(page.getByText("The grid is full, but")).toBeVisible();
  await solve(page);
  await expect(page.getByText("Your entries are the cause")).toBeVisible();
  await expect(dialog).toBeHidden();

  await enter(page, "r1c4", "6");
  await expect(page.locator(".sudoku-stage")).toHaveAttribute("data-solved");
  await button(dialog, "Try again").click();
  await expect.poll(() => gridOf(page)).toBe(TWO_LEFT);
  await enter(page, "r1c3", "4");
  await button(page, "Restart").click();
  await expect.poll(() => gridOf(page)).toBe(TWO_LEFT);

  await enter(page, "r1c3", "4", "ArrowRight", "6");
  await button(dialog, "New puzzle").click();
  await expect.poll(() => gridOf(page)).toMatch(/(\.\d*){30}/);
});

test("Generate makes a new puzzle with one solution, at every grade", async ({ page }) => {
  await openPuzzle(page);
  const seen = [CLASSIC];
  const expectNewPuzzle = async () => {
    await expect.poll(async () => seen.includes(await gridOf(page))).toBe(false);
    seen.push(await gridOf(page));
    expect(countSolutions(await gridOf(page))).toBe(1);
  };
  await button(page, "Generate").click();
  await expectNewPuzzle();
  for (const grade of ["Beginner", "Medium", "Hard", "Expert", "Master"]) {
    await page.getByTitle("Choose another kind of game").click();
    await page.getByRole("radio", { name: new RegExp(`^${grade}`) }).check();
    await button(page.getByRole("dialog"), "Generate").click();
    await expectNewPuzzle();
    await expect(page.getByTitle("Choose another kind of game")).toContainText(grade);
  }
});

test("Solve fills the grid and is undone, or names what is in the way", async ({ page }) => {
  await openPuzzle(page);
  await solve(page);
  await expect.poll(() => gridOf(page)).toBe(SOLUTION);
  await expect(page.locator(".sudoku-stage")).not.toHaveAttribute("data-solved");
  await button(page, "Undo").click();
  await expect.poll(() => gridOf(page)).toBe(CLASSIC);

  await enter(page, "r1c3", "1"); // It clashes with nothing, and is wrong.
  await solve(page);
  await expect(page.getByText("Your entries are the cause")).toBeVisible();
  await button(page, "Why?").click();
  await expect(marked(page, "wrong")).toHaveAccessibleName("Row 1, column 3, 1");
  await button(page, "Do it").click();
  await expect.poll(() => gridOf(page)).toBe(SOLUTION);

  await openPuzzle(page, `531${CLASSIC.slice(3)}`);
  await button(page, "Solve").click();
  await expect(page.getByText("your entries are not the cause")).toBeVisible();
});

test("a broken link names its fault and keeps the game", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "4");
  await openPuzzle(page, CLASSIC.slice(1));
  await expect(page.getByRole("alert")).toContainText("81 cells, and this has 80");
  await expect(cell(page, "r1c3")).toHaveText("4");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale: "ko-KR" });
  needsChromium("be sent fingers");

  test("taps write and erase, with keys of a fingertip's size", async ({ page }) => {
    await openPuzzle(page);
    await cell(page, "r1c3").tap();
    await button(page, "4").tap();
    await expect(cell(page, "r1c3")).toHaveText("4");
    await button(page, "지우기").tap();
    await expect(cell(page, "r1c3")).toHaveText("");
    const key = await button(page, "9").boundingBox();
    expect(Math.round(Math.min(key?.width ?? 0, key?.height ?? 0))).toBeGreaterThanOrEqual(44);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
  });
});

for (const [locale, labels] of Object.entries({
  en: ["Generate", "Solve", "Erase", "Restart"],
  ko: ["새 퍼즐", "풀기", "지우기", "게임 재시작"],
  ru: ["Сгенерировать", "Решить", "Стереть", "Заново"],
})) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a desktop has Generate, Solve, Erase and Restart in view", async ({ page }) => {
      await openPuzzle(page);
      for (const label of labels) await expect(button(page, label)).toBeInViewport({ ratio: 1 });
    });
  });
}

test("a desktop counts the cells to go, and starts a puzzle of any grade", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "4");
  await expect(page.getByText("50 cells to go")).toBeVisible();
  await button(page, "Hard Play").click();
  await expect(page.getByTitle("Choose another kind of game")).toHaveText(/^HardChoose/);
  await button(page, "Learn").click();
  await expect(page.getByRole("heading", { name: "The course" })).toBeVisible();
});
