import type { Page } from "@playwright/test";
import { addressOf, emptyGrid, padKey } from "./support/sudoku.ts";
import {
  button,
  cellLabels,
  cells,
  chooseFromMenu,
  expect,
  openGame,
  PHONE,
  savesDone,
  sharedLink,
  test,
} from "./support/test.ts";

/** Its only solution is 1234 3412 2143 4321. */
const CAGES: [number, number[]][] = [
  [3, [0, 1]],
  [8, [2, 3, 6]],
  [5, [4, 8]],
  [5, [5, 9]],
  [6, [10, 14]],
  [6, [7, 11, 15]],
  [7, [12, 13]],
];
const SOLUTION = "1234341221434321";
const nameOf = (index: number) => `R${Math.floor(index / 4) + 1}C${(index % 4) + 1}`;
const KILLER = {
  ...emptyGrid(4),
  title: "<b>Small</b>",
  author: "Quadrille",
  killercage: CAGES.map(([sum, cage]) => ({ cells: cage.map(nameOf), value: `${sum}` })),
};
for (const index of [0, 2, 5, 13, 15]) {
  KILLER.grid[Math.floor(index / 4)][index % 4] = { value: Number(SOLUTION[index]), given: true };
}

const coach = (page: Page) => page.locator(".coach");
const sheet = (page: Page) => page.getByRole("dialog");

async function enter(page: Page, index: number, digit: string): Promise<void> {
  await cells(page).nth(index).click();
  await page.keyboard.press(digit);
}

async function order(page: Page, ...choices: string[]): Promise<void> {
  await page.getByTitle("Choose another kind of game").click();
  for (const name of choices) await page.getByRole("radio", { name }).check();
}

test("a killer states its rule, helps with sums, says what is broken, and is kept and won", async ({
  page,
}) => {
  await openGame(page, await addressOf(KILLER));
  await expect(coach(page)).toContainText("differ and add up to its number");
  await cells(page).nth(4).click();
  await expect(coach(page)).toContainText("Cage of 5: 2+3.");
  await expect(cells(page).nth(4)).toHaveAccessibleName(/Cage 5 \(r2c1 r3c1\)/);
  await cells(page)
    .nth(8)
    .click({ modifiers: ["Shift"] });
  await expect(coach(page)).toContainText("These 2 cells add up to 5.");

  await enter(page, 1, "4");
  await expect(coach(page)).toContainText("add up to 5, not 3");
  await page.keyboard.press("2");
  await savesDone(page);
  await page.reload();
  await expect(cells(page).nth(1)).toHaveAccessibleName(/column 2, 2/);

  await button(page, "Rules").click();
  await expect(sheet(page)).toContainText("<b>Small</b> by Quadrille");
  await page.keyboard.press("Escape");
  for (const index of [3, 4, 6, 7, 8, 9, 10, 11, 12, 14]) await enter(page, index, SOLUTION[index]);
  await expect(sheet(page)).toContainText("Congratulations!");
});

test("hints finish a generated puzzle, and the next one is of its kind", async ({ page }) => {
  await openGame(page, "sudoku/");
  await order(page, "Jigsaw", "6×6", "Medium");
  await button(sheet(page), "Generate").click();
  await expect(cells(page)).toHaveCount(36);
  await expect(async () => {
    await page.keyboard.type("hhhhhh");
    expect(await sheet(page).isVisible()).toBe(true);
  }).toPass({ intervals: [20] });
  await button(sheet(page), "New puzzle").click();
  await expect(page.getByRole("gridcell", { name: "empty" })).not.toHaveCount(0);
  await expect(page.getByTitle("Choose another kind of game")).toContainText("Jigsaw 6×6 · Medium");
});

