// What a player can see: the board, My games, the statistics, the home page and an exported file.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Line } from "./model.ts";
import { closeSheet, idle, isThere, press, waitFor } from "./tab.ts";

export type Screen = {
  labels: string[];
  /** The name above the board. */
  kind: string;
  canUndo: boolean;
  canRedo: boolean;
  isBusy: boolean;
  alert: string;
};

export async function readScreen(page: Page): Promise<Screen> {
  const json = await page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const can = (name: string) =>
      all("button").some((button) => button.textContent === name && !button.ariaDisabled);
    // One string is far quicker to send than a list.
    return JSON.stringify({
      labels: all("[role=gridcell]").map((cell) => cell.ariaLabel),
      kind: all("[title='Choose another kind of game'] span")[0]?.textContent ?? "",
      canUndo: can("Undo"),
      canRedo: can("Redo"),
      isBusy: all("[aria-busy=true]").length > 0,
      alert: all("[role=alert]")[0]?.textContent ?? "",
    });
  });
  return JSON.parse(json);
}

/** `name` is the row's list and its count of moves: "Finished, 9". `selector` finds the row. */
export type Row = { name: string; selector: string };

export async function openMyGames(page: Page): Promise<void> {
  await idle(page);
  await press(page, "My games");
  await waitFor("My games", () => isThere(page, "section[aria-label=Unfinished]"));
  const hasMore = () =>
    page.evaluate(() => document.querySelector("dialog:modal")?.textContent.includes("Show more"));
  while (await hasMore()) await press(page, "Show more");
}

export const readRows = (page: Page, lists = ["Unfinished", "Finished"]): Promise<Row[]> =>
  page.evaluate(
    (lists) =>
      lists.flatMap((list) => {
        const rows = `[aria-label=${list}] li`;
        return [...document.querySelectorAll<HTMLElement>(rows)].map((row, index) => ({
          name: `${list}, ${/(\d+) moves? ·/.exec(row.querySelector("small")?.textContent ?? "")?.[1]}`,
          selector: `${rows}:nth-child(${index + 1})`,
        }));
      }),
    lists,
  );

/** The figures under each heading, by their labels. */
export type Figures = Record<string, Record<string, string>>;

/** Of the innermost sections within `part`. */
export const readFigures = (page: Page, part: string): Promise<Figures> =>
  page.evaluate((part) => {
    const sections = [...document.querySelectorAll(`${part} section:not(:has(section))`)];
    const figuresIn = (section: Element) =>
      [...section.querySelectorAll("dt")].map((term) => [
        term.textContent,
        term.nextElementSibling?.textContent,
      ]);
    return Object.fromEntries(
      sections.map((section) => [
        section.querySelector("h2, h3")?.textContent,
        Object.fromEntries(figuresIn(section)),
      ]),
    );
  }, part);

export async function openStatistics(page: Page): Promise<void> {
  await idle(page);
  await press(page, "Statistics");
  await waitFor("the statistics", () => isThere(page, "dialog:modal a[href*=statistics]"));
}

export type Backup = { games: { record: Line }[]; results?: { late?: boolean }[] };

export async function exportBackup(page: Page): Promise<Backup> {
  await press(page, "Settings");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  await closeSheet(page);
  return JSON.parse(await readFile(await file.path(), "utf8"));
}

/** On the home page: the address that "Continue" leads to, if it is offered. */
export async function readContinue(page: Page): Promise<string | undefined> {
  await waitFor("the home page", () => isThere(page, "main a[href*=statistics]"));
  await idle(page);
  return page.evaluate(
    () => [...document.links].find((link) => link.textContent.startsWith("Continue"))?.href,
  );
}
