// What all games share, tried on Omok, whose moves are the simplest to name.

import { readFileSync } from "node:fs";
import { constants, deflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { quadrille } from "../support/cli.ts";
import { playPoints, stones } from "./support/omok.ts";
import {
  button,
  chooseFromMenu,
  expect,
  needsChromium,
  openGame,
  recordLink,
  savesDone,
  sharedLink,
  test,
} from "./support/test.ts";

const expectStones = (page: Page, ...expected: string[]) =>
  expect.poll(() => stones(page)).toEqual(expected);

const savedGames = (page: Page, list: string) =>
  page.getByRole("region", { name: list, exact: true }).getByRole("button", { name: /\d moves?/ });

test("undo and redo reach every move, and a reload loses neither", async ({ page }) => {
  await openGame(page, "omok/");
  await playPoints(page, "a3 a2 a1");
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  await page.reload();
  await expectStones(page, "a3 black");
  await button(page, "Redo").click();
  await page.keyboard.press("Control+y");
  await expectStones(page, "a3 black", "a2 white", "a1 black");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("a move whose write was cut short is there on the next visit", async ({ page, context }) => {
  await openGame(page, "omok/");
  await playPoints(page, "a2");
  await savesDone(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await playPoints(page, "a1");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.close();
  const next = await context.newPage();
  await openGame(next, "omok/");
  await expectStones(next, "a2 black", "a1 white");
});

test("with storage blocked the page says so and play goes on", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await openGame(page, "omok/");
  await expect(page.getByRole("alert")).toContainText("blocking storage");
  await playPoints(page, "a1");
  await expectStones(page, "a1 black");
});

test("two tabs that play on in one game both keep their moves", async ({ page, context }) => {
  await openGame(page, "omok/");
  await playPoints(page, "a3");
  await savesDone(page);
  const other = await context.newPage();
  await openGame(other, "omok/");
  await playPoints(other, "a2");
  await savesDone(other);
  await playPoints(page, "a1");
  await expect(page.getByRole("alert")).toContainText("another tab");
  await Promise.all([page.reload(), other.reload()]);
  await expectStones(page, "a3 black", "a1 white");
  await expectStones(other, "a3 black", "a2 white");
});

test("a new game, a restart and a link each keep the old game in the list", async ({ page }) => {
  await openGame(page, "omok/");
  await playPoints(page, "a1");
  await button(page, "New game").click();
  await expectStones(page);
  await playPoints(page, "b2 b1");
  await button(page, "Restart").click();
  await expectStones(page);
  await openGame(page, "omok/#moves=a1a2b1b2c1c2d1d2e1");

  await chooseFromMenu(page, "My games");
  await expect(savedGames(page, "Finished")).toHaveText([/9 moves/]);
  await expect(savedGames(page, "Unfinished")).toHaveText([/2 moves/, /1 move/]);
  await savedGames(page, "Unfinished").first().click();
  await expectStones(page, "b2 black", "b1 white");
});

test("the clock stops while the tab is hidden or paused, and survives a reload", async ({
  page,
}) => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const MINUTE = 60_000;
  const expectMinutes = (minutes: number) =>
    expect(page.getByRole("timer")).toHaveText(new RegExp(`^${minutes}:`));
  await page.clock.install();
  await openGame(page, "omok/");
  await playPoints(page, "a1");
  await page.clock.fastForward(2 * MINUTE);
  await expectMinutes(2);

  await setHidden(true);
  await page.clock.fastForward(10 * MINUTE);
  await setHidden(false);
  await page.keyboard.press("p");
  await expect(page.getByRole("grid")).toBeHidden();
  await page.clock.fastForward(10 * MINUTE);
  await button(page, "Resume").click();
  await page.clock.fastForward(MINUTE);
  await expectMinutes(3);
  await page.reload();
  await expectMinutes(3);
});

test("the replay viewer steps through a game without changing it", async ({ page }) => {
  await openGame(page, "omok/#moves=a3a2a1");
  await chooseFromMenu(page, "Replay");
  await expectStones(page);
  await button(page, "Next move").click();
  await playPoints(page, "h8");
  await expectStones(page, "a3 black");
  await button(page, "Play").click();
  await expect(page.getByText("3 / 3")).toBeVisible();
  await page.getByRole("slider").fill("2");
  await expectStones(page, "a3 black", "a2 white");
  await button(page, "Back to the game").click();
  await expectStones(page, "a3 black", "a2 white", "a1 black");
});

test("a shared link and a saved file carry the game and its history", async ({ page, browser }) => {
  await openGame(page, "omok/#moves=a3a2a1");
  await button(page, "Undo").click();
  await chooseFromMenu(page, "Share");
  const link = await sharedLink(page, "With my moves");

  const friend = await browser.newPage();
  await openGame(friend, link);
  await friend.reload();
  await expectStones(friend, "a3 black", "a2 white");
  await button(friend, "Redo").click();
  await expectStones(friend, "a3 black", "a2 white", "a1 black");
  await friend.close();

  const downloading = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const file = readFileSync(await (await downloading).path());
  expect(quadrille(["replay"], file).stdout).toBe("omok: playing after 2 moves\n");
});

test("a bad link names its cause and keeps the game in progress", async ({ page }) => {
  const record = { version: 1, game: "omok", setup: "15 freestyle", moves: [] };
  await openGame(page, "omok/#moves=a1");
  for (const [link, cause] of [
    [recordLink("omok", record).slice(0, -9), "damaged or cut short"],
    ["omok/#record=%%%", "damaged or cut short"],
    [recordLink("omok", { ...record, version: 9 }), "format version 9"],
    [recordLink("omok", { ...record, game: "mines" }), "another game, “mines”"],
    [recordLink("omok", { ...record, moves: ["h8", "<b>h8"] }), "Move 2: “<b>h8” is not a point"],
    [recordLink("omok", Buffer.alloc(17 * 2 ** 20, " ")), "limit of 16 MiB"],
    ["omok/#size=99", "5 to 26 lines, not 99"],
    ["omok/#what=ever", "names no game"],
  ]) {
    await page.goto("about:blank");
    await openGame(page, link);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expectStones(page, "a1 black");
  }
});

test("a link that inflates to gigabytes is refused at the limit", async ({ page }) => {
  const MEBIBYTES = 1400; // As much as fits the longest address that a browser takes.
  const block = deflateRawSync(Buffer.alloc(2 ** 20, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(MEBIBYTES).fill(block), deflateRawSync("")]);
  await page.addInitScript(() => {
    const read = ReadableStreamDefaultReader.prototype.read;
    window.inflated = 0;
    ReadableStreamDefaultReader.prototype.read = async function () {
      const part = await read.call(this);
      window.inflated += part.value?.length ?? 0;
      return part;
    };
  });
  await openGame(page, "omok/#moves=a1");
  await page.evaluate((hash) => location.assign(hash), `#record=${packed.toString("base64url")}`);
  await expect(page.getByRole("alert")).toContainText("limit of 16 MiB");
  expect(await page.evaluate(() => window.inflated)).toBeLessThan(32 * 2 ** 20);
  await expectStones(page, "a1 black");
});

test("sounds are off until they are wanted, and a win is felt and heard", async ({ page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.cues = [];
    navigator.vibrate = () => window.cues.push("buzz") > 0;
    OscillatorNode.prototype.start = function (time) {
      window.cues.push("note");
      start.call(this, time);
    };
  });
  const cuesOf = async (point: string) => {
    await playPoints(page, point);
    return page.evaluate(() => window.cues.splice(0));
  };
  await openGame(page, "omok/#moves=a1a2b1b2c1c2");
  expect(await cuesOf("d1")).toEqual([]);
  await chooseFromMenu(page, "Settings");
  await page.getByRole("switch", { name: "Sounds" }).check();
  await button(page, "Close").click();
  expect(await cuesOf("d2")).toEqual(["note"]);
  expect(await cuesOf("e1")).toEqual(["buzz", "note", "note", "note", "note"]);
});

test("the browser is asked to keep the games once one is finished", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await openGame(page, "omok/#moves=a1a2b1b2c1c2d1");
  await playPoints(page, "d2");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await playPoints(page, "e1");
  await button(page, "Undo").click();
  await playPoints(page, "e1");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a damaged save is named and kept, and a new game starts", async ({ page }) => {
  // A finished game, whose clock will not write a sound copy over the damage.
  await openGame(page, "omok/#moves=a1a2b1b2c1c2d1d2e1");
  await savesDone(page);
  await page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await done(indexedDB.open("quadrille"));
    const records = database.transaction("records", "readwrite").objectStore("records");
    const [record] = await done(records.getAll());
    await done(records.put({ ...record, moves: record.moves.with(1, "a1") }, record.id));
    await done(records.count());
  });
  await openGame(page, "omok/");
  await expect(page.getByRole("alert")).toContainText(/damaged.*Move 2: a1 is taken/);
  await expectStones(page);
  await chooseFromMenu(page, "My games");
  await expect(savedGames(page, "Finished")).toHaveText([/9 moves/]);
});

