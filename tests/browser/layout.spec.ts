import type { Page } from "@playwright/test";
import { GAMES } from "../../web/shell/games.ts";
import { button, chooseFromMenu, expect, openGame, sharedLink, test } from "./support/test.ts";

const heightOf = async (page: Page, selector: string) =>
  (await page.locator(selector).boundingBox())?.height ?? 0;

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  for (const game of GAMES) {
    test(`${game}'s panel is as tall as its board, whose size can be chosen`, async ({ page }) => {
      await openGame(page, `${game}/`);
      const large = await heightOf(page, ".stage .board");
      expect(large / (await heightOf(page, ".play"))).toBeGreaterThan(0.9);
      await chooseFromMenu(page, "Settings");
      await page.getByRole("group", { name: "Size of the board" }).getByLabel("Small").check();
      await page.reload();
      await expect.poll(() => heightOf(page, ".stage .board")).toBeLessThan(0.8 * large);
    });

    test(`after a click on ${game}'s new game, the arrows reach the board`, async ({ page }) => {
      await openGame(page, `${game}/`);
      await page.locator(".new-game").click();
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      await page.keyboard.press("ArrowDown");
      await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
    });
  }
});

test("a sheet begins at its top, wherever the menu was scrolled to", async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openGame(page, "sudoku/");
  await chooseFromMenu(page, "Settings");
  await expect(page.getByRole("region", { name: "Your data" })).toBeAttached();
  await expect(page.getByRole("group", { name: "Theme" })).toBeInViewport({ ratio: 1 });
});

test("the page's keys work in a replay", async ({ page }) => {
  await openGame(page, "omok/#moves=h8h9");
  await chooseFromMenu(page, "Replay");
  await expect(page.getByRole("slider")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("1 / 2")).toBeVisible();
  await page.keyboard.press("F2");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("Share shows a QR code, and hands the link to the device's share sheet", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  await openGame(page, "omok/#moves=h8");
  await chooseFromMenu(page, "Share");
  const squares = page.getByRole("img", { name: "QR code" }).locator("path[d]");
  const ofBoard = await squares.getAttribute("d");
  const url = await sharedLink(page, "With my moves");
  await expect(squares).not.toHaveAttribute("d", ofBoard ?? "");
  await button(page, "Send to…").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url });
});
