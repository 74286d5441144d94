// Playing without a mouse, without sight, and without the page's own colors.

import type { Locator, Page } from "@playwright/test";
import { GAMES } from "../../web/shell/games.ts";
import { madeUpBackup } from "../support/backups.ts";
import { expectAccessible } from "./support/axe.ts";
import { importBackup } from "./support/backup.ts";
import { boardOf, NEAR } from "./support/fifteen.ts";
import { pixelsOf } from "./support/pixels.ts";
import { cell, enter, openPuzzle } from "./support/sudoku.ts";
import { button, expect, needsChromium, openGame, PHONE, test } from "./support/test.ts";
import { tabToBoard, WINS, winByKeys, wonDialog } from "./support/winning.ts";

const spoken = (page: Page) => page.locator("#app > [aria-live=polite]");

const FIRST_MOVES = {
  sudoku: "Row 1, column 3, 4",
  mines: /^\d$/,
  fifteen: /^11 moved.*column 2/,
  omok: /black.*h8/i,
};

for (const game of GAMES) {
  const { fragment, keys } = WINS[game];

  test(`${game} is won by keyboard alone`, { tag: "@firefox" }, async ({ page }) => {
    await openGame(page, `${game}/#${fragment}`);
    await winByKeys(page, keys);
    await expect(wonDialog(page)).toHaveAccessibleDescription(/^\d+:\d\d/);
    await page.keyboard.press("Escape");
    await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  });

  test(`${game} announces a move, an undo and a hint`, async ({ page }) => {
    await openGame(page, `${game}/#${fragment}`);
    await tabToBoard(page);
    const firstMove = game === "fifteen" ? 0 : keys.findIndex((key) => !key.startsWith("Arrow"));
    for (const key of keys.slice(0, firstMove + 1)) await page.keyboard.press(key);
    await expect(spoken(page)).toHaveText(FIRST_MOVES[game]);
    await page.keyboard.press("Control+z");
    await expect(spoken(page)).toHaveText(game === "fifteen" ? /^11 moved.*column 3/ : /^Undone/);
    await page.keyboard.press("h");
    await expect(button(page, "Why?")).toBeVisible();
    await expect(page.getByRole("status")).toHaveText(/\w{3}/);
  });
}

test("a conflict is announced", async ({ page }) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "5");
  await expect(spoken(page)).toHaveText("Row 1, column 3, 5, conflict");
});

// The keys H, P, N, D and Z, as each layout reports them. An input method sends "Process".
for (const [layout, letters] of Object.entries({
  Russian: "рзтвя",
  Korean: "ㅗㅔㅜㅇㅋ",
  "Korean input method": Array(5).fill("Process"),
})) {
  test(`shortcuts work under the ${layout} layout`, async ({ page }) => {
    const press = (letter: string, ctrlKey = false) =>
      page.evaluate(
        (init) => document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", init)),
        {
          key: letters["HPNDZ".indexOf(letter)],
          code: `Key${letter}`,
          ctrlKey,
          bubbles: true,
          cancelable: true,
        },
      );
    await openPuzzle(page);
    await press("N");
    await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
    await press("H");
    await expect(button(page, "Why?")).toBeVisible();
    await press("P");
    await expect(button(page, "Resume")).toBeVisible();

    await openGame(page, `fifteen/#${WINS.fifteen.fragment}`);
    await press("D");
    await expect.poll(() => boardOf(page)).not.toBe(NEAR);
    await press("Z", true);
    await expect.poll(() => boardOf(page)).toBe(NEAR);
  });
}

test("the question mark lists the shortcuts", async ({ page }) => {
  await openPuzzle(page);
  await page.keyboard.press("Shift+Slash");
  await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText(/Erase.*Undo/);
});

/** Each item of the menu that opens a sheet or a viewer. */
async function checkEverySheet(page: Page): Promise<void> {
  const menu = page.getByRole("dialog", { name: "Menu" });
  const items = menu.getByRole("listitem").getByRole("button");
  await button(page, "Menu").click();
  await expectAccessible(page, "dialog:modal");
  // Learn is no sheet, and has a test of its own.
  for (const name of await items.filter({ hasNotText: "Learn" }).allTextContents()) {
    await button(menu, name).click();
    await expect(menu).toBeHidden();
    await page.waitForLoadState("networkidle");
    await expect(page.locator(".sheet-body:empty, .late")).toHaveCount(0);
    const isSheet = (await page.locator("dialog:modal").count()) > 0;
    await expectAccessible(page, isSheet ? "dialog:modal" : ".panel");
    await page.keyboard.press("Escape");
    await button(page, "Menu").click();
  }
  await page.keyboard.press("Escape");
  await page.getByTitle("Choose another kind of game").click();
  await expectAccessible(page, "dialog:modal");
}