test("a shared link brings the rules and the moves to another device", async ({
  page,
  browser,
}) => {
  await openGame(page, await addressOf(KILLER));
  await enter(page, 1, "2");
  await chooseFromMenu(page, "Share");
  const links = [await sharedLink(page, "Only the board"), await sharedLink(page, "With my moves")];
  expect(links[0]).toContain("#fpuzzles=N4I");
  await using other = await browser.newPage();
  await openGame(other, links[1]);
  expect(await cellLabels(other)).toEqual(await cellLabels(page));
});

test("rules in prose can be played, and the page says that it cannot check", async ({ page }) => {
  await openGame(page, await addressOf({ ...emptyGrid(4), ruleset: "Digits are all lies." }));
  await expect(coach(page)).toContainText("cannot be checked or hinted");
  await enter(page, 0, "3");
  await expect(cells(page).first()).toHaveAccessibleName(/column 1, 3/);
  await button(page, "Rules").click();
  await expect(sheet(page)).toContainText("Digits are all lies.");
});

test("links that cannot be opened say why", async ({ page }) => {
  await page.goto((await addressOf(KILLER)).slice(0, -30));
  await expect(page.getByText("The link is cut off")).toBeVisible();
  await chooseFromMenu(page, "Type, paste or open");
  for (const [text, cause] of [
    ["https://sudokupad.app/abc123", "This is a short link"],
    [JSON.stringify({ ...KILLER, fogofwar: ["R1C1"] }), "“fogofwar” is not supported"],
    [
      JSON.stringify({ ...KILLER, killercage: [{ cells: ["R1C1", "R1C2"], value: 9 }] }),
      "cage of 9 at r1c1",
    ],
  ]) {
    await page.getByLabel("Paste a puzzle here").fill(text);
    await expect(sheet(page)).toContainText(cause);
  }
});

test("a drawn killer is judged with each cage", async ({ page }) => {
  await openGame(page, "sudoku/");
  await chooseFromMenu(page, "Type, paste or open");
  await button(page, "Draw a killer or jigsaw").click();
  await page.getByRole("radio", { name: "6×6" }).check();
  const squares = page.locator(".sudoku-canvas").getByRole("gridcell");
  const verdict = page.locator(".sudoku-draw").getByRole("status");
  await squares.nth(20).click(); // A stray tap joins no cage.
  await squares.nth(0).dragTo(squares.nth(1));
  await page.keyboard.type("12");
  await expect(verdict).toHaveText("No digits fit the cage of 12 at r1c1.");
  await page.keyboard.type("11");
  await expect(verdict).toContainText("Several solutions.");
  await squares.nth(2).dragTo(squares.nth(3));
  await page.keyboard.type("11");
  await expect(verdict).toContainText("No solution.");
  await button(page.locator(".sudoku-draw"), "Undo").click();
  await button(page.locator(".sudoku-draw"), "Undo").click();
  await expect(verdict).toContainText("Several solutions.");
  await button(page, "Play").click();
  await expect(cells(page)).toHaveCount(36);
  await expect(cells(page).first()).toHaveAccessibleName(/Cage 11/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("16x16 takes letters from a pad whose keys can be hit", async ({ page }) => {
    await openGame(page, await addressOf({ kind: "classic", size: 16, grade: "easy" }));
    const index = (await cellLabels(page)).findIndex((label) => label.includes("empty"));
    await cells(page).nth(index).tap();
    const { width, height } = await padKey(page, "G").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);
    await padKey(page, "G").tap();
    await expect(cells(page).nth(index)).toHaveAccessibleName(/column \d+, G/);
  });

  test("children get pictures, and a worksheet with the rules", async ({ page }) => {
    await openGame(page, "sudoku/");
    await order(page, "4×4");
    await page.getByRole("switch", { name: "Pictures" }).check();
    await button(sheet(page), "Generate").click();
    await expect(cells(page)).toHaveCount(16);
    await expect(padKey(page, "☀️")).toBeVisible();
    await chooseFromMenu(page, "Print");
    await page.getByRole("switch", { name: "Worksheet" }).check();
    await expect(page.locator(".sudoku-printout")).toContainText(/Name.*Date.*each picture once/);
  });
});
