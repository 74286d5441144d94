// The site as an installed app, and as one file on a disk.

import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { filesIn } from "../../web/build/files.ts";
import { writeServiceWorker } from "../../web/build/offline.ts";
import { GAMES } from "../../web/shell/games.ts";
import { site } from "../support/paths.ts";
import { chromiumBrowser } from "./support/browsers.ts";
import { chooseComputer, playPoints, stones } from "./support/omok.ts";
import { plainHost } from "./support/plain-host.ts";
import {
  button,
  chooseFromMenu,
  expect,
  needsChromium,
  openGame,
  savesDone,
  test,
} from "./support/test.ts";
import { expectAHint, WINS, winByKeys, wonDialog } from "./support/winning.ts";

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The same site with another name for every script, style and engine. */
async function makeNextVersion(folder: string): Promise<void> {
  await cp(site, folder, { recursive: true, filter: (path) => !/\.(br|gz)$|sw\.js$/.test(path) });
  const files = await filesIn(folder);
  const assets = files.filter((file) => file.startsWith("assets/")).map((file) => basename(file));
  const anyAsset = new RegExp(assets.join("|").replaceAll(".", "\\."), "g");
  for (const file of files.filter((each) => /\.(html|js|css)$/.test(each))) {
    const text = await readFile(join(folder, file), "utf8");
    await writeFile(join(folder, file), text.replace(anyAsset, "next-$&"));
  }
  for (const name of assets) {
    await rename(join(folder, "assets", name), join(folder, "assets", `next-${name}`));
  }
  await writeServiceWorker(folder);
}

/** Which versions the page has loaded files of. */
const versionsOn = (page: Page) =>
  page.evaluate(() => {
    const assets = performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.includes("/assets/"));
    return [...new Set(assets.map(({ name }) => (name.includes("/next-") ? "next" : "first")))];
  });

/** Looks for an update now, and gives the state in which its worker comes to rest. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker?.state === "installing") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state;
  });

test.describe("the installed app", () => {
  needsChromium("have its service workers watched");
  test.use({ serviceWorkers: "allow" });

  test("tries again to keep the site, after a file has failed to come", async ({ page }) => {
    using host = await plainHost();
    host.missing = "licenses.txt";
    await page.goto(host.url);
    await expect.poll(() => host.misses).toBeGreaterThan(0);
    host.missing = undefined;
    await isKept(page);
  });

  test("can be installed, by the browser's own judgement", async ({
    playwright,
    baseURL,
  }, info) => {
    // Nothing can be installed from a headless shell, nor from the private window that a test gets.
    const context = await playwright.chromium.launchPersistentContext(
      info.outputPath(),
      chromiumBrowser()?.launchOptions,
    );
    const page = await context.newPage();
    await page.goto(`${baseURL}sudoku/`);
    await isKept(page);
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send("Page.getAppManifest")).toMatchObject({
      errors: [],
      manifest: { startUrl: baseURL },
    });
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
    await context.close();
  });

  test("after one visit everything works with the host gone", async ({ page }) => {
    using host = await plainHost();
    await openGame(page, `${host.url}sudoku/`);
    await isKept(page);
    host.stop();

    await expectAHint(page);
    await chooseFromMenu(page, "Learn");
    await expect(page.getByText("X-Wing").first()).toBeVisible();
    for (const game of GAMES) {
      await openGame(page, `${host.url}${game}/?from=a-friend#daily`);
      await expectAHint(page);
    }
    await chooseComputer(page);
    await button(page.getByRole("dialog"), "Start").click();
    await expect.poll(() => stones(page)).toEqual([]);
    await playPoints(page, "h8");
    await expect.poll(() => stones(page)).toHaveLength(2);

    await openGame(page, `${host.url}sudoku`);
    await expect(page).toHaveURL(`${host.url}sudoku/`);
    await page.goto(`${host.url}fifteen/no-script.html`);
    await page.goto(`${host.url}statistics/`);
    await button(page, "Settings").click();
    await page.getByRole("radio", { name: "한국어" }).check();
    await expect(page).toHaveTitle("통계 · Quadrille");
  });

  test("an update waits for the game to be left, and comes whole or not at all", async ({
    page,
    context,
  }, info) => {
    const [next, half] = [info.outputPath("next"), info.outputPath("half")];
    await makeNextVersion(next);
    await cp(next, half, { recursive: true });
    await cp(join(site, "mines/index.html"), join(half, "mines/index.html"));
    using host = await plainHost();
    await openGame(page, `${host.url}sudoku/`);
    await isKept(page);

    host.folder = half;
    expect(await update(page)).toBe("redundant");
    host.folder = next;
    expect(await update(page)).toBe("installed");
    const home = await context.newPage();
    await home.goto(host.url);
    await expect(home.getByRole("link", { name: "Daily Sudoku" })).toBeVisible();
    await home.waitForTimeout(2000); // The home page asks for the update after a second.
    await expectAHint(page);
    expect(await update(page)).toBe("installed");
    expect([await versionsOn(page), await versionsOn(home)]).toEqual([["first"], ["first"]]);

    await home.close();
    const oldFile = await page.locator("link[as=fetch]").evaluate((link) => link.href);
    await page.getByRole("link", { name: "All games" }).click();
    await page.waitForURL(host.url);
    const isTaken = () => page.evaluate(async () => !(await navigator.serviceWorker.ready).waiting);
    await expect.poll(isTaken, { timeout: 60_000 }).toBe(true);
    expect(await page.evaluate(async (url) => (await fetch(url)).status, oldFile)).toBe(200);
    await page.getByRole("link", { name: "Continue Sudoku" }).click();
    await expectAHint(page);
    expect(await versionsOn(page)).toEqual(["next"]);
  });
});

test(
  "quadrille.html plays, hints and saves from a disk",
  { tag: "@firefox" },
  async ({ page }, info) => {
    test.slow();
    const file = info.outputPath("my games.html");
    await cp(join(site, "quadrille.html"), file);
    const address = pathToFileURL(file).href;
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    for (const game of GAMES) {
      await openGame(page, `${address}?${game}#${WINS[game].fragment}`);
      await expectAHint(page);
      await page.reload();
      await winByKeys(page, WINS[game].keys);
      await savesDone(page);
      await page.reload();
      await expect(wonDialog(page)).toBeVisible();
    }
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: "Daily Minesweeper" }).click();
    await expect(page.getByRole("gridcell")).toHaveCount(256);
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: "Statistics" }).click();
    await expect(page.getByRole("img", { name: "4 games in all" })).toBeVisible();
    expect(
      requests.filter((url) => !url.startsWith(address) && !/^(data|blob):/.test(url)),
    ).toEqual([]);
  },
);

test("quadrille.html also runs under the server's policy", async ({ page }) => {
  await openGame(page, "quadrille.html?sudoku");
  await expectAHint(page);
});
