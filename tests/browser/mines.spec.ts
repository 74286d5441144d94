import type { Page } from "@playwright/test";
import { quadrille } from "../support/cli.ts";
import {
  cell,
  expectBoard,
  FIELD,
  FIELD_AT_START,
  linkTo,
  openBoard,
  seen,
  setupOf,
} from "./support/mines.ts";
import {
  button,
  cells,
  chooseFromMenu,
  expect,
  openGame,
  sharedLink,
  test,
} from "./support/test.ts";

const counter = (page: Page) => page.getByTitle("Mines left");
const level = (page: Page) => page.getByTitle("Choose another kind of game");

async function startGame(page: Page, choices: string[], figures: string[] = []): Promise<void> {
  await level(page).click();
  for (const name of choices)
    await page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
  for (const [index, figure] of figures.entries()) {
    await page.getByRole("textbox").nth(index).fill(figure);
  }
  await button(page, "Start").click();
}

test("the first visit gives 10x10 with 10 mines, and the other levels are a choice away", async ({
  page,
}) => {
  await openGame(page, "mines/");
  await expectBoard(page, Array(10).fill(".........."));
  await expect(counter(page)).toHaveText("Mines left: 10");
  await expect(level(page)).toContainText("No-guess");

  for (const [name, width, height, mines] of [
    ["Beginner", 9, 9, 10],
    ["Intermediate", 16, 16, 40],
    ["Expert", 30, 16, 99],
    ["Evil", 30, 20, 130],
  ] as const) {
    await startGame(page, [name]);
    await expectBoard(page, Array(height).fill(".".repeat(width)));
    await expect(counter(page)).toHaveText(`Mines left: ${mines}`);
  }
  await startGame(page, ["Custom", "Classic"], [" 7", "５", "6"]);
  await expectBoard(page, Array(5).fill("......."));
  await expect(level(page)).toContainText("Classic · 7×5/6");
});

test("an impossible board is refused with its cause, and the game is kept", async ({ page }) => {
  await openBoard(page, FIELD);
  for (const [figures, cause] of [
    [["300", "10", "5"], "Each side takes 2 to 256 cells"],
    [["5", "5", "25"], "takes 1 to 24 mines, not 25"],
    [["5", "five", "3"], "“five” is not a whole number"],
    [["9", "9", "75"], "with 75 mines was found. Take 1 to 24 mines, or choose Classic"],
    [["2", "8", "1"], "with 1 mine was found. Make each side at least 4 cells"],
  ] as const) {
    await startGame(page, ["Custom"], [...figures]);
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Close").click();
  }
  await page.goto(linkTo(setupOf(FIELD).slice(0, -2)));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await expectBoard(page, FIELD_AT_START);
});

test("the first click is never a mine, even where it is the only safe cell", async ({ page }) => {
  await openGame(page, "mines/");
  await startGame(page, ["Custom", "Classic", "Is merely safe"], ["3", "3", "8"]);
  await expect(cells(page)).toHaveCount(9);
  await cell(page, [2, 1]).click();
  await expectBoard(page, ["FFF", "FF5", "FFF"]);
  await expect(page.getByRole("dialog", { name: "Field cleared!" })).toBeVisible();
});

test("the first click does not win a board with one mine", async ({ page }) => {
  await openGame(page, linkTo("9x9/1 no-guess opening"));
  await cell(page, [4, 4]).click();
  await expect(cell(page, [4, 4])).toHaveAccessibleName(/empty$/);
  expect((await seen(page)).join("")).toContain(".");
});

test("mines are laid anew for each game, around an opening", async ({ page }) => {
  await openGame(page, "mines/");
  await startGame(page, ["Intermediate"]);
  const links = new Set<string>();
  for (let game = 0; game < 3; game++) {
    await expectBoard(page, Array(16).fill(".".repeat(16)));
    await cell(page, [4, 4]).click();
    await expect(cell(page, [4, 4])).toHaveAccessibleName(/empty$/);
    await chooseFromMenu(page, "Share");
    links.add(await sharedLink(page, "Only the board"));
    await button(page, "Close").click();
    await page.keyboard.press("F2");
  }
  expect(links.size).toBe(3);
});

