// A player's hands. All is done by the keyboard, which no guard against double taps holds up.
// Playwright's own locators would cost several times as much as the actions themselves.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Full } from "./conditions.ts";

const PATIENCE = 15_000;

/** Reads until `isWanted` or for `patience` milliseconds, and gives the last reading. */
export async function readUntil<T>(
  read: () => Promise<T>,
  isWanted: (value: T) => unknown,
  patience = PATIENCE,
): Promise<T> {
  const deadline = Date.now() + patience;
  for (let pause = 3; ; pause = Math.min(pause * 1.5, 100)) {
    const value = await read();
    if (isWanted(value) || Date.now() > deadline) return value;
    await sleep(pause);
  }
}

export async function waitFor<T>(what: string, read: () => Promise<T>): Promise<NonNullable<T>> {
  const value = await readUntil(read, Boolean);
  if (!value) throw new Error(`Waited in vain for ${what}`);
  return value;
}

/** Presses the button of that name, in the topmost sheet if one is open, and within `part`. */
export async function press(page: Page, name: string | RegExp, part = "*"): Promise<void> {
  const pattern = typeof name === "string" ? new RegExp(`^${name}$`) : name;
  await waitFor(`the button ${name}`, () =>
    page.evaluate(
      ([pattern, part]) => {
        const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
        return [...top.querySelectorAll<HTMLElement>(`${part} button`)].some((button) => {
          if (!pattern.test(button.ariaLabel ?? button.textContent)) return false;
          button.focus();
          return document.activeElement === button;
        });
      },
      [pattern, part] as const,
    ),
  );
  await page.keyboard.press("Enter");
}

export async function pressOnCell(page: Page, cell: number, keys: string[]): Promise<void> {
  await page.evaluate(
    (cell) => document.querySelectorAll<HTMLElement>("[role=gridcell]")[cell].focus(),
    cell,
  );
  for (const key of keys) await page.keyboard.press(key);
}

export const isThere = (page: Page, selector: string): Promise<boolean> =>
  page.evaluate((selector) => document.querySelector(selector) !== null, selector);

export const load = (page: Page, address: string) => page.goto(address, { waitUntil: "commit" });

export const boardIsDrawn = (page: Page) =>
  waitFor("the board", () => isThere(page, "[role=grid]"));

export async function closeSheet(page: Page): Promise<void> {
  await press(page, "Close");
  await waitFor("the sheet to close", async () => !(await isThere(page, "dialog:modal")));
}

export const idle = (page: Page): Promise<void> => page.evaluate(() => window.whenIdle());

export const setHidden = (page: Page, hidden: boolean): Promise<void> =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    const state = value ? "hidden" : "visible";
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    return window.whenIdle();
  }, hidden);

export const focusWindow = (page: Page): Promise<void> =>
  page.evaluate(() => {
    dispatchEvent(new Event("focus"));
    return window.whenIdle();
  });

export const setFull = (page: Page, full: Full): Promise<void> =>
  page.context().addCookies([{ name: "full", value: full, url: new URL("/", page.url()).href }]);

/** Follows a link to the page that is open, which takes no new load. */
export async function followFragment(page: Page, fragment: string): Promise<void> {
  await page.evaluate((fragment) => location.assign(`#${fragment}`), fragment);
  await waitFor("the link to open", () => page.evaluate(() => location.hash === ""));
}

/** Gives what the page says of it. */
export async function importFile(page: Page, buffer: Buffer): Promise<string> {
  await press(page, "Settings");
  await page
    .locator("[aria-label='Your data'] input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  const said = await waitFor("the import to end", () =>
    page.evaluate(() =>
      document
        .querySelector("[aria-label='Your data'] [role=status]")
        ?.textContent.replace(/^One moment.*/, ""),
    ),
  );
  await closeSheet(page);
  return said;
}
