// A player's hands. They send the page its events directly: Playwright's locators and input would
// cost several times as much as the actions themselves, and other tests check what a tap reaches.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { type Full, PATIENCE } from "./conditions.ts";
import { BUTTON, PART, WAY_TO, WORDS } from "./screen.ts";

/** Reads until `isWanted` or for `patience` milliseconds, and gives the last reading. */
export async function readUntil<T>(
  read: () => Promise<T>,
  isWanted: (value: T) => unknown,
  patience = PATIENCE,
): Promise<T> {
  const deadline = Date.now() + patience;
  for (let pause = 15; ; pause = Math.min(pause * 2, 200)) {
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
export const press = (page: Page, name: RegExp, part = "*"): Promise<void> =>
  page.evaluate(
    ([name, part, sheet]) =>
      window.until(`the button ${name}`, () => {
        const top = [...document.querySelectorAll(sheet)].at(-1) ?? document;
        return [...top.querySelectorAll<HTMLElement>(`${part} button`)].some((button) => {
          if (!name.test(button.ariaLabel ?? button.textContent)) return false;
          // What is hidden, inert or disabled takes no focus.
          button.focus();
          if (document.activeElement !== button) return false;
          button.click();
          return true;
        });
      }),
    [name, part, PART.sheet] as const,
  );

/** Whether there is such a button in `part`. */
export const hasButton = (page: Page, name: RegExp, part: string): Promise<boolean> =>
  page.evaluate(
    ([name, part]) =>
      [...document.querySelectorAll(`${part} button`)].some((button) =>
        name.test(button.ariaLabel ?? button.textContent),
      ),
    [name, part] as const,
  );

export async function goTo(page: Page, place: keyof typeof WAY_TO): Promise<void> {
  for (const name of WAY_TO[place]) await press(page, name);
}

/** On `cell`, or else wherever the focus is. */
export const pressKeys = (page: Page, keys: string[], cell?: number): Promise<void> =>
  page.evaluate(
    async ([keys, cells, cell]) => {
      if (cell !== undefined) document.querySelectorAll<HTMLElement>(cells)[cell].focus();
      for (const name of keys) {
        const key = name.replace("Control+", "");
        const init = { key, ctrlKey: key !== name, bubbles: true, cancelable: true };
        await new Promise((drawn) => setTimeout(drawn));
        document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", init));
      }
    },
    [keys, PART.cell, cell] as const,
  );

export const isThere = (page: Page, selector: string): Promise<boolean> =>
  page.evaluate((selector) => document.querySelector(selector) !== null, selector);

export const load = (page: Page, address: string) => page.goto(address, { waitUntil: "commit" });

export const isDrawn = (page: Page, selector: string): Promise<void> =>
  page.evaluate((it) => window.until(it, () => document.querySelector(it)), selector);

export const boardIsDrawn = (page: Page) => isDrawn(page, PART.board);

export const sheetIsClosed = (page: Page) => isDrawn(page, `:root:not(:has(${PART.sheet}))`);

export async function closeSheet(page: Page): Promise<void> {
  await press(page, BUTTON.close);
  await sheetIsClosed(page);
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
export const followFragment = (page: Page, fragment: string): Promise<void> =>
  page.evaluate((fragment) => {
    location.assign(`#${fragment}`);
    return window.until("the link to open", () => location.hash === "");
  }, fragment);

/** Gives what the page says of it. */
export async function importFile(page: Page, text: string): Promise<string> {
  await goTo(page, "settings");
  await isDrawn(page, PART.importField);
  await page.evaluate(
    ([selector, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "backup.json"));
      const field = document.querySelector<HTMLInputElement>(selector);
      Object.assign(field ?? {}, { files: transfer.files });
      field?.dispatchEvent(new Event("change", { bubbles: true }));
    },
    [PART.importField, text],
  );
  const said = await waitFor("the import to end", async () => {
    const text = await page.evaluate(
      (part) => document.querySelector(part)?.textContent,
      PART.importReport,
    );
    return WORDS.importing.test(text ?? "") ? undefined : text;
  });
  await closeSheet(page);
  return said;
}
