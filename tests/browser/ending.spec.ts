import type { Page } from "@playwright/test";
import { backupOf, gameInProgress, savedGame } from "../support/backups.ts";
import { importBackup } from "./support/backup.ts";
import { openPuzzle } from "./support/sudoku.ts";
import { button, chooseFromMenu, expect, openGame, test } from "./support/test.ts";
import { winByKeys, wonDialog } from "./support/winning.ts";

const MINUTE = 60_000;

/** Wins a dealt 4x4 after that many minutes, against a best time of ten. */
async function winAfter(page: Page, minutes: number): Promise<void> {
  const facts = { game: "fifteen", level: "4x4" };
  const setup = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15";
  await page.goto("");
  await importBackup(
    page,
    backupOf([
      savedGame("old", undefined, { ...facts, elapsed: 10 * MINUTE }),
      gameInProgress("new", setup, "L", { ...facts, elapsed: minutes * MINUTE }),
    ]),
  );
  await openGame(page, "fifteen/#game=new");
  await winByKeys(page, ["ArrowLeft"]);
}

test("a personal best is called one, and its time is the largest thing", async ({ page }) => {
  await winAfter(page, 5);
  await expect(wonDialog(page)).toHaveAccessibleName("Personal best!");
  await expect(wonDialog(page)).toHaveAccessibleDescription(/^5:.*old best was 10:00.000/);
  const largest = await wonDialog(page)
    .locator("*")
    .evaluateAll((parts) => {
      const sizeOf = (part: Element) => Number.parseFloat(getComputedStyle(part).fontSize);
      return parts.sort((a, b) => sizeOf(b) - sizeOf(a))[0].textContent;
    });
  expect(largest).toMatch(/^5:\d\d\.\d{3}$/);
});

test("a game that was not played here has no time, and its analysis no second result", async ({
  page,
}) => {
  await openGame(page, "omok/#moves=a1a2b1b2c1c2d1d2e1");
  await expect(page.getByRole("dialog")).toContainText("Black");
  await expect(page.getByRole("dialog")).not.toContainText(/0:00|assisted/);
  await chooseFromMenu(page, "Analysis board");
  await expect(page.getByTitle("Choose another kind of game")).toContainText("Analysis");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a slower win names the time to beat", async ({ page }) => {
  await winAfter(page, 15);
  await expect(wonDialog(page)).toContainText("Your best is 10:00.000");
  await expect(wonDialog(page)).not.toHaveAccessibleName("Personal best!");
});

test("Review is labelled in the result, and stays when that is closed", async ({ page }) => {
  await winAfter(page, 15);
  await expect(button(wonDialog(page), "Review")).toHaveText("Review");
  await page.keyboard.press("Escape");
  await button(page, "Review").click();
  await expect(page.getByRole("region", { name: "Replay" })).toBeVisible();
});

test("giving up is not celebrated", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Solve").click();
  await page.locator("dialog:modal .danger").click();
  await expect(page.locator("dialog.result")).toHaveCSS("background-image", "none");
  await expect(page.locator("dialog.result")).toHaveCSS("box-shadow", "none");
});
