import { deflateRawSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { site } from "../../support/paths.ts";
import { startServer } from "../../support/server.ts";

export { expect };

/** Runs in the page, before its own scripts. */
function dropStills(): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("quadrille-still:")) localStorage.removeItem(key);
    }
  } catch {
    // A page that is denied storage has none.
  }
}

/** Playwright's `test` against the real server. An uncaught error or a CSP violation fails it. */
export const test = base.extend<
  { pageErrors: string[]; showsStills: boolean },
  { serverUrl: string }
>({
  serverUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const server = await startServer(site);
      await use(server.url);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ serverUrl }, use) => use(serverUrl),
  // Otherwise a still could pass for a game that has come back from storage.
  showsStills: [false, { option: true }],
  context: async ({ context, showsStills }, use) => {
    if (!showsStills) await context.addInitScript(dropStills);
    await use(context);
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** For a group of tests that Playwright cannot drive in Firefox. They report themselves skipped. */
export function needsChromium(ability: string): void {
  test.skip(({ browserName }) => browserName !== "chromium", `Only Chromium can ${ability}`);
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

export const cells = (page: Page): Locator => page.getByRole("gridcell");

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

/** What a screen reader would say of each cell, in reading order. */
export const cellLabels = (page: Page): Promise<string[]> =>
  page
    .locator("[role=gridcell]")
    .evaluateAll((all) => all.map((cell) => cell.getAttribute("aria-label") ?? ""));

/** Goes to a game's address, such as "omok/#moves=h8", and waits for its board. */
export async function openGame(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page).toHaveURL(/^[^#]*$/);
}

/** A link to `game`'s page with this Record, or with these bytes in place of one. */
export function recordLink(game: string, content: object | Buffer): string {
  const bytes = Buffer.isBuffer(content) ? content : JSON.stringify(content);
  return `${game}/#record=${deflateRawSync(bytes).toString("base64url")}`;
}

/** Figures by their labels. */
export async function factsIn(within: Locator): Promise<Record<string, string>> {
  await expect(within.getByRole("term").first()).toBeVisible();
  const labels = await within.getByRole("term").allTextContents();
  const values = await within.getByRole("definition").allTextContents();
  return Object.fromEntries(labels.map((label, index) => [label, values[index] ?? ""]));
}

/** Waits until every save has gone from the journal into the database. */
export const savesDone = (page: Page): Promise<void> =>
  expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toMatch("journal");

export async function chooseFromMenu(page: Page, name: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog", { name: "Menu" }), name).click();
}

/** A game has them in its menu, and the other pages in their header. */
export async function openSettings(page: Page): Promise<void> {
  await page.getByRole("main").waitFor();
  if (await button(page, "Menu").isVisible()) await chooseFromMenu(page, "Settings");
  else await button(page, "Settings").click();
}

/** The link that the open Share sheet gives for "Only the board" or "With my moves". */
export async function sharedLink(page: Page, subject: string): Promise<string> {
  await page.getByRole("radio", { name: subject }).check();
  return page.getByLabel("Link", { exact: true }).inputValue();
}
