import type { Page } from "@playwright/test";
import { backupOf, savedGame } from "../support/backups.ts";
import { expectAccessible } from "./support/axe.ts";
import { importBackup } from "./support/backup.ts";
import { cell, FIELD, openBoard } from "./support/mines.ts";
import { button, chooseFromMenu, expect, factsIn, openGame, test } from "./support/test.ts";

const side = (page: Page) => page.locator(".side");

test("the panel has the level's records and latest games, and an old win is not flagless", async ({
  page,
}) => {
  const games = [
    { elapsed: 9000, status: "lost", measures: { flags: 0 } },
    { elapsed: 30_000, measures: { flags: 0, rate: 0.5 } },
    { elapsed: 20_000, measures: { flags: 4 } },
    { elapsed: 5000, measures: { flags: 0 }, assisted: true },
    { elapsed: 10_000, measures: {} },
    { elapsed: 1000, measures: { flags: 0 }, level: "10x10/10 classic" },
  ].map((facts, age) =>
    savedGame(`game${age}`, undefined, {
      ...{ game: "mines", level: "10x10/10 no-guess", updated: Date.now() - 1000 * (age + 1) },
      ...facts,
    }),
  );
  await openGame(page, "mines/");
  await importBackup(page, backupOf(games));
  await page.reload();
  expect(await factsIn(side(page))).toEqual({ Best: "0:10.00", "Without flags": "0:30.00" });
  await expect(side(page).getByRole("listitem")).toHaveText([
    "5 0:09.00 lost",
    "4 0:30.00 no flags · 0.50 3BV/s",
    "3 0:20.00",
    "2 0:05.00 no flags",
    "1 0:10.00",
  ]);
  await expect(side(page).getByRole("listitem").last().getByRole("img")).toHaveAccessibleName(
    "Best",
  );
  await expectAccessible(page);
});

test("a win counts as flagless unless a flag was set, even one that was taken off", async ({
  page,
}) => {
  for (const rightClicks of [2, 0]) {
    // Another board each time, since one whose end was seen would be assisted.
    await openBoard(page, rightClicks ? ["S.*.", "..*."] : ["S..*", "..*."]);
    for (let click = 0; click < rightClicks; click++)
      await cell(page, [2, 1]).click({ button: "right" });
    await cell(page, [3, 1]).click();
    await cell(page, rightClicks ? [3, 0] : [2, 0]).click();
    await expect(page.locator("dialog.result[data-status=won]")).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await expect(side(page).getByRole("listitem")).toHaveText([/no flags/, /^[^n]*$/]);
  await chooseFromMenu(page, "Statistics");
  expect(await factsIn(page.getByRole("dialog", { name: "Statistics" }))).toMatchObject({
    "Wins without flags": "1",
  });
});

test("the panel's progress is the same wherever the hidden mines lie", async ({ page }) => {
  for (const rows of [
    ["S.*.*.", "..*...", "..*..*"],
    ["S.**..", "..*.*.", "..*..."],
  ]) {
    await page.goto("about:blank");
    await openBoard(page, rows);
    await expect(page.locator(".mines-progress")).toHaveText("46% 7 safe cells left");
  }
});

test("the classic look is fetched only once it is chosen, and is remembered", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openBoard(page, FIELD);
  await chooseFromMenu(page, "Settings");
  const choice = page.getByRole("radio", { name: "Classic gray" });
  await choice.waitFor();
  expect(fetched.join()).not.toContain("classic-");
  await choice.check();
  await button(page, "Close").click();
  const covered = cell(page, [5, 0]);
  await expect(covered).toHaveCSS("background-color", "rgb(192, 192, 192)");
  expect(fetched.join()).toContain("classic-");
  await page.reload();
  await expect(covered).toHaveCSS("border-top-color", "rgb(255, 255, 255)");
  await expectAccessible(page);
});
