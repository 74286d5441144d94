// What a player can see: the board, My games, the statistics, the home page and an exported file.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Line } from "./model.ts";
import { BUTTON, PART, WORDS } from "./screen.ts";
import { closeSheet, goTo, hasButton, idle, isDrawn, press } from "./tab.ts";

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
  const json = await page.evaluate(
    ([{ cell, kind, busy, alert }, undo, redo]) => {
      const all = (selector: string) => [...document.querySelectorAll(selector)];
      const can = (name: RegExp) =>
        all("button").some(
          (button) => name.test(button.ariaLabel ?? button.textContent) && !button.ariaDisabled,
        );
      // One string is far quicker to send than a list.
      return JSON.stringify({
        labels: all(cell).map((cell) => cell.ariaLabel),
        kind: all(kind)[0]?.textContent ?? "",
        canUndo: can(undo),
        canRedo: can(redo),
        isBusy: all(busy).length > 0,
        alert: all(alert)[0]?.textContent ?? "",
      });
    },
    [PART, BUTTON.undo, BUTTON.redo] as const,
  );
  return JSON.parse(json);
}

/** `name` is the row's list and its count of moves: "Finished, 9". `selector` finds the row. */
export type Row = { name: string; selector: string };

export async function openMyGames(page: Page): Promise<void> {
  await idle(page);
  await goTo(page, "myGames");
  await isDrawn(page, PART.myGames);
  while (await hasButton(page, BUTTON.showMore, PART.sheet)) await press(page, BUTTON.showMore);
}

export const readRows = (
  page: Page,
  lists: (keyof typeof PART.rows)[] = ["Unfinished", "Finished"],
): Promise<Row[]> =>
  page.evaluate(
    ([lists, parts]) =>
      lists.flatMap((list) => {
        const rows = parts.rows[list];
        return [...document.querySelectorAll<HTMLElement>(rows)].map((row, index) => ({
          name: `${list}, ${Number.parseInt(row.querySelector(parts.rowDetails)?.textContent ?? "", 10)}`,
          selector: `${rows}:nth-child(${index + 1})`,
        }));
      }),
    [lists, PART] as const,
  );

/** The figures under each heading, by their labels. */
export type Figures = Record<string, Record<string, string>>;

/** Of the innermost sections within `part`. */
export const readFigures = (page: Page, part: string): Promise<Figures> =>
  page.evaluate(
    ([part, { figures, figuresHeading }]) => {
      const sections = [...document.querySelectorAll(`${part} ${figures}`)];
      const figuresIn = (section: Element) =>
        [...section.querySelectorAll("dt")].map((term) => [
          term.textContent,
          term.nextElementSibling?.textContent,
        ]);
      return Object.fromEntries(
        sections.map((section) => [
          section.querySelector(figuresHeading)?.textContent,
          Object.fromEntries(figuresIn(section)),
        ]),
      );
    },
    [part, PART] as const,
  );

export async function openStatistics(page: Page): Promise<void> {
  await idle(page);
  await goTo(page, "statistics");
  await isDrawn(page, PART.statisticsSheet);
}

export type Backup = { games: { record: Line }[]; results?: { late?: boolean }[] };

export async function exportBackup(page: Page): Promise<Backup> {
  await goTo(page, "settings");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, BUTTON.export)]);
  await closeSheet(page);
  return JSON.parse(await readFile(await file.path(), "utf8"));
}

/** On the home page: the address that "Continue" leads to, if it is offered. */
export async function readContinue(page: Page): Promise<string | undefined> {
  await isDrawn(page, PART.homePage);
  await idle(page);
  return page.evaluate(
    (words) => [...document.links].find((link) => words.test(link.textContent))?.href,
    WORDS.continue,
  );
}