test("an engine that fails to load is named, and the game is there afterwards", async ({
  page,
}) => {
  await openGame(page, "omok/#moves=a1");
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("engine did not load (HTTP 503)");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expectStones(page, "a1 black");
});

test.describe(() => {
  needsChromium("change the system's settings");

  test("the theme and language follow the browser until they are chosen", async ({ page }) => {
    const pageColor = page.locator("html");
    await page.emulateMedia({ colorScheme: "dark" });
    await openGame(page, "omok/");
    await expect(pageColor).toHaveCSS("background-color", "rgb(15, 23, 42)");
    await page.emulateMedia({ colorScheme: "light" });
    await expect(pageColor).toHaveCSS("background-color", "rgb(245, 240, 230)");

    await chooseFromMenu(page, "Settings");
    await page.getByRole("radio", { name: "Dark" }).check();
    await page.getByRole("radio", { name: "Русский" }).check();
    await expect(page.getByRole("dialog", { name: "Настройки" })).toBeVisible();
    await page.reload();
    await expect(page).toHaveTitle("Омок · Quadrille");
    await expect(pageColor).toHaveAttribute("lang", "ru");
    await expect(pageColor).toHaveCSS("background-color", "rgb(15, 23, 42)");
  });
});

test("a replay is no help, and its review says that it is", async ({ page }) => {
  const mark = page.getByRole("img", { name: "counts as assisted" });
  await openGame(page, "omok/#moves=h8h9");
  await chooseFromMenu(page, "Replay");
  await button(page, "Back to the game").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(mark).toHaveCount(0);
  await chooseFromMenu(page, "Replay");
  await expect(page.getByRole("status")).toContainText("makes this game assisted");
  await button(page, "Review").click();
  await button(page, "Back to the game").click();
  await expect(mark).toBeVisible();
});
