// Other programs' files through each game's own file button, as they are and as Windows saves them.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { hasReference, reference } from "../support/paths.ts";
import { stones } from "./support/omok.ts";
import { button, cells, chooseFromMenu, expect, factsIn, openGame, test } from "./support/test.ts";

type Sample = { name: string; buffer: Buffer; mimeType: string };

const BINARY = /\.(mbf|avf|evf|rmv|lib)$/;

/** Each sample with its rows of expected.tsv. A text is also saved again, in each form by turns. */
function samplesOf(game: string): [Sample, string[][]][] {
  const read = (name: string) => readFileSync(reference(game, "samples", name));
  const rows = `${read("expected.tsv")}`
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
  return [...Map.groupBy(rows, ([name]) => name)].flatMap(([name, expected], index) => {
    const windows = `\ufeff${`${read(name)}`.replace(/^\ufeff/, "").replace(/\r?\n/g, "\r\n")}\r\n`;
    const resaved = BINARY.test(name) ? [] : [Buffer.from(windows, index % 2 ? "utf8" : "utf16le")];
    return [read(name), ...resaved].map((buffer) => [
      { name, buffer, mimeType: "text/plain" },
      expected,
    ]);
  });
}

const choose = (page: Page, file: Sample) => page.locator("input[type=file]").setInputFiles(file);

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe("the reference samples", () => {
  test.skip(!hasReference, "The samples are part of the reference data");
  test.slow();

  test("of Sudoku give their puzzles", async ({ page }) => {
    const sheet = page.getByRole("dialog");
    const shown = async () =>
      (await sheet.getByRole("gridcell").allTextContents()).map((text) => text || ".").join("");
    await openGame(page, "sudoku/");
    await chooseFromMenu(page, "Type, paste or open");
    for (const [file, expected] of samplesOf("sudoku")) {
      await sheet.getByRole("textbox").first().fill("0".repeat(81));
      await expect.poll(shown).toBe(".".repeat(81));
      await choose(page, file);
      await expect.poll(shown, file.name).toBe(expected[0][1]);
      await expect(sheet.getByRole("alert")).toHaveCount(0);
      if (expected.length > 1) await expect(sheet).toContainText(`/ ${expected.length}`);
    }
  });

  test("of Minesweeper give their boards and figures", async ({ page }) => {
    await openGame(page, "mines/");
    for (const [file, [[, width, height, , bbbv, time]]] of samplesOf("mines")) {
      await openGame(page, "mines/#board=3x2/1+classic+opening");
      await chooseFromMenu(page, "Open or save a file");
      await choose(page, file);
      const board = bbbv === "-" ? page.getByRole("dialog").getByRole("gridcell") : cells(page);
      await expect(board, file.name).toHaveCount(Number(width) * Number(height));
      if (bbbv === "-") await page.keyboard.press("Escape");
      await expect(page.getByRole("grid")).toHaveCount(1);
      if (time === "-") continue;
      const facts = await factsIn(page.getByRole("region", { name: "Replay" }));
      expect(facts["3BV"].split("/").at(-1), file.name).toBe(bbbv);
    }
  });

  test("of Omok give their main lines", async ({ page }) => {
    for (const [file, expected] of samplesOf("omok")) {
      const [, size, line] = expected[0];
      await openGame(page, "omok/#size=5");
      await chooseFromMenu(page, "Open or save a record");
      await choose(page, file);
      if (expected.length > 1)
        await page
          .getByRole("button", { name: /\d moves?$/ })
          .first()
          .click();
      await expect(cells(page), file.name).toHaveCount(Number(size) ** 2);
      // A file with variations or comments opens as a study, at its start.
      if ((await page.locator(".status").textContent())?.includes("Analysis"))
        await button(page, "Start").press("End");
      const played = line
        .match(/[a-z]\d+/g)
        ?.map((point, ply) => `${point} ${ply % 2 ? "white" : "black"}`);
      expect((await stones(page)).sort(), file.name).toEqual(played?.sort() ?? []);
    }
  });
});

for (const [game, item] of [
  ["sudoku", "Type, paste or open"],
  ["mines", "Open or save a file"],
  ["omok", "Open or save a record"],
  ["fifteen", "Pictures"],
]) {
  test(`${game} refuses a file just over 32 MiB`, async ({ page }, info) => {
    const file = info.outputPath("large.txt");
    writeFileSync(file, "");
    truncateSync(file, 32 * 2 ** 20 + 1);
    await openGame(page, `${game}/`);
    await chooseFromMenu(page, item);
    await page.locator("dialog input[type=file]").setInputFiles(file);
    await expect(page.getByRole("alert")).toContainText("limit of 32 MiB");
  });
}
