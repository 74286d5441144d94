import { backupOf, savedGame } from "../support/backups.ts";
import { importBackup } from "./support/backup.ts";
import { playPoints, stones } from "./support/omok.ts";
import { expect, needsChromium, test } from "./support/test.ts";

test("each card is named by its game, and offers to play or to continue", async ({ page }) => {
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  await page.goto("");
  await expect(page.getByRole("listitem").getByRole("heading").getByRole("link")).toHaveText([
    "Sudoku",
    "Minesweeper",
    "15-puzzle",
    "Omok",
  ]);
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(0);
  await link("Omok").click();
  await playPoints(page, "a1");
  await link("All games").click();
  await expect(link("Play Sudoku")).toBeVisible();
  await page.getByRole("link", { name: "Continue Omok" }).click();
  await expect.poll(() => stones(page)).toEqual(["a1 black"]);
});

test.describe(() => {
  needsChromium("be put in another time zone");
  test.use({ timezoneId: "Asia/Seoul" });

  test("the date and the challenges turn at midnight", async ({ page }) => {
    await page.clock.install({ time: "2027-03-09T23:00+09:00" });
    await page.goto("");
    await importBackup(page, backupOf([savedGame("daily:2027-03-09/a")]));
    await page.keyboard.press("Escape");
    await expect(page.getByRole("time")).toHaveText("Tuesday, March 9");
    await expect(page.getByRole("link", { name: "Daily done Omok" })).toBeVisible();
    await page.clock.fastForward("01:00:00");
    await expect(page.getByRole("time")).toHaveText("Wednesday, March 10");
    await expect(page.getByRole("link", { name: "Daily Omok" })).toBeVisible();
  });
});
