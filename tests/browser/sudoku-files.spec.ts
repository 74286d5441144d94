import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  CLASSIC,
  cell,
  countSolutions,
  enter,
  gridOf,
  openPuzzle,
  SOLUTION,
} from "./support/sudoku.ts";
import { button, chooseFromMenu, expect, test } from "./support/test.ts";

const HARD = "83..27.....2..1..8......4...16.3..5.39.....42.8..5.96...3......1..7..2.....26..14";

const verdict = (page: Page) => page.getByRole("dialog").getByRole("status");

async function openFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.getByLabel("Open a file").setInputFiles({ name, buffer, mimeType: "text/plain" });
}

/** The digits of a printed grid, by where they are drawn. */
function readDiagram(diagram: Element): string {
  const digits = Array<string>(81).fill(".");
  for (const text of diagram.querySelectorAll("text")) {
    const { e: x, f: y } = text.transform.baseVal.getItem(0).matrix;
    digits[Math.floor(y) * 9 + Math.floor(x)] = text.textContent;
  }
  return digits.join("");
}

test("a typed puzzle is judged with each key, and graded", async ({ page }) => {
  await openPuzzle(page, HARD);
  await chooseFromMenu(page, "Type, paste or open");
  const sheet = page.getByRole("dialog");
  for (const key of ["5", "Blank", "5"]) await button(sheet, key).click();
  await expect(verdict(page)).toHaveText(/No solution\. Digits clash in r1c1 and r1c3/);
  await expect(button(page, "Play")).toBeDisabled();
  await button(sheet, "Back one cell").click();
  await expect(verdict(page)).toContainText("Several solutions.");

  await sheet.getByRole("gridcell").first().click();
  await page.keyboard.type(CLASSIC);
  await expect(verdict(page)).toContainText("One solution. Easy, rated 1.2.");
  await button(page, "Play").click();
  await expect.poll(() => gridOf(page)).toBe(CLASSIC);
});

test("the entry grid takes the keyboard at once, and names the likely typo", async ({ page }) => {
  await openPuzzle(page, HARD);
  await chooseFromMenu(page, "Type, paste or open");
  const typed = page.getByRole("dialog").getByRole("gridcell");
  await expect(typed.first()).toBeFocused();
  await page.keyboard.type(`55${CLASSIC.slice(2)}`);
  await expect(verdict(page)).toContainText("No solution. The likely typo is in r1c2.");
  await typed.first().click();
  await page.keyboard.type("13"); // The 1 clashes with nothing.
  await expect(verdict(page)).toContainText("one of the marked cells");
  await expect(typed.first()).toHaveAccessibleName(/likely typo$/);
  await typed.first().click();
  await page.keyboard.type("5");
  await expect(verdict(page)).toContainText("One solution.");
  await expect(page.getByRole("gridcell", { name: "likely typo" })).toHaveCount(0);
});

test("a grid pasted on the page is read, and a short one is refused by its place", async ({
  page,
}) => {
  await openPuzzle(page);
  const rows = HARD.replace(/(...)(...)(...)/g, "$1 | $2 | $3\r\n");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    // Firefox empties the clipboardData of a ClipboardEvent that a script has made.
    document.body.dispatchEvent(
      Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
    );
  }, `From Tuesday's paper\r\n${rows}`);
  await expect(verdict(page)).toContainText("Hard, rated 3.4. Hardest step: Hidden pair.");
  await page.getByLabel("Paste a puzzle here").fill(HARD.slice(1));
  await expect(page.getByRole("alert")).toHaveText(
    "Line 1: A puzzle has 81 cells, and this has 80.",
  );
  await openFile(page, "empty.txt", Buffer.from("\r\n"));
  await expect(page.getByRole("alert")).toHaveText("There is no puzzle in this file.");
  await openFile(page, "many.sdm", Buffer.from(`${CLASSIC}\n`.repeat(10_001)));
  await expect(page.getByRole("alert")).toHaveText("Reading stopped after 10,000 puzzles.");
});

