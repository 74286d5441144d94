import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { playPoints, point, stones } from "./support/omok.ts";
import { button, chooseFromMenu, expect, openGame, test } from "./support/test.ts";

const expectStoneCount = (page: Page, count: number) =>
  expect.poll(async () => (await stones(page)).length).toBe(count);

async function startGame(page: Page, ...choices: string[]) {
  await openGame(page, "omok/");
  await page.getByRole("button", { name: "Choose another kind of game" }).click();
  for (const choice of choices)
    await page.getByRole("dialog").getByLabel(choice, { exact: true }).check();
  await button(page, "Start").click();
}

/** Takes a hint through its three steps, and gives its reason. */
async function followHint(page: Page) {
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  const reason = await page.getByRole("status").textContent();
  await button(page, "Do it").click();
  return reason;
}

test("the computer answers, undo takes back both moves, and its win is the player's loss", async ({
  page,
}) => {
  await startGame(page, "Computer", "5", "White");
  await expectStoneCount(page, 1);
  await playPoints(page, "a1");
  await expectStoneCount(page, 3);
  await button(page, "Undo").click();
  await expectStoneCount(page, 1);

  const result = page.getByRole("dialog", { name: "Black wins!" });
  for (const corner of "a1 q1 a17 q17 c1 o1 c17 o17 a3 q3 a15 q15".split(" ")) {
    await playPoints(page, corner);
    await expect(page.getByText("White to move").or(result)).toBeVisible();
    if (await result.isVisible()) break;
  }
  await expect(result).toBeVisible();
  await chooseFromMenu(page, "My games");
  await expect(page.getByRole("button", { name: /^Level 5.*lost/ })).toBeVisible();
});

test("undo interrupts the computer's thought", async ({ page }) => {
  await startGame(page, "Computer", "8");
  await playPoints(page, "i9");
  await page.keyboard.press("Control+z");
  await expectStoneCount(page, 0);
  await playPoints(page, "a1");
  await expectStoneCount(page, 2);
  expect(await stones(page)).toContain("a1 black");
});

test("a forbidden point is marked, and touching it draws why", async ({ page }) => {
  await openGame(page, "omok/#size=15&rule=renju&moves=g8a1h8c1i9e1i10g1");
  await expect(point(page, "i8")).toHaveAccessibleName("i8, empty, forbidden");
  await playPoints(page, "i8");
  await expect(page.getByRole("status")).toHaveText("i8 is forbidden: it makes two open threes.");
  await expect(page.locator(".omok-foul")).toHaveCount(2);
  await expectStoneCount(page, 8);
});

test("Swap2 asks for three stones and then for a choice", async ({ page }) => {
  await startGame(page, "Swap2");
  await playPoints(page, "i9 i10 c3");
  await button(page, "Add two").click();
  await playPoints(page, "j9 n3");
  await expect(button(page, "Add two")).toHaveCount(0);
  await button(page, "Take Black").click();
  await playPoints(page, "a17");
  await expect(point(page, "a17")).toHaveAccessibleName("a17, white, last move");
});

test("Soosõrv-8 keeps stones in their squares, refuses a symmetric offer, and names the opening", async ({
  page,
}) => {
  await startGame(page, "Soosõrv");
  await playPoints(page, "h8 h10");
  await expect(page.getByRole("status")).toHaveText(
    "Stone 2 must lie inside the central 3×3 square.",
  );
  await playPoints(page, "h9 h7");
  await expect(page.locator(".coach")).toContainText("Shogetsu, direct opening 8");
  await button(page, "Take White").click();
  await playPoints(page, "h6");
  await button(page, "2").click();
  await button(page, "Take Black").click();
  await playPoints(page, "g8 i7");
  await expect(page.getByRole("status")).toContainText("i7 is the same move as g8 by symmetry");
  await playPoints(page, "g9");
  await page.reload();
  await playPoints(page, "g9 a1");
  await expect(point(page, "g9")).toHaveAccessibleName("g9, black");
  await expectStoneCount(page, 6);

  await chooseFromMenu(page, "Pass this turn");
  await chooseFromMenu(page, "Pass this turn");
  await expect(page.getByRole("dialog", { name: "Draw" })).toBeVisible();
});

for (const opening of ["Taraguchi", "Soosõrv"]) {
  test(`hints lead through ${opening} against the computer`, async ({ page }) => {
    await startGame(page, "Computer", opening);
    while ((await stones(page)).length < 6) await followHint(page);
    expect(await stones(page)).toContain("h8 black");
  });
}

test("a hint shows where, then why, then plays; a learner is warned of the threat", async ({
  page,
}) => {
  await openGame(page, "omok/#size=15&moves=h8a1i8c1j8");
  await chooseFromMenu(page, "Settings");
  await page.getByRole("switch", { name: "Warn of threats" }).check();
  await page.keyboard.press("Escape");
  await expect(page.locator(".coach")).toContainText("Black has an open three");

  await button(page, "Hint").click();
  await expect(page.locator(".omok-area")).toBeVisible();
  await expect(page.locator(".omok-advice")).toHaveCount(0);
  await button(page, "Why?").click();
  await expect(page.getByRole("status")).toHaveText(/^[gk]8 blocks an open three/);
  await expect(page.locator(".omok-reason")).toHaveCount(1);
  await button(page, "Do it").click();
  await expect(page.getByRole("gridcell", { name: /^[gk]8, white, last move/ })).toBeVisible();
});

