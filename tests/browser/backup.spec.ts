import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { backupOf, madeUpBackup, savedGame } from "../support/backups.ts";
import { chooseBackup, exportBackup, importBackup } from "./support/backup.ts";
import { playPoints, stones } from "./support/omok.ts";
import { button, chooseFromMenu, expect, factsIn, openGame, test } from "./support/test.ts";

/** The moves of each stored game, sorted. */
async function storedMoves(page: Page): Promise<string[]> {
  const { games } = JSON.parse(`${await exportBackup(page)}`);
  return games.map(({ record }) => record.moves.join(" ")).sort();
}

test("an export carries games and settings to another browser", async ({
  page,
  browser,
  baseURL,
}) => {
  await openGame(page, "omok/");
  await playPoints(page, "a3 a2 a1");
  await button(page, "Undo").click();
  await chooseFromMenu(page, "Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  const file = await exportBackup(page);

  const other = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await other.goto("");
  expect(await importBackup(other, file)).toBe("1 game imported.");
  await expect(other.getByRole("radio", { name: "Dark" })).toBeChecked();
  await other.keyboard.press("Escape");
  await other.getByRole("link", { name: "Continue Omok" }).click();
  await button(other, "Redo").click();
  await expect.poll(() => stones(other)).toEqual(["a3 black", "a2 white", "a1 black"]);
  await other.close();
});

test("an import merges: it adds, goes on, keeps both ways, and repeats nothing", async ({
  page,
}) => {
  await page.goto("");
  const here = { own: "h8", behind: "a1", ahead: "b1 b2 b3", apart: "c1 c2" };
  const there = { behind: "a1 a2", ahead: "b1", apart: "c1 c3", fresh: "d1" };
  const [first, second] = [here, there].map((games, index) =>
    backupOf(
      Object.entries(games).map(([id, moves]) => savedGame(id, moves)),
      { settings: { theme: ["dark", "light"][index] } },
    ),
  );
  await importBackup(page, first);
  expect(await importBackup(page, second)).toBe("3 games imported. 1 was here already.");
  expect(await importBackup(page, second)).toBe("0 games imported. 4 were here already.");
  expect(await storedMoves(page)).toEqual(["a1 a2", "b1 b2 b3", "c1 c2", "c1 c3", "d1", "h8"]);
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
});

test("a backup reads the same however an editor has saved it", async ({ page }) => {
  await page.goto("");
  const savers: ((text: string) => Buffer)[] = [
    (text) => Buffer.from(`\ufeff\r\n${text.replaceAll("\n", "\r\n")}\r\n\r\n`),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    (text) => Buffer.from(text, "utf16le"),
    (text) => gzipSync(text),
  ];
  for (const [index, save] of savers.entries()) {
    const text = JSON.stringify(backupOf([savedGame(`партия ${index}`, "h8")]), null, 2);
    expect(await importBackup(page, save(text))).toBe("1 game imported.");
  }
  const { games } = JSON.parse(`${await exportBackup(page)}`);
  expect(games.map(({ entry }) => entry.id)).toEqual(savers.map((_, index) => `партия ${index}`));
});

test("a bad file is refused with its cause, and a damaged game costs no other", async ({
  page,
}) => {
  await page.goto("");
  const sound = backupOf([savedGame("a", "h8")]);
  const zeros = gzipSync(Buffer.alloc(2 ** 20));
  for (const [content, cause] of [
    ["", "neither a Quadrille backup nor"],
    ["name;time\n", "neither a Quadrille backup nor"],
    [JSON.stringify(sound).slice(0, -20), "damaged or cut short"],
    [zeros.subarray(0, 40), "damaged or cut short"],
    [{ ...sound, version: 2 }, "format version 2"],
    [{ ...sound, games: {} }, "“games” is missing or damaged"],
    [`{"a":${"[".repeat(64)}${"]".repeat(64)}}`, "limit of 64 levels"],
    [Buffer.alloc(32 * 2 ** 20 + 1, " "), "limit of 32 MiB"],
    [gzipSync(Buffer.alloc(256 * 2 ** 20 + 1), { level: 1 }), "limit of 256 MiB"],
  ] as const) {
    expect(await importBackup(page, content)).toContain(cause);
  }
  const damaged = [null, { entry: savedGame("b").entry }, { ...savedGame("c"), entry: 7 }];
  expect(await importBackup(page, backupOf([...damaged, savedGame("a", "h8")]))).toBe(
    "1 game imported. 3 damaged items were left out.",
  );
  expect(await storedMoves(page)).toEqual(["h8"]);
});

test("an import that does not fit changes nothing", async ({ page }) => {
  await page.goto("");
  await importBackup(page, backupOf([savedGame("a", "h8")]));
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    let room = 3;
    IDBObjectStore.prototype.put = function (...args) {
      if (room-- > 0) return put.apply(this, args);
      this.transaction.abort();
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const more = backupOf(["a", "b", "c"].map((id) => savedGame(id, "h8 h9")));
  expect(await importBackup(page, more)).toContain("no room");
  expect(await storedMoves(page)).toEqual(["h8"]);
});

test("one game's file opens as that game", async ({ page }) => {
  await page.goto("");
  await chooseBackup(page, savedGame("a", "h8 h9").record);
  await expect.poll(() => stones(page).catch(() => [])).toEqual(["h9 white", "h8 black"]);
});

test("the statistics page counts 10,000 games, and keeps the assisted ones apart", async ({
  page,
}) => {
  await page.goto("statistics/");
  expect(await importBackup(page, madeUpBackup(10_000))).toBe("10,000 games imported.");
  await page.keyboard.press("Escape");
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  await expect
    .poll(() => factsIn(region("All games")))
    .toMatchObject({ Finished: "9,000", Assisted: "1,000" });
  await region("Hard").getByRole("heading").click();
  // Each of 60 to 159 seconds comes equally often. Those that end in 1 are assisted.
  expect(await factsIn(region("Hard"))).toEqual({
    Finished: "1,800",
    Best: "1:00",
    Average: "1:49",
    Assisted: "200",
  });
  expect(await factsIn(region("Minesweeper"))).toMatchObject({ Won: "67%" });
  expect(await factsIn(region("Sudoku"))).toMatchObject({ Streak: "3" });
  await expect(region("Hard").getByRole("figure")).toContainText("last 50 wins");
});
