// What players stored or shared with storage version 2 opens whole. The fixtures were made by playing
// that version, and never change.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { root } from "../support/paths.ts";
import { exportBackup, importBackup } from "./support/backup.ts";
import { expectBoard as expectField, FIELD_AT_START } from "./support/mines.ts";
import { stones } from "./support/omok.ts";
import { button, cells, expect, openGame, test } from "./support/test.ts";

const fixture = (name: string) =>
  JSON.parse(readFileSync(join(root, "tests/fixtures/browser/2", name), "utf8"));

/** By the name of its link, which begins with its game's. */
const AS_LEFT = {
  async "sudoku-killer"(page: Page) {
    await expect(cells(page).nth(1)).toHaveText("2");
    await expect(cells(page).nth(1)).toHaveAccessibleName(/cage/i);
  },
  "mines-helped": (page: Page) => expectField(page, FIELD_AT_START.with(2, "0001F.")),
  async "omok-study"(page: Page) {
    await expect.poll(() => stones(page)).toEqual(["i9 white", "h8 black", "j8 black"]);
    await button(page.getByRole("list", { name: "Moves", exact: true }), "i7").click();
    await expect(page.getByLabel("Comment on this position")).toHaveValue("포월, Hogetsu");
  },
};

async function expectAllOfVersion2(page: Page): Promise<void> {
  await page.goto("");
  const { results, belongings } = fixture("backup.json");
  expect(JSON.parse(`${await exportBackup(page)}`)).toMatchObject({ results, belongings });
  for (const [name, expectAsLeft] of Object.entries(AS_LEFT)) {
    await openGame(page, `${name.split("-")[0]}/`);
    await expectAsLeft(page);
  }
}

test("a backup made from storage version 2 opens whole", async ({ page }) => {
  await page.goto("");
  expect(await importBackup(page, fixture("backup.json"))).toBe("5 games imported.");
  await expectAllOfVersion2(page);
});

test("a browser's storage of version 2 opens whole", async ({ page, context, serverUrl }) => {
  const origins = [{ origin: new URL(serverUrl).origin, ...fixture("storage.json") }];
  await context.setStorageState({ cookies: [], origins });
  await expectAllOfVersion2(page);
});

test("the links of that version open their games and boards", async ({ page }) => {
  const links = fixture("links.json");
  for (const [name, expectAsLeft] of Object.entries(AS_LEFT)) {
    await openGame(page, links[name]);
    await expectAsLeft(page);
  }
  await openGame(page, links["killer board"]);
  await expect(cells(page)).toHaveCount(16);
});