/** Black leaves a four standing, and loses. */
async function reviewLostGame(page: Page) {
  await openGame(page, "omok/#size=15&moves=h8a1i8a2j8a3k8a4o15a5");
  await button(page.getByRole("dialog"), "Review").click();
  await expect(page.getByRole("status")).toContainText("marked");
}

test("the review marks a missed win, and the position can be analyzed and edited", async ({
  page,
}) => {
  await reviewLostGame(page);
  await page.getByRole("slider").fill("8");
  await expect(page.getByRole("status")).toHaveText(/o15 was played, but [gl]8 wins by force/);
  await expect(page.getByRole("img", { name: "Black’s chance to win: 100%" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Analyze from here").click();
  const best = page.getByRole("list", { name: "Best moves" }).getByRole("button").first();
  await expect(best).toHaveText(/^[gl]8 wins in 1/);
  await button(page, "Set up").click();
  await page.getByRole("group", { name: "To move" }).getByLabel("White").check();
  await playPoints(page, "h8");
  await button(page, "Set up").click();
  await expect(best).toHaveText(/^a5 wins in 1/);
  await expectStoneCount(page, 7);
});

test("a position of a review is tried against the computer", async ({ page }) => {
  await reviewLostGame(page);
  await page.getByRole("slider").fill("10");
  await expect(button(page, "Try from here")).toBeDisabled();
  await page.getByRole("slider").fill("6");
  await button(page, "Try from here").click();
  await expectStoneCount(page, 6);
  await expect(button(page, "Undo")).toBeDisabled();
  await playPoints(page, "k8");
  await expectStoneCount(page, 8);
  await button(page, "Restart").click();
  await expectStoneCount(page, 6);

  await playPoints(page, "k8");
  await expectStoneCount(page, 8);
  await playPoints(page, (await stones(page)).includes("g8 white") ? "l8" : "g8");
  await expect(page.getByRole("dialog", { name: "Black wins!" })).toBeVisible();
});

for (const width of [320, 1280]) {
  test(`the review's graph stands over the slider, ${width} px wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await reviewLostGame(page);
    await page.getByRole("slider").fill("8");
    const middleOf = async (selector: string) => {
      const box = await page.locator(selector).last().boundingBox();
      return box ? box.x + box.width / 2 : Number.NaN;
    };
    expect(await middleOf(".omok-graph .now")).toBeCloseTo(await middleOf(".replay-marks i"), 0);
    expect(await middleOf(".omok-graph")).toBeCloseTo(await middleOf(".replay-track input"), 0);
  });
}

test("a puzzle takes back a move that does not win, and is ticked once solved", async ({
  page,
}) => {
  await openGame(page, "omok/");
  await button(page, "Puzzles").click();
  await button(page, "Solve puzzle 1").click();
  await expect(page.locator(".status")).toContainText("Puzzle 1");
  await expect(page.locator(".coach")).toContainText("to move and make five");
  const before = await stones(page);
  await page.getByRole("gridcell", { name: "empty" }).first().click();
  await expect(page.getByRole("status")).toContainText(
    /not force a win: your opponent would reply/,
  );
  expect(await stones(page)).toEqual(before);

  while (!(await followHint(page))?.includes("makes five"));
  await expect(page.getByRole("dialog")).toHaveAttribute("data-timed");
  await button(page, "Next puzzle").click();
  await expect(page.locator(".status")).toContainText("Puzzle 2");
  await expect(page.locator(".side")).toContainText("1 of 50 solved");
  await chooseFromMenu(page, "Puzzles");
  const sheet = page.getByRole("dialog");
  await expect(button(sheet, "Solve puzzle 2")).toBeVisible();
  await expect(button(sheet, "3")).toHaveCount(0);
  await button(sheet, "Win in 3 1 of 50 solved").click();
  await expect(sheet.getByRole("button", { name: /^\d+ solved$/ })).toHaveText(["1"]);
  await expectAccessible(page, "dialog");
  const pictured = await button(sheet, "3").locator("circle").count();
  await button(sheet, "3").click();
  await expect(page.locator(".status")).toContainText("Puzzle 3");
  await expectStoneCount(page, pictured);
});

test("a record in a legacy code page opens, and is saved with its names", async ({ page }) => {
  await openGame(page, "omok/#moves=a1");
  await chooseFromMenu(page, "Open or save a record");
  await page.getByRole("textbox").fill("1. h8 i9 2. H8");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("Move 3: h8 is taken.");

  const sgf = "(;GM[4]FF[4]CA[windows-1251]SZ[15]PB[\xC8\xE2\xE0\xED]PW[Kim];B[hh];W[ig])";
  const file = { name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(sgf, "latin1") };
  await page.getByLabel("Choose a file", { exact: true }).setInputFiles(file);
  await expect.poll(() => stones(page)).toEqual(["i9 white", "h8 black"]);

  await chooseFromMenu(page, "Open or save a record");
  const downloading = page.waitForEvent("download");
  await button(page, "SGF").click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toMatch(
    /PB\[Иван\].*B\[hh\].*W\[ig\]/s,
  );
});

test("a file's first 1,000 games are listed, and it is said that there are more", async ({
  page,
}) => {
  await openGame(page, "omok/");
  await chooseFromMenu(page, "Open or save a record");
  await page.getByRole("textbox").fill(`${"h8i9\n".repeat(999)}a1b2c3\nh8`);
  await button(page, "Open").click();
  await expect(page.getByText("These are the first 1,000 games")).toBeVisible();
  await button(page, "3 moves").click();
  await expect.poll(() => stones(page)).toEqual(["c3 black", "b2 white", "a1 black"]);
});
