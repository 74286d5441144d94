// What a first board costs, and the still that stands in for it on a return visit.

import type { Page } from "@playwright/test";
import { GAMES, type GameId } from "../../web/shell/games.ts";
import { BOARD, bytesBefore, markWhenDrawn, timeOf } from "./support/first-board.ts";
import { playPoints, stones } from "./support/omok.ts";
import { pixelsOf } from "./support/pixels.ts";
import { CLASSIC } from "./support/sudoku.ts";
import {
  button,
  cellLabels,
  cells,
  expect,
  needsChromium,
  openGame,
  PHONE,
  savesDone,
  test,
} from "./support/test.ts";

needsChromium("be touched");
test.use({ ...PHONE, showsStills: true });

/** What the first release transferred, in kB. */
const BUDGETS = { sudoku: 197, mines: 177, fifteen: 202, omok: 202 };

for (const game of GAMES) {
  test(`the first board of ${game} takes at most ${BUDGETS[game]} kB`, async ({ page }) => {
    await page.addInitScript(markWhenDrawn, BOARD);
    await page.goto(`${game}/`, { waitUntil: "networkidle" });
    const kilobytes = (await bytesBefore(page, await timeOf(page, "ready"))) / 1000;
    expect(kilobytes).toBeGreaterThan(50);
    expect(kilobytes).toBeLessThanOrEqual(BUDGETS[game]);
  });
}

