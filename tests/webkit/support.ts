import { By, until, type WebDriver, type WebElement } from "selenium-webdriver";
import { test as base, expect } from "vitest";
import { site } from "../support/paths.ts";
import { startServer } from "../support/server.ts";
import { missingPrograms, startWebKit, type WebKit } from "./webkit.ts";

/** In milliseconds. Generous, since no test measures speed. */
const PATIENCE = 20_000;
const INTERVAL = 50;

export const isSkipped = missingPrograms.length > 0 && !process.env.CI;

type Fixtures = { serverUrl: string; webkit: WebKit; browser: WebDriver };

/** Vitest's `test`, with the real server and a new browser. */
export const test = base.extend<Fixtures>({
  serverUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from here
    async ({}, use) => {
      const server = await startServer(site);
      await use(server.url);
      await server.stop();
    },
    { scope: "file" },
  ],
  webkit: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const webkit = await startWebKit();
      await use(webkit);
      await webkit.stop();
    },
    { scope: "file" },
  ],
  async browser({ webkit }, use) {
    const browser = await webkit.openBrowser();
    await use(browser);
    await browser.quit();
  },
});

export const eventually = <T>(read: () => Promise<T>) =>
  expect.poll(read, { timeout: PATIENCE, interval: INTERVAL });

export const find = (browser: WebDriver, selector: string): Promise<WebElement> =>
  browser.wait(until.elementLocated(By.css(selector)), PATIENCE, undefined, INTERVAL);

export async function click(browser: WebDriver, selector: string): Promise<void> {
  await (await find(browser, selector)).click();
}

/** The text of everything that `selector` names and that is drawn. */
export const textsOf = (browser: WebDriver, selector: string): Promise<string[]> =>
  browser.executeScript(
    (selector: string) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .map((element) => element.textContent),
    selector,
  );

/** What a screen reader would say of each cell, in reading order. */
export const cellLabels = (browser: WebDriver): Promise<string[]> =>
  browser.executeScript(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel),
  );

/** Goes to a game's address and waits for its board. */
export async function openGame(browser: WebDriver, address: string): Promise<void> {
  await browser.get(address);
  await find(browser, "[role=gridcell]");
  await eventually(() => browser.getCurrentUrl()).not.toContain("#");
}

/** Waits until every save has gone from the journal into the database. */
export const savesDone = (browser: WebDriver): Promise<void> =>
  eventually(() => browser.executeScript(() => Object.keys(localStorage).join())).not.toMatch(
    "journal",
  );
