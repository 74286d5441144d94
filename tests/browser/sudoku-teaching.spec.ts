import type { Page } from "@playwright/test";
import type { Position } from "../../web/engine/protocol.ts";
import { loadWasm } from "../support/engines.ts";
import {
  CLASSIC,
  cell,
  countSolutions,
  enter,
  gridOf,
  marked,
  openPuzzle,
  SOLUTION,
} from "./support/sudoku.ts";
import { button, chooseFromMenu, expect, openGame, recordLink, test } from "./support/test.ts";

const coach = (page: Page) => page.locator(".coach");

test("a hint shows where, then why, then makes its move", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText(/Look at box \d/);
  await expect(marked(page, "look")).toHaveCount(9);
  await expect(page.locator(".sudoku-figure")).toHaveCount(0);

  await button(page, "Why?").click();
  await expect(coach(page)).toContainText("Hidden single.");
  const [, name = "", digit] =
    /only (r\dc\d) can be (\d)/.exec(await coach(page).innerText()) ?? [];
  expect(digit).toBe(SOLUTION[Number(await cell(page, name).getAttribute("data-cell"))]);
  await expect(page.locator(".sudoku-figure .placed")).toHaveText(digit);
  expect(await gridOf(page)).toBe(CLASSIC);

  await button(page, "Learn more").click();
  await expect(page.getByRole("heading", { name: "Hidden single" })).toBeVisible();
  await button(page, "Back").click();
  await button(page, "Do it").click();
  await expect(cell(page, name)).toHaveText(digit);
});

test("a single that rests on notes names them, and draws nothing over them", async ({ page }) => {
  await openPuzzle(
    page,
    ".1.4....8..8.2...96......724..5......5.3.8.9......7..572......65...9.1..8....4.2.",
  );
  await enter(page, "r1c1", "f");
  for (let taken = 0; taken < 14; taken++) {
    for (const step of ["Hint", "Why?", "Do it"]) await button(page, step).click();
  }
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await expect(coach(page)).toContainText(/has been taken from the notes of r\dc\d/);
  const [, digit, name = ""] =
    /the (\d) has been .*? of (r\dc\d)/.exec(await coach(page).innerText()) ?? [];
  const notes = (await cell(page, name).getAttribute("aria-label"))?.split("notes ")[1].split(" ");
  const drawn = (ink: string) => page.locator(`[data-candidate^=${name}][data-ink=${ink}]`);
  await expect(drawn("plain")).toHaveText(notes ?? []);
  await expect(drawn("gone")).toHaveText(digit);
  await expect(page.locator(".sudoku-figure .cross")).toHaveCount(5);
});

test("a wrong entry comes first, then a wrongly removed note", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c4", "f", "Control+6");
  await enter(page, "r9c1", "1");
  for (const words of ["r9c1 is not 1", "Nothing rules out 6 in r1c4"]) {
    await button(page, "Hint").click();
    await button(page, "Why?").click();
    await expect(coach(page)).toContainText(words);
    await button(page, "Do it").click();
  }
  await expect(cell(page, "r9c1")).toHaveAccessibleName(/empty/);
  await expect(cell(page, "r1c4")).toHaveAccessibleName(/notes 2 6$/);
});

test("the chain of a practice puzzle is drawn once, and link by link", async ({ page }) => {
  const engine = await loadWasm("sudoku");
  const { puzzle, moves } = engine<Position & { puzzle: string }>("sudoku.example", {
    technique: "xy_chain",
    seed: 1,
  });
  const lead = ["notes+", ...moves].join(";");
  const mode = { technique: "xy_chain" };
  await openGame(
    page,
    recordLink("sudoku", { version: 1, game: "sudoku", setup: puzzle, moves: [lead], mode }),
  );
  await button(page, "Generate").click();
  await expect(coach(page)).toContainText("There is one to find here: XY-Chain");
  expect(countSolutions(await gridOf(page))).toBe(1);
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await expect(coach(page)).toContainText("XY-Chain.");
  expect(await page.locator("[data-link=weak]").count()).toBeGreaterThan(1);
  const removed = await page.locator("[data-ink=removed]").first().getAttribute("data-candidate");
  const [name = "", digit] = removed?.split("=") ?? [];
  const hasNote = new RegExp(`notes.* ${digit}`);
  await expect(cell(page, name)).toHaveAccessibleName(hasNote);

  await button(page, "Link by link").click();
  const links = page.getByRole("dialog", { name: "Link by link" });
  await expect(links).toContainText(/Suppose r\dc\d is not \d\./);
  await button(links, "Next link").click();
  await expect(links).toContainText(/is \d, its last candidate/);
  await expect(links.locator("[data-link=strong]")).toHaveCount(1);
  await links.getByRole("slider").press("End");
  await expect(links).toContainText("So remove");
  await page.keyboard.press("Escape");

  const told = await coach(page).innerText();
  await button(page, "Do it").click();
  await expect(cell(page, name)).not.toHaveAccessibleName(hasNote);
  await button(page, "Hint").click();
  await button(page, "Why?").click();
  await expect(button(page, "Do it")).toBeVisible();
  expect(await coach(page).innerText()).not.toBe(told);
});

test("a technique that only ratings name has a lesson, and then its relative's drills", async ({
  page,
}) => {
  await page.goto("sudoku/#learn");
  await button(page, "Direct hidden pair").click();
  await button(page, "Next").waitFor();
  while (!(await button(page, "Try it").isVisible())) await page.keyboard.press("Enter");
  const [, name = "", digit = ""] = /So (r\dc\d) is (\d)/.exec(await coach(page).innerText()) ?? [];
  await button(page, "Try it").click();
  await enter(page, name, digit);
  await expect(coach(page)).toHaveText("Right!");
  await button(page, "Next").click();
  await expect(coach(page)).toContainText("Hidden pair: take off the notes");
});

test("the replay marks a wrong entry and a long pause, with the step to find", async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page);
  await enter(page, "r1c3", "4", "1", "4");
  await page.clock.fastForward("02:00");
  await enter(page, "r1c4", "6");
  await chooseFromMenu(page, "Replay");
  await button(page, "Review").click();
  await expect(coach(page)).toContainText("2 moments are marked");
  await button(page, "Next mark").click();
  await expect(coach(page)).toContainText(/1 in r1c3, is wrong\. There to find: .+ r\dc\d/);
  await button(page, "Next mark").click();
  await expect(coach(page)).toContainText(/You thought for 2:\d\d here\. There to find/);
  await expect(page.locator(".sudoku-figure .placed")).toBeVisible();
});

test("the solution can be stepped through, and the game is left as it was", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "1");
  await chooseFromMenu(page, "Step through the solution");
  await expect(coach(page)).toContainText(/Hidden single\. In box \d/);
  await button(page, "Next move").click();
  await expect(page.getByText("1 / 51")).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect.poll(() => gridOf(page)).toBe(SOLUTION);
  await button(page, "Back to the game").click();
  await expect.poll(() => gridOf(page)).toBe(`531${CLASSIC.slice(3)}`);

  await openPuzzle(page, `${".".repeat(27)}${CLASSIC.slice(27)}`);
  await chooseFromMenu(page, "Step through the solution");
  await expect(coach(page)).toContainText(/several solutions: r\dc\d can be \d or \d/);
});
