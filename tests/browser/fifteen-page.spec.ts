// The page without scripts, from file:// and with JavaScript off. The board is read from where the
// tiles are drawn, never from the checkboxes.

import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { quadrille } from "../support/cli.ts";
import { firefoxBrowser } from "./support/browsers.ts";

const SIDE = 4;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
const GOAL = CELLS.map((cell) => (cell + 1) % CELLS.length);
// Where the tile that a letter moves stands, from the gap.
const SOURCE: Record<string, number> = { U: SIDE, D: -SIDE, L: 1, R: -1 };
// Playwright would wait for an animation frame, which Firefox never gives with JavaScript off.
const AT_ONCE = { force: true };

const test = base.extend<{ firefox: boolean; sheet: Page }>({
  firefox: [false, { option: true }],
  async sheet({ firefox, browser, playwright }, use, testInfo) {
    const file = testInfo.outputPath("no-script.html");
    expect(quadrille(["fifteen", "export", "--out", file]).status).toBe(0);
    const { launchOptions } = firefoxBrowser();
    const firefoxUserPrefs = {
      ...launchOptions.firefoxUserPrefs,
      "javascript.enabled": false,
      "ui.prefersReducedMotion": 1,
    };
    const chosen = firefox
      ? await playwright.firefox.launch({ ...launchOptions, firefoxUserPrefs })
      : browser;
    const page = await chosen.newPage({
      javaScriptEnabled: false,
      reducedMotion: "reduce",
      viewport: { width: 700, height: 560 },
    });
    await page.goto(pathToFileURL(file).href);
    const runsScripts = () => {
      const probe = Object.assign(document.createElement("script"), {
        text: "document.title = ''",
      });
      document.head.appendChild(probe).remove();
      return document.title === "";
    };
    expect(await page.evaluate(runsScripts)).toBe(false);
    await use(page);
    await (firefox ? chosen : page).close();
  },
});

/** The tile on each cell of the game in view, 0 for the gap, and the middle of a cell on screen. */
async function look(page: Page) {
  const boxes = await page.evaluate(() =>
    [...document.querySelectorAll(".tile")]
      .filter((tile) => tile.checkVisibility())
      .map((tile) => {
        const { x, y, width } = tile.getBoundingClientRect();
        return { x, y, width, number: Number(tile.querySelector("b")?.textContent) };
      }),
  );
  const left = Math.min(...boxes.map(({ x }) => x));
  const top = Math.min(...boxes.map(({ y }) => y));
  const side = boxes[0]?.width ?? 0;
  const tiles = CELLS.map(() => 0);
  for (const { x, y, number } of boxes) {
    tiles[Math.round((y - top) / side) * SIDE + Math.round((x - left) / side)] = number;
  }
  const click = (cell: number) =>
    page.mouse.click(left + ((cell % SIDE) + 0.5) * side, top + (rowOf(cell) + 0.5) * side);
  return { tiles, gap: tiles.indexOf(0), click };
}

const tilesOn = async (page: Page) => (await look(page)).tiles;
const rowOf = (cell: number) => Math.floor(cell / SIDE);
const areNeighbors = (a: number, b: number) =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs((a % SIDE) - (b % SIDE)) === 1;
const slid = (tiles: number[], cell: number) =>
  tiles.with(tiles.indexOf(0), tiles[cell] ?? 0).with(cell, 0);
const solve = (boards: number[][]): { status: string; moves: string }[] =>
  quadrille(
    ["fifteen", "solve", "--json", "--time-ms", "50"],
    boards.map((tiles) => `${tiles.join(" ")}\n`).join(""),
  ).json();

/** Slides the gap to the top left, and then along a snake that visits every cell. */
async function* walkTheGap(page: Page) {
  let { tiles, gap, click } = await look(page);
  for (const cell of CELLS.map((n) => (rowOf(n) % 2 === 0 ? n : n ^ (SIDE - 1)))) {
    while (gap !== cell) {
      const rows = Math.sign(rowOf(cell) - rowOf(gap));
      gap += rows === 0 ? Math.sign(cell - gap) : rows * SIDE;
      await click(gap);
      tiles = slid(tiles, gap);
    }
    yield { tiles, gap, click };
  }
}

