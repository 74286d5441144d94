// What players stored or shared with a released version opens whole. The fixtures were made by
// playing that version, and never change.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { root } from "../support/paths.ts";
import { importBackup } from "./support/backup.ts";
import { expectBoard as expectTiles, NEAR } from "./support/fifteen.ts";
import { expectBoard as expectField, FIELD_AT_START } from "./support/mines.ts";
import { stones } from "./support/omok.ts";
import { CLASSIC, cell, gridOf } from "./support/sudoku.ts";
import { button, chooseFromMenu, expect, factsIn, openGame, test } from "./support/test.ts";

const fixture = (name: string) => readFileSync(join(root, "tests/fixtures/browser/1", name));

const expectStones = (page: Page, ...expected: string[]) =>
  expect.poll(() => stones(page)).toEqual(expected);

/** The unfinished game of each kind, as it was left. */
const AS_LEFT = {
  async sudoku(page: Page) {
    await expect(cell(page, "r1c4")).toHaveAccessibleName(/notes 2 6$/);
    await button(page, "Redo").click();
    await expect.poll(() => gridOf(page)).toBe(`534.78${CLASSIC.slice(6)}`);
  },
  mines: (page: Page) => expectField(page, FIELD_AT_START.with(2, "0001F.")),
  fifteen: (page: Page) => expectTiles(page, "1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15"),
  async omok(page: Page) {
    await page.keyboard.press("Control+y");
    await expect(page.getByTitle("Choose another kind of game")).toContainText("Renju");
    await expectStones(page, "h9 black", "i9 white", "h8 black");
  },
};

async function expectAllOfVersion1(page: Page): Promise<void> {
  for (const [game, expectAsLeft] of Object.entries(AS_LEFT)) {
    await openGame(page, `${game}/`);
    await expectAsLeft(page);
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await openGame(page, "omok/#daily=2026-03-02");
  await expect(page.getByRole("dialog")).toContainText("assisted");
  await openGame(page, "fifteen/");
  await chooseFromMenu(page, "Pictures");
  await expect(page.getByRole("radio", { name: "Your picture 1" })).toBeChecked();
  await openGame(page, "sudoku/");
  await chooseFromMenu(page, "Type, paste or open");
  await expect(button(page, "Back to your collection of 2")).toBeVisible();
  await page.goto("statistics/");
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  expect(await factsIn(region("All games"))).toMatchObject({ Finished: "2", Assisted: "1" });
  expect(await factsIn(region("15-puzzle"))).toMatchObject({ "Fewest moves": "6" });
}

test("a backup of version 1 opens whole", async ({ page }) => {
  await page.goto("");
  expect(await importBackup(page, fixture("backup.json"))).toBe("8 games imported.");
  await expectAllOfVersion1(page);
});

async function storeAsVersion1(page: Page, backup: Buffer): Promise<void> {
  await page.goto("licenses.txt"); // The site's origin, with none of its code.
  // A backup holds the stored values as they were. One game is left in the journal alone.
  await page.evaluate(
    async ({ games: [unsaved, ...games], settings, belongings }) => {
      const opening = indexedDB.open("quadrille", 1);
      opening.onupgradeneeded = () => {
        const entries = opening.result.createObjectStore("entries", { keyPath: "id" });
        entries.createIndex("game", "game");
        const records = opening.result.createObjectStore("records");
        for (const { entry, record } of games) {
          entries.put(entry);
          records.put(record, entry.id);
        }
        const things = opening.result.createObjectStore("belongings");
        for (const [key, { json, base64 }] of Object.entries(belongings)) {
          things.put(
            json ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer,
            key,
          );
        }
      };
      await new Promise((opened) => opening.addEventListener("success", opened));
      opening.result.close();
      const journal = { [`journal:${unsaved.entry.id}:${unsaved.entry.revision.writer}`]: unsaved };
      for (const [key, value] of Object.entries({ ...settings, ...journal })) {
        localStorage.setItem(`quadrille:${key}`, JSON.stringify(value));
      }
    },
    JSON.parse(`${backup}`),
  );
}

test("a browser's storage of version 1 opens whole", async ({ page }) => {
  await storeAsVersion1(page, fixture("backup.json"));
  await expectAllOfVersion1(page);
});

/** Each figure with its heading and label, from all three in the page's order. Blanks are left out. */
function figuresIn(texts: string[]): string[] {
  const isFigure = (text = "") => /^(–|[\d:.,%]+)$/.test(text);
  let heading = "";
  return texts.flatMap((text, index) => {
    if (!isFigure(text) && !isFigure(texts[index + 1])) heading = text;
    const figure = `${texts[index - 1]} ${text}`;
    return isFigure(text) && !/–$|^(Assisted|Wins in a row) 0$/.test(figure)
      ? [`${heading}: ${figure}`]
      : [];
  });
}

const WAYS_IN = {
  storage: storeAsVersion1,
  async backup(page: Page, backup: Buffer) {
    await page.goto("");
    await importBackup(page, backup);
  },
};

for (const [name, bringIn] of Object.entries(WAYS_IN)) {
  test(`the ${name} of version 1 keeps its figures, streak, puzzles, practice and seat`, async ({
    page,
  }) => {
    const backup = fixture("progress-backup.json");
    await bringIn(page, backup);
    await page.goto("statistics/");
    const released = figuresIn(JSON.parse(`${fixture("progress-figures.json")}`));
    expect(released.length).toBeGreaterThan(20);
    await expect
      .poll(async () => figuresIn(await page.locator("main :is(h2, h3, dt, dd)").allTextContents()))
      .toEqual(expect.arrayContaining(released));
    expect(await page.evaluate(() => localStorage["quadrille:secret"])).toContain(
      JSON.parse(`${backup}`).settings.secret,
    );

    await openGame(page, "omok/");
    await button(page, "Undo").click();
    await expect.poll(() => stones(page)).toHaveLength(1);
    await chooseFromMenu(page, "Puzzles");
    await page.getByRole("button", { name: /^Win in 3 1 of/ }).click();
    await expect(page.getByRole("button", { name: /^\d+ solved$/ })).toHaveText(["3"]);

    await openGame(page, "sudoku/");
    await expect(page.locator(".coach")).toContainText("one to find here: X-Wing");
    await expect(button(page, "Undo")).toBeDisabled();
  });
}

test("the links of version 1 open their games and boards", async ({ page }) => {
  const links = JSON.parse(`${fixture("links.json")}`);
  for (const [game, expectAsLeft] of Object.entries(AS_LEFT)) {
    await openGame(page, links[`${game} record`]);
    await expectAsLeft(page);
  }
  await openGame(page, links["sudoku board"]);
  await expect.poll(() => gridOf(page)).toBe(CLASSIC);
  await openGame(page, links["mines board"]);
  await expectField(page, FIELD_AT_START);
  await openGame(page, links["fifteen board"]);
  await expectTiles(page, NEAR);
  await openGame(page, links["omok board"]);
  await AS_LEFT.omok(page);
  await openGame(page, links["omok daily"]);
  await expect(page.getByTitle("Choose another kind of game")).toContainText("Mar 2 · Win in 3");
});
