// WebKit freezes a page that is left and keeps it for Back. A transaction that is frozen with it
// blocks the database for every later page, which neither Chromium nor Firefox shows.

import { By, Key, type WebDriver } from "selenium-webdriver";
import { describe, expect } from "vitest";
import { GAMES, type GameId } from "../../web/shell/games.ts";
import { WINS } from "../browser/support/winning.ts";
import { quadrille } from "../support/cli.ts";
import {
  cellLabels,
  click,
  eventually,
  find,
  isSkipped,
  openGame,
  savesDone,
  test,
  textsOf,
} from "./support.ts";

// All that these tests know of the screen's layout.
const HOME_LINK = "header a[href]";
const CONTINUE = ".home a.primary";
const MENU = ".open-menu";
const SHEET_TITLE = "dialog h2";
const WIN = "[data-status=won]:focus";
const gameLink = (game: GameId) => `.home-games a[href*=${game}]`;

const KEYS: Record<string, string> = {
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  Enter: Key.RETURN,
  Space: Key.SPACE,
};

/** A cell to click, a key to press after that, and a label that the board then has. */
type Move = { cell: number; key?: string; label: string };

/** Two moves on each board of `WINS`. */
const MOVES: Record<GameId, [Move, Move]> = {
  sudoku: [
    { cell: 2, key: "4", label: "Row 1, column 3, 4" },
    { cell: 3, key: "6", label: "Row 1, column 4, 6" },
  ],
  mines: [
    { cell: 5, label: "Row 1, column 6, 1" },
    { cell: 10, label: "Row 2, column 5, 2" },
  ],
  fifteen: [
    { cell: 9, label: "Row 3, column 3, 11" },
    { cell: 8, label: "Row 3, column 2, 10" },
  ],
  omok: [
    { cell: 112, label: "h8, black" },
    { cell: 113, label: "i8, white" },
  ],
};

/** The input for a move. What is added to it follows with no round trip in between. */
async function inputFor(browser: WebDriver, { cell, key }: Move) {
  const cells = await browser.findElements(By.css("#app [role=gridcell]"));
  const input = browser.actions().move({ origin: cells[cell], duration: 0 }).click();
  return key ? input.sendKeys(key) : input;
}

const expectMoves = (browser: WebDriver, ...moves: Move[]) =>
  eventually(() => cellLabels(browser)).toEqual(
    expect.arrayContaining(moves.map(({ label }) => expect.stringContaining(label))),
  );

const alertsOn = async (browser: WebDriver) => (await textsOf(browser, "[role=alert]")).join("");

/** A page that gives up on the database still draws, from the journal, so drawing is no proof. */
async function expectWorkingStorage(browser: WebDriver): Promise<void> {
  await savesDone(browser);
  expect(await alertsOn(browser)).toBe("");
}

const expectContinue = (browser: WebDriver) =>
  eventually(() => textsOf(browser, CONTINUE)).toEqual([expect.stringContaining("Continue")]);

async function moveAndGoHome(browser: WebDriver, move: Move): Promise<void> {
  const link = await find(browser, HOME_LINK);
  await (await inputFor(browser, move)).move({ origin: link, duration: 0 }).click().perform();
  await expectContinue(browser);
}

/** Runs in the page. It follows `link` at the next such call, and holds that transaction open. */
function leaveDuringNext(call: "put" | "get" | "createIndex", link: HTMLElement): void {
  const original = IDBObjectStore.prototype[call];
  let hasLeft = false;
  addEventListener("pagehide", () => {
    hasLeft = true;
  });
  IDBObjectStore.prototype[call] = function (...args) {
    IDBObjectStore.prototype[call] = original;
    const keepBusy = () => hasLeft || this.count("").addEventListener("success", keepBusy);
    keepBusy();
    link.click();
    return original.apply(this, args);
  };
}

/** The page must then open the database again, and make its stores. */
const deleteDatabase = (browser: WebDriver) =>
  browser.executeAsyncScript((done: () => void) => {
    indexedDB.deleteDatabase("quadrille").onsuccess = () => done();
  });