test("a level is dealt at its grade, which is told before the game and after it", async ({
  page,
}) => {
  await openGame(page, "mines/");
  await level(page).click();
  await page.getByRole("radio", { name: /^Evil/ }).check();
  await expect(page.getByRole("radio", { name: /^No-guess Evil logic/ })).toBeChecked();
  await button(page, "Start").click();
  await expect(level(page)).toContainText("Evil · No-guess");
  await page.keyboard.press("F2");
  await expect(page.locator(".coach")).toContainText("Evil logic");
  await cell(page, [0, 0]).click();
  await expect(cell(page, [0, 0])).toHaveAccessibleName(/empty$/);
  await page.reload();
  await expect(level(page)).toContainText("Evil · No-guess");

  await chooseFromMenu(page, "Share");
  const link = await sharedLink(page, "Only the board");
  await button(page, "Close").click();
  const setup = new URLSearchParams(new URL(link).hash.slice(1)).get("board");
  const record = JSON.stringify({ version: 1, game: "mines", setup, moves: [] });
  expect(quadrille(["mines", "stats", "--json"], record).json()).toMatchObject([{ logic: "evil" }]);
  const [mine = 0] = [
    ...quadrille(["mines", "convert", "--to", "grid"], record).lines.join(""),
  ].flatMap((sign, index) => (sign === "*" ? [index] : []));
  await cell(page, [mine % 30, Math.floor(mine / 30)]).click();
  await expect(page.locator("dialog.result")).toContainText("LogicEvil");
});

test("a board that was not dealt by grade is graded at its end", async ({ page }) => {
  await openGame(page, linkTo(setupOf(FIELD, "no-guess")));
  await cell(page, [4, 0]).click();
  await expect(page.locator("dialog.result")).toContainText("LogicEasy");
});

test("numbers, flags, the counter and a chord lead to a win", async ({ page }) => {
  await openBoard(page, FIELD);
  await expectBoard(page, FIELD_AT_START);
  await cell(page, [4, 0]).click({ button: "right" });
  await expect(counter(page)).toHaveText("Mines left: 3");
  await cell(page, [4, 0]).click();
  await cell(page, [3, 1]).click();
  await expectBoard(page, ["0001F.", ...FIELD_AT_START.slice(1)]);

  await cell(page, [3, 0]).click();
  await expect(cell(page, [4, 1])).toHaveAccessibleName("Row 2, column 5, 2");
  for (const row of [0, 1, 2, 3]) await cell(page, [5, row]).click();
  await expectBoard(page, ["0001F1", "000222", "0001F1", "110122", "F1001F"]);
  await expect(counter(page)).toHaveText("Mines left: 0");
  await expect(page.getByRole("dialog", { name: "Field cleared!" })).toBeVisible();
});

test("a loss shows the mine that was hit, the others and the wrong flags", async ({ page }) => {
  await openBoard(page, FIELD);
  await cell(page, [0, 4]).click({ button: "right" });
  await cell(page, [5, 0]).click({ button: "right" });
  await cell(page, [4, 2]).click();
  const lost = ["0001*W", "0002..", "0001X.", "11012.", "F1001*"];
  await expectBoard(page, lost);
  await expect(page.getByRole("dialog", { name: "You hit a mine" })).toBeVisible();
  await cell(page, [4, 1]).click();
  expect(await seen(page)).toEqual(lost);

  await button(page, "Try again").click();
  await expectBoard(page, FIELD_AT_START);
});

test("covered cells give nothing away in the markup", async ({ page }) => {
  const markupOf = async (rows: string[]) => {
    await page.goto("about:blank");
    await openBoard(page, rows);
    return page.locator(".stage").innerHTML();
  };
  expect(await markupOf(["S.*.*.", "..*...", "..*..*"])).toBe(
    await markupOf(["S.**..", "..*.*.", "..*..."]),
  );
});

test("one click floods 256x256, of which only the part in view is rendered", async ({ page }) => {
  await openGame(page, linkTo("256x256/1 classic opening"));
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "256");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "256");
  expect(await cells(page).count()).toBeLessThanOrEqual(2500);
  await expect(cell(page, [128, 128])).toHaveAttribute("aria-colindex", "129");
  await cell(page, [128, 128]).click();
  await expect(cell(page, [128, 128])).toHaveAccessibleName(/empty$/);
  await page.keyboard.press("Escape");
  await cell(page, [128, 128]).press("Control+End");
  await expect(cell(page, [255, 255])).toBeFocused();
  await expect(cell(page, [255, 255])).toBeInViewport({ ratio: 0.9 });
  await expect(cell(page, [250, 250])).not.toHaveAccessibleName(/covered/);
});