test("a collection survives a bad line and a reload, and leads on to its next puzzle", async ({
  page,
}) => {
  await openPuzzle(page);
  await chooseFromMenu(page, "Type, paste or open");
  const lines = [CLASSIC, CLASSIC.slice(1), `.${SOLUTION.slice(1)}`, HARD];
  await openFile(page, "mine.txt", Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"));
  await expect(page.getByRole("alert")).toContainText("Line 2:");
  await button(page, "Next puzzle").click();
  await button(page, "Play").click();
  await expect.poll(() => gridOf(page)).toBe(lines[2]);

  await page.reload();
  // The collection is printed from the puzzle in play, whose solution is not previewed.
  await chooseFromMenu(page, "Print");
  await page.getByRole("radio", { name: "Collection" }).check();
  await expect(page.locator(".sudoku-printout .sudoku-page")).toHaveCount(2);
  await expect(page.locator(".sudoku-preview .sudoku-page")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await enter(page, "r1c1", "5");
  await button(page, "Next in the collection").click();
  await expect.poll(() => gridOf(page)).toBe(HARD);
  await chooseFromMenu(page, "Type, paste or open");
  await button(page, "Back to your collection of 3").click();
  await expect(page.getByLabel("Puzzle number")).toHaveValue("3");
});

test("a game saved as a file opens again with its entries and notes", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "4", "ArrowRight", "Control+2", "Control+6");
  await chooseFromMenu(page, "Save or copy the puzzle");
  await expect(page.getByLabel("The puzzle as text")).toHaveValue(`${CLASSIC}\n`);
  await page.getByRole("radio", { name: "OpenSudoku 2" }).check();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a file").click(),
  ]);
  await page.keyboard.press("Escape");
  await button(page, "Restart").click();

  await chooseFromMenu(page, "Type, paste or open");
  await openFile(page, saved.suggestedFilename(), readFileSync(await saved.path()));
  await expect(verdict(page)).toContainText("Its entries and notes come too");
  await button(page, "Play").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(cell(page, "r1c3")).toHaveAccessibleName("Row 1, column 3, 4");
  await expect(cell(page, "r1c4")).toHaveAccessibleName(/notes 2 6$/);
});

test("printing puts 1, 2, 4 or 6 puzzles on a page, and their solutions at the back", async ({
  page,
}) => {
  await openPuzzle(page);
  await chooseFromMenu(page, "Print");
  const choose = (group: string, name: number) =>
    page
      .getByRole("group", { name: group })
      .getByRole("radio", { name: String(name), exact: true })
      .check();
  await choose("Pages of puzzles", 2);
  const pages = page.locator(".sudoku-printout .sudoku-page");
  for (const count of [1, 2, 4, 6]) {
    await choose("Puzzles on a page", count);
    await expect(pages.first().locator("svg")).toHaveCount(count);
    await expect(pages.last().locator("svg")).toHaveCount(2 * count);
  }
  const [puzzle, solution] = await Promise.all(
    [pages.first(), pages.last()].map((leaf) => leaf.locator("svg").first().evaluate(readDiagram)),
  );
  expect(countSolutions(puzzle)).toBe(1);
  expect(solution).toMatch(new RegExp(`^${puzzle.replaceAll(".", "\\d")}$`));

  test.skip(test.info().project.use.browserName !== "chromium", "Only Chromium prints to PDF");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});

test("the solution of the game in play is not previewed, and printing it is help", async ({
  page,
}) => {
  await openPuzzle(page);
  await chooseFromMenu(page, "Print");
  await page.getByRole("radio", { name: "This puzzle" }).check();
  await expect(page.locator(".sudoku-printout svg")).toHaveCount(2);
  await expect(page.locator(".sudoku-preview svg")).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.keyboard.press("Escape");
  await chooseFromMenu(page, "My games");
  await expect(page.getByRole("button", { name: "assisted" })).toBeVisible();
});

test("typed givens outlast the sheet, a reload, Clear and Play, and can be corrected", async ({
  page,
}) => {
  const sheet = page.getByRole("dialog");
  const typed = async () => (await gridOf(page)).slice(81);
  await openPuzzle(page, HARD);
  await chooseFromMenu(page, "Type, paste or open");
  await sheet.getByRole("gridcell").first().click();
  await page.keyboard.type(CLASSIC);
  await page.reload();
  await chooseFromMenu(page, "Type, paste or open");
  await button(page, "Clear the grid").click();
  await page.reload();
  await chooseFromMenu(page, "Type, paste or open");
  await button(page, "Put back the earlier grid").click();
  await expect.poll(typed).toBe(CLASSIC);
  await button(page, "Play").click();
  await expect.poll(() => gridOf(page)).toBe(CLASSIC);

  await chooseFromMenu(page, "Type, paste or open");
  await button(page, "Clear the grid").click();
  await button(page, "Correct the puzzle in play").click();
  await sheet.getByRole("gridcell").nth(2).click();
  await page.keyboard.type("4");
  await button(page, "Play").click();
  await expect.poll(() => gridOf(page)).toBe(CLASSIC.replace(".", "4"));
  await chooseFromMenu(page, "My games");
  await expect(page.getByRole("button", { name: /own puzzle.*0 moves/ })).toHaveCount(3);
});