for (const [colorScheme, device] of [
  ["dark", PHONE],
  ["light", {}],
] as const) {
  test.describe(`axe finds nothing in the ${colorScheme} theme`, () => {
    test.use({ ...device, colorScheme, contextOptions: { reducedMotion: "reduce" } });

    for (const game of GAMES) {
      test(`on any screen of ${game}`, async ({ page }) => {
        await openGame(page, `${game}/#${WINS[game].fragment}`);
        await page.keyboard.press("p");
        await expectAccessible(page);
        await button(page, "Resume").click();
        await page.keyboard.press("h");
        await button(page, "Why?").click();
        await expectAccessible(page);
        await page.reload();
        await winByKeys(page, WINS[game].keys);
        await expectAccessible(page, ".panel");
        await checkEverySheet(page);
      });
    }

    test("on the home page and the statistics", async ({ page }) => {
      await page.goto("");
      await importBackup(page, madeUpBackup(200));
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await expectAccessible(page);
      await page.getByRole("link", { name: "Statistics" }).click();
      await expect(page.getByRole("img", { name: "in all" })).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test.describe("with the system's own colors forced", () => {
  needsChromium("change the system's settings");
  test.use({ contextOptions: { forcedColors: "active", reducedMotion: "reduce" } });

  /** Whether two things of one size are drawn differently. */
  const differ = async (page: Page, ...selectors: string[]) => {
    const [one, other] = selectors.map((selector) => page.locator(selector).first());
    return !(await one.screenshot()).equals(await other.screenshot());
  };

  test("a selected cell and a pressed tool show their state", async ({ page }) => {
    await openPuzzle(page);
    for (const [part, change] of [
      [cell(page, "r1c3"), () => cell(page, "r1c3").click()],
      [button(page, "Notes"), () => button(page, "Notes").click()],
    ] as const) {
      const before = await part.screenshot();
      await change();
      await page.getByRole("heading", { level: 1 }).click();
      expect((await part.screenshot()).equals(before)).toBe(false);
    }
  });

  test("stones and covered cells keep their look", async ({ page }) => {
    await openGame(page, "omok/#moves=h8i8a1");
    await expect(page.locator("[data-marks=black] > *").first()).toHaveCSS(
      "background-image",
      /gradient/,
    );
    await openGame(page, `mines/#${WINS.mines.fragment}`);
    expect(await differ(page, "[data-marks=covered]", "[data-marks='open n0']")).toBe(true);
  });
});

test.describe("to an eye that sees no color", () => {
  /** The middle of a part as pixels that stand out (true) or not: all that is left without hue and tone. */
  async function patternOf(page: Page, part: Locator): Promise<boolean[]> {
    const SIDE = 48;
    const url = `data:image/png;base64,${(await part.screenshot()).toString("base64")}`;
    const isInner = (at: number) => at >= 8 && at < SIDE - 8;
    const grays = (await pixelsOf(page, url, SIDE))
      .filter((_, at) => isInner(at % SIDE) && isInner(Math.floor(at / SIDE)))
      .map(([red, green, blue]) => 0.21 * red + 0.72 * green + 0.07 * blue);
    const median = grays.toSorted((a, b) => a - b)[grays.length / 2];
    return grays.map((gray) => Math.abs(gray - median) > 5);
  }

  test("Sudoku's nine cell colors differ", async ({ page }) => {
    await openPuzzle(page);
    await button(page, "Color").click();
    const patterns: boolean[][] = [];
    for (const color of "123456789") {
      await enter(page, "r5c5", color, "Escape");
      patterns.push(await patternOf(page, cell(page, "r5c5")));
    }
    for (const [index, one] of patterns.entries()) {
      for (const other of patterns.slice(0, index)) {
        const unlike = one.filter((isThread, at) => isThread !== other[at]);
        expect(unlike.length / one.length, `color ${index + 1}`).toBeGreaterThan(0.05);
      }
    }
  });

  test("the four colors of a hint have four shapes", async ({ page }) => {
    await page.goto("sudoku/#learn=multi_coloring");
    await button(page, "Next").waitFor();
    await page.keyboard.press("h");
    const shapes = ["blue", "orange", "violet", "green"].map((ink) =>
      page.locator(`.pip[data-ink=${ink}] .shape`).first().getAttribute("d"),
    );
    expect(new Set(await Promise.all(shapes)).size).toBe(4);
  });
});