test("a board is played without the whole engine, which is fetched again when asked", async ({
  page,
}) => {
  await page.route(/sudoku-.*\.wasm/, (route) => route.fulfill({ status: 503 }));
  await openGame(page, "sudoku/");
  await cells(page).nth(2).click();
  await page.keyboard.press("4");
  await expect(cells(page).nth(2)).toHaveText("4");
  await button(page, "Hint").click();
  await expect(page.getByText("engine did not load (HTTP 503)")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Hint").click();
  await expect(button(page, "Why?")).toBeVisible();
});

test("a linked Sudoku is drawn before the whole engine has come, and graded then", async ({
  page,
}) => {
  const { promise: isLetIn, resolve: letIn } = Promise.withResolvers<void>();
  await page.route(/sudoku-.*\.wasm/, (route) => isLetIn.then(() => route.continue()));
  await openGame(page, `sudoku/#puzzle=${CLASSIC}`);
  letIn();
  await expect(page.getByTitle("Choose another kind of game")).toContainText("Easy");
});

const still = (page: Page) => page.locator(".still");

/** Comes back to a game, whose app stays away until the function that this gives is called. */
async function returnSlowly(page: Page, address: string): Promise<() => Promise<void>> {
  await savesDone(page);
  await page.goto("licenses.txt");
  const { promise: isLetIn, resolve: letIn } = Promise.withResolvers<void>();
  await page.route("**/*.wasm", (route) => isLetIn.then(() => route.continue()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => {
    letIn();
    await expect(page.getByRole("grid")).toBeVisible();
    await expect(still(page)).toHaveCount(0);
  };
}

async function middleOf(page: Page, selector: string): Promise<[number, number]> {
  const box = await page.locator(`[role=gridcell]${selector}`).first().boundingBox();
  if (box === null) throw new Error(`no cell is ${selector}`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** A cell, what is done there, and what its label has afterwards. */
const MOVES: Record<GameId, { cell: string; taps: number; key?: string; label: RegExp }> = {
  sudoku: { cell: "[data-cell='2']", taps: 1, key: "4", label: /column 3, 4/ },
  mines: { cell: "[data-cell='44']", taps: 1, label: /column 5, (empty|\d)/ },
  fifteen: { cell: "[data-marks=movable]", taps: 1, label: /gap/ },
  omok: { cell: "[data-cell='40']", taps: 2, label: /black/ },
};

for (const game of GAMES) {
  for (const pointer of ["finger", "mouse"]) {
    test(`${game}'s still looks like its board, and a ${pointer}'s move on it is made`, async ({
      page,
    }) => {
      await openGame(page, `${game}/`);
      const clip = (await page.getByRole("grid").boundingBox()) ?? undefined;
      const board = await page.screenshot({ clip, animations: "disabled" });
      const finishLoading = await returnSlowly(page, `${game}/`);
      await expect(still(page)).toBeVisible();
      expect(await differenceOf(page, board, await page.screenshot({ clip }))).toBeLessThan(0.01);

      const { cell, taps, key, label } = MOVES[game];
      const index = await page.locator(`[role=gridcell]${cell}`).first().getAttribute("data-cell");
      const [x, y] = await middleOf(page, cell);
      if (pointer === "mouse") await page.mouse.click(x, y);
      else for (let tap = 0; tap < taps; tap++) await page.touchscreen.tap(x, y);
      if (key) await page.keyboard.press(key);
      await finishLoading();
      await expect(cells(page).nth(Number(index))).toHaveAccessibleName(label);
    });
  }
}

test("a long press on the still is a long press, even if the app comes in the middle", async ({
  page,
  context,
}) => {
  await openGame(page, "mines/");
  const finishLoading = await returnSlowly(page, "mines/");
  const [x, y] = await middleOf(page, "[data-cell='44']");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  const loading = finishLoading();
  await expect(cells(page).nth(44)).toHaveAccessibleName(/flag/);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await loading;
  expect((await cellLabels(page)).filter((label) => !label.includes("covered"))).toHaveLength(1);
});

test("a digit typed on the still goes where the selection and the mode on it say", async ({
  page,
}) => {
  await openGame(page, "sudoku/");
  await cells(page).nth(2).click();
  await page.keyboard.press("n");
  const finishLoading = await returnSlowly(page, "sudoku/");
  await expect(still(page)).toBeVisible();
  await page.keyboard.press("4");
  await finishLoading();
  await expect(cells(page).nth(2)).toHaveAccessibleName(/notes? 4/);
});

test("a key on the still acts on the cell under the mouse", async ({ page }) => {
  await openGame(page, "mines/");
  const finishLoading = await returnSlowly(page, "mines/");
  await page.mouse.move(...(await middleOf(page, "[data-cell='44']")));
  await page.keyboard.press("f");
  await finishLoading();
  await expect(cells(page).nth(44)).toHaveAccessibleName(/flag/);
});

test("a solve on the still takes as long as the player took", async ({ page }) => {
  await openGame(page, "fifteen/#board=1,2,3/4,5,6/0,7,8");
  for (const key of ["ArrowLeft", "Control+z"]) await page.keyboard.press(key);
  const finishLoading = await returnSlowly(page, "fifteen/");
  await expect(still(page)).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await page.waitForTimeout(2000);
  await page.keyboard.press("ArrowLeft");
  await finishLoading();
  await expect(page.locator(".result-time")).toHaveText(/^0:(?!0[01])/);
});

test("Continue on the home page shows the still too", async ({ page }) => {
  await openGame(page, "omok/");
  await playPoints(page, "a1");
  await page.goto("");
  const address = await page.getByRole("link", { name: "Continue Omok" }).getAttribute("href");
  const finishLoading = await returnSlowly(page, address ?? "");
  await page.mouse.click(...(await middleOf(page, "[data-cell='0']")));
  await expect(still(page)).toBeVisible();
  await finishLoading();
  expect(await stones(page)).toEqual(["a17 white", "a1 black"]);
});

test("a click on the still of another position does nothing", async ({ page }) => {
  await openGame(page, "omok/");
  await page.goto("licenses.txt");
  const outdated = await page.evaluate(() => localStorage["quadrille-still:omok"]);
  await openGame(page, "omok/");
  await playPoints(page, "a1");
  await page.addInitScript((kept) => localStorage.setItem("quadrille-still:omok", kept), outdated);
  const finishLoading = await returnSlowly(page, "omok/");
  await page.mouse.click(...(await middleOf(page, "[data-cell='40']")));
  await finishLoading();
  expect(await stones(page)).toEqual(["a1 black"]);
});

test("a paused game, a link and a window of another size show no still", async ({ page }) => {
  const watchStills = () =>
    new MutationObserver(() => {
      if (document.querySelector(".still")) sessionStorage.wasShown = true;
    }).observe(document, { subtree: true, childList: true });
  const showsStill = async (address: string, meanwhile?: () => Promise<void>) => {
    await page.goto("licenses.txt");
    await meanwhile?.();
    await openGame(page, address);
    return page.evaluate(() => "wasShown" in sessionStorage);
  };
  await page.addInitScript(watchStills);
  await openGame(page, "omok/");
  await playPoints(page, "a1");
  await button(page, "Pause").click();
  expect(await showsStill("omok/")).toBe(false);
  expect(await showsStill("omok/", () => page.setViewportSize({ width: 844, height: 390 }))).toBe(
    false,
  );
  expect(await showsStill("omok/#moves=h8")).toBe(false);
  // The link's board was only glanced at, and the next visit opens the game before it.
  expect(await showsStill("omok/")).toBe(false);
  expect(await showsStill("omok/")).toBe(true);
});

/** The share of two pictures' color values that differ visibly. */
async function differenceOf(page: Page, ...pictures: Buffer[]): Promise<number> {
  const urls = pictures.map((picture) => `data:image/png;base64,${picture.toString("base64")}`);
  const [a, b] = await Promise.all(
    urls.map(async (url) => (await pixelsOf(page, url, 128)).flat()),
  );
  return a.filter((value, index) => Math.abs(value - b[index]) > 8).length / a.length;
}