/** Opens the game's board of `WINS`, and marks the page so that it can be told from a new one. */
async function openBoard(browser: WebDriver, serverUrl: string, game: GameId): Promise<void> {
  await openGame(browser, `${serverUrl}${game}/#${WINS[game].fragment}`);
  await browser.executeScript("window.isSamePage = true");
}

async function goBackAndPlayOn(browser: WebDriver, [first, second]: [Move, Move]): Promise<void> {
  await browser.navigate().back();
  await expectMoves(browser, first);
  const isSamePage = await browser.executeScript("return window.isSamePage");
  expect(isSamePage, "the page came from the back/forward cache").toBe(true);
  expect(await alertsOn(browser)).toBe("");

  await (await inputFor(browser, second)).perform();
  await expectMoves(browser, first, second);
  await expectWorkingStorage(browser);
  await browser.navigate().refresh();
  await expectMoves(browser, first, second);
}

describe.skipIf(isSkipped).each(GAMES)("%s", (game) => {
  const [first] = MOVES[game];

  test("is played to its end", async ({ browser, serverUrl }) => {
    await openBoard(browser, serverUrl, game);
    await browser.executeScript(() =>
      document.querySelector<HTMLElement>("#app [role=gridcell][tabindex='0']")?.focus(),
    );
    const keys = WINS[game].keys.map((key) => KEYS[key] ?? key);
    await browser
      .actions()
      .sendKeys(...keys)
      .perform();
    await eventually(() => textsOf(browser, WIN)).toHaveLength(1);
    await expectWorkingStorage(browser);
  });

  test("is left right after a move, and Continue returns to it", async ({ browser, serverUrl }) => {
    await openBoard(browser, serverUrl, game);
    await moveAndGoHome(browser, first);
    await click(browser, CONTINUE);
    await expectMoves(browser, first);
    await expectWorkingStorage(browser);
  });

  test("is left right after a move, and saves again after Back", async ({ browser, serverUrl }) => {
    await openBoard(browser, serverUrl, game);
    await moveAndGoHome(browser, first);
    await goBackAndPlayOn(browser, MOVES[game]);
  });
});

/** Each makes a move, and goes home at one moment of the database's work. */
const DEPARTURES: Record<string, (browser: WebDriver, move: () => Promise<void>) => Promise<void>> =
  {
    async "a write"(browser, move) {
      await browser.executeScript(leaveDuringNext, "put", await find(browser, HOME_LINK));
      await move();
    },
    async "a read"(browser, move) {
      await move();
      await savesDone(browser);
      await browser.executeScript(leaveDuringNext, "get", await find(browser, HOME_LINK));
      await browser.executeScript(() => dispatchEvent(new Event("focus")));
    },
    async "an upgrade"(browser, move) {
      await deleteDatabase(browser);
      await browser.executeScript(leaveDuringNext, "createIndex", await find(browser, HOME_LINK));
      await move();
    },
    async "the opening of the database"(browser, move) {
      await move();
      await savesDone(browser);
      await deleteDatabase(browser);
      await browser.executeScript(() => {
        addEventListener("pagehide", () => dispatchEvent(new Event("focus")), {
          capture: true,
          once: true,
        });
      });
      await click(browser, HOME_LINK);
    },
  };

// A transaction takes milliseconds, so the tests above leave during one only by chance.
describe.skipIf(isSkipped).each(Object.keys(DEPARTURES))("a page left during %s", (moment) => {
  test("holds up no other, and saves again after Back", async ({ browser, serverUrl }) => {
    await openBoard(browser, serverUrl, "omok");
    await savesDone(browser);
    await DEPARTURES[moment](browser, async () =>
      (await inputFor(browser, MOVES.omok[0])).perform(),
    );
    await expectContinue(browser);
    await expectWorkingStorage(browser);
    await goBackAndPlayOn(browser, MOVES.omok);
  });
});