const focusedTile = (page: Page) =>
  page.evaluate(() =>
    Number(document.activeElement?.closest(".tile")?.querySelector("b")?.textContent),
  );

for (const firefox of [false, true]) {
  test.describe(firefox ? "in Firefox" : "in Chromium", () => {
    test.use({ firefox });

    test("a solver's solution brings the message, and no earlier move does", async ({ sheet }) => {
      const message = sheet.locator("#game1").getByText("Solved!");
      let { tiles, gap, click } = await look(sheet);
      const scramble = tiles;
      for (const letter of solve([tiles])[0]?.moves ?? "") {
        expect(await message.isVisible()).toBe(false);
        gap += SOURCE[letter] ?? 0;
        await click(gap);
      }
      expect(await tilesOn(sheet)).toEqual(GOAL);
      expect(await message.isVisible()).toBe(true);

      await click(14);
      expect(await message.isVisible()).toBe(false);
      await sheet.locator("#game1 [type=reset]").click(AT_ONCE);
      expect(await tilesOn(sheet)).toEqual(scramble);
    });

    test("wherever the gap is, pointer and keys move only a tile beside it", async ({ sheet }) => {
      test.slow();
      for await (const { tiles, gap, click } of walkTheGap(sheet)) {
        for (const cell of CELLS.filter((cell) => !areNeighbors(cell, gap))) {
          await click(cell);
          expect(await tilesOn(sheet)).toEqual(tiles);
        }

        const movable = CELLS.filter((cell) => areNeighbors(cell, gap)).map((cell) => tiles[cell]);
        const reached = [];
        await sheet.locator("#pick1").focus();
        for (const _ of movable) {
          await sheet.keyboard.press("Tab");
          reached.push(await focusedTile(sheet));
        }
        expect(reached.toSorted()).toEqual(movable.toSorted());
        for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await sheet.keyboard.press(key);
        await sheet.keyboard.press("Space");
        expect(await tilesOn(sheet)).toEqual(slid(tiles, tiles.indexOf(reached.at(-1) ?? 0)));
        await sheet.keyboard.press("Space");
        await sheet.keyboard.press("Tab");
        expect(await sheet.evaluate(() => document.activeElement?.textContent)).toBe("Reset");
      }
    });

    test("ten solvable games keep their state while another is played or reset", async ({
      sheet,
    }) => {
      const picks = await sheet.locator("[type=radio]").all();
      const left = [];
      for (const pick of picks) {
        await pick.click(AT_ONCE);
        const { tiles, gap, click } = await look(sheet);
        const cell = CELLS.find((cell) => areNeighbors(cell, gap)) ?? 0;
        await click(cell);
        left.push(slid(tiles, cell));
      }
      expect(new Set(left.map(String)).size).toBe(10);
      expect(solve(left).map(({ status }) => status)).toEqual(Array(10).fill("solved"));

      await sheet.locator("#game10 [type=reset]").click(AT_ONCE);
      expect(await tilesOn(sheet)).not.toEqual(left[9]);
      for (const [game, pick] of picks.slice(0, 9).entries()) {
        await pick.click(AT_ONCE);
        expect(await tilesOn(sheet)).toEqual(left[game]);
      }
    });
  });
}

test("the minimal mode shows each tile's letter, column and row", async ({ sheet }) => {
  await sheet.getByLabel("Minimal mode").check(AT_ONCE);
  const tiles = await tilesOn(sheet);
  for (const [home, tile] of (await sheet.locator("#game1 .tile").all()).entries()) {
    await expect(tile).toHaveText(`${"abcdefghijklmno"[home]} X Y`, { useInnerText: true });
    const dots = await tile
      .locator("i")
      .evaluateAll((rows) =>
        rows.map((row) =>
          Math.round(Number.parseFloat(getComputedStyle(row).backgroundPositionX) * 0.03),
        ),
      );
    const cell = tiles.indexOf(home + 1);
    expect(dots).toEqual([cell % SIDE, rowOf(cell)]);
  }
});

test("a tile glides, unless motion is reduced", async ({ sheet }) => {
  const tile = sheet.locator(".tile").first();
  await expect(tile).toHaveCSS("transition-duration", "0s");
  await sheet.emulateMedia({ reducedMotion: "no-preference" });
  await expect(tile).toHaveCSS("transition-duration", "0.14s");
});
