import { readFileSync } from "node:fs";
import { pickFile, savedFile, showFiles, stones } from "./support/omok.ts";
import { button, cells, expect, openGame, test } from "./support/test.ts";

for (const format of ["Text", "PSQ"]) {
  test(`a 17x17 Renju game that is saved as ${format} opens as the same game`, async ({ page }) => {
    await openGame(page, "omok/#size=17&rule=renju&moves=q17a1");
    await showFiles(page);
    const file = await savedFile(page, format);
    await openGame(page, "omok/#size=5");
    await showFiles(page);
    await pickFile(page, file);
    await expect.poll(() => stones(page)).toEqual(["q17 black", "a1 white"]);
    await showFiles(page);
    expect(`${await savedFile(page, "SGF")}`).toContain("SZ[17]RU[renju]");
  });
}

test("bare moves are opened on the board that is chosen for them", async ({ page }) => {
  await openGame(page, "omok/#size=5");
  await showFiles(page);
  await page.getByRole("dialog").getByRole("radio", { name: /19/ }).check();
  await pickFile(page, Buffer.from("h8i9"));
  await expect(cells(page)).toHaveCount(19 * 19);
});

test("each game of a file is read in its own code page, and a resigned one stays so", async ({
  page,
}) => {
  await openGame(page, "omok/#size=5");
  await showFiles(page);
  const games = "(;CA[CP949]PB[\x8C\x63]RE[B+R];B[hh])\n(;CA[CP1251]PB[\xC8\xE2\xE0\xED];B[aa])";
  await pickFile(page, Buffer.from(games, "latin1"));
  await expect(button(page, "Иван, 1 move")).toBeVisible();
  await button(page, "똠, 1 move").click();
  await expect.poll(() => stones(page)).toEqual(["h8 black"]);
  await page.keyboard.press("Escape");
  await showFiles(page);
  expect(`${await savedFile(page, "SGF")}`).toContain("PB[똠]RE[B+R]");
  await savedFile(page, "PSQ");
  await expect(page.getByText("does not hold how the game ended")).toBeVisible();
});

test("an archive is refused with the formats that are read", async ({ page }) => {
  await openGame(page, "omok/#size=5");
  await showFiles(page);
  await pickFile(page, readFileSync("tests/fixtures/cases/hsol.hsol"));
  await expect(page.getByRole("alert")).toContainText("reads (ZIP). It reads moves such as h8i9");
});