test.skipIf(isSkipped)("the home page is up to date after Back", async ({ browser, serverUrl }) => {
  await browser.get(serverUrl);
  await click(browser, gameLink("omok"));
  await find(browser, "#app [role=gridcell]");
  await (await inputFor(browser, MOVES.omok[0])).perform();
  await savesDone(browser);
  await browser.navigate().back();
  await expectContinue(browser);
  await expectWorkingStorage(browser);
});

test.skipIf(isSkipped)(
  "Back closes a sheet, and then leaves the game",
  async ({ browser, serverUrl }) => {
    await browser.get(serverUrl);
    await click(browser, gameLink("omok"));
    await click(browser, MENU);
    await eventually(() => textsOf(browser, SHEET_TITLE)).toEqual(["Menu"]);
    await browser.navigate().back();
    await eventually(() => textsOf(browser, SHEET_TITLE)).toEqual([]);
    expect(await textsOf(browser, "#app [role=grid]")).toHaveLength(1);
    await browser.navigate().back();
    await eventually(() => browser.getCurrentUrl()).toBe(serverUrl);
  },
);

describe.skipIf(isSkipped)("the 15-puzzle without scripts", () => {
  const SIDE = 4;
  const GOAL = Array.from({ length: SIDE * SIDE }, (_, cell) => (cell + 1) % (SIDE * SIDE));
  // Where the tile that a letter moves stands, from the gap.
  const SOURCE: Record<string, number> = { U: SIDE, D: -SIDE, L: 1, R: -1 };

  /** The tile that is drawn on each cell, 0 for the gap, and a way to click cells. */
  async function look(browser: WebDriver) {
    // A tile that is still on its way would be misread, or would take a later click.
    const settle = () =>
      browser.executeScript(() => {
        for (const slide of document.getAnimations()) slide.finish();
      });
    await settle();
    const boxes: { x: number; y: number; width: number; number: number }[] =
      await browser.executeScript(() =>
        [...document.querySelectorAll("#game1 .tile")].map((tile) => {
          const { x, y, width } = tile.getBoundingClientRect();
          return { x, y, width, number: Number(tile.querySelector("b")?.textContent) };
        }),
      );
    const left = Math.min(...boxes.map(({ x }) => x));
    const top = Math.min(...boxes.map(({ y }) => y));
    const side = boxes[0]?.width ?? 0;
    const tiles = GOAL.map(() => 0);
    for (const { x, y, number } of boxes) {
      tiles[Math.round((y - top) / side) * SIDE + Math.round((x - left) / side)] = number;
    }
    const clickCell = async (cell: number) => {
      const x = Math.round(left + ((cell % SIDE) + 0.5) * side);
      const y = Math.round(top + (Math.floor(cell / SIDE) + 0.5) * side);
      await browser.actions().move({ x, y, duration: 0 }).click().perform();
      await settle();
    };
    return { tiles, clickCell };
  }

  test("is solved by clicks, and a tile away from the gap stays", async ({
    browser,
    serverUrl,
  }) => {
    await browser.get(`${serverUrl}fifteen/no-script.html`);
    const tilesOn = async () => (await look(browser)).tiles;
    const { tiles: scramble, clickCell } = await look(browser);
    let gap = scramble.indexOf(0);
    await clickCell((gap + 2 * SIDE) % GOAL.length);
    expect(await textsOf(browser, "#game1 .won")).toEqual([]);

    const solve = ["fifteen", "solve", "--json", "--time-ms", "50"];
    for (const letter of quadrille(solve, `${scramble.join(" ")}\n`).json()[0].moves) {
      gap += SOURCE[letter] ?? 0;
      await clickCell(gap);
    }
    await eventually(tilesOn).toEqual(GOAL);
    expect(await textsOf(browser, "#game1 .won")).toEqual(["Solved! Well done."]);

    await click(browser, "#game1 [type=reset]");
    await eventually(tilesOn).toEqual(scramble);
  });
});
