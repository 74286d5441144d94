import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { hasReference, reference } from "../support/paths.ts";
import { expectAccessible } from "./support/axe.ts";
import { cell, expectBoard, FIELD, FIELD_AT_START, openBoard, seen } from "./support/mines.ts";
import { button, chooseFromMenu, expect, factsIn, openGame, test } from "./support/test.ts";

const showFiles = (page: Page) => chooseFromMenu(page, "Open or save a file");

const pick = (page: Page, content: string | Buffer, name = "board.txt") =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function saved(page: Page, label: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await file.path());
}

test("a board is saved in each format, and opens again with its start cell open", async ({
  page,
}) => {
  await openBoard(page, FIELD);
  await showFiles(page);
  const grid = await saved(page, "Board (.txt)");
  expect(`${grid}`.trim()).toBe(FIELD.join("\n").replace("S", "."));
  const position = await saved(page, "Position (.mine)");
  expect(`${position}`.trim()).toBe(`6x5x4\n${FIELD_AT_START.join("\n").replaceAll(".", "H")}`);
  const mbf = await saved(page, "Board (.mbf)");
  expect([...mbf]).toEqual([6, 5, 0, 4, 4, 0, 4, 2, 0, 4, 5, 4]);

  await pick(page, Buffer.from("\ufeff..*\r\n\r\n...\r\n", "utf16le"));
  await expectBoard(page, ["01.", "01."]);
  await showFiles(page);
  await pick(page, mbf, "board.mbf");
  await expectBoard(page, FIELD_AT_START);
});

test("of several boards in a file the first is opened, and that is said", async ({ page }) => {
  await openBoard(page, FIELD);
  await showFiles(page);
  await pick(page, "..*\n...\n\n*...\n....\n");
  await expectBoard(page, ["01.", "01."]);
  await expect(page.getByRole("alert")).toContainText("Only the first was opened");
});

test("a bad file is refused with its cause, and the game is kept", async ({ page }) => {
  await openBoard(page, FIELD);
  await showFiles(page);
  for (const [content, cause] of [
    ["..*\n..\n...\n", "Row 1 (counting from 0) has 2 cells, not 3."],
    ["2x2x1\n8H\nHH\n", "No mines can satisfy the 8 at 0,0"],
    [Buffer.from([6, 5, 0, 4, 4, 0, 4]), "cut off"],
  ] as const) {
    await pick(page, content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await seen(page)).toEqual(FIELD_AT_START);
});

test("a position from a file is shown with its odds and its next step", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(page, "mines/");
  await showFiles(page);
  await pick(page, "5x2x2\n11211\nHHHHH\n", "wall.mine");
  const study = page.getByRole("dialog", { name: "wall.mine" });
  await expect(study.getByRole("gridcell", { name: "100% chance" })).toHaveCount(2);
  await study.getByRole("radio", { name: "Next step" }).check();
  await expect(study.getByRole("status")).toContainText("is safe");
  await expectAccessible(page, ".sheet");
});

test("another program's replay is reviewed, with the figures that it was won with", async ({
  page,
}) => {
  test.skip(!hasReference, "The sample replays are part of the reference data");
  await openBoard(page, FIELD);
  await showFiles(page);
  await pick(page, await readFile(reference("mines/samples/beginner.avf")), "game.avf");
  const viewer = page.getByRole("region", { name: "Replay" });
  expect(await factsIn(viewer)).toMatchObject({ "3BV": "28", Clicks: "20", Efficiency: "140%" });
  await page.getByRole("slider").press("End");
  await expect.poll(async () => (await seen(page)).join("")).toMatch(/^[0-8F]{64}$/);
  await button(page, "Back to the game").click();
  await expect(cell(page, [4, 0])).toHaveAccessibleName(/covered/);
});
