import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { pageOrder } from "../../web/build/no-script.ts";
import { backupOf } from "../support/backups.ts";
import { quadrille } from "../support/cli.ts";
import { expectAccessible } from "./support/axe.ts";
import { importBackup } from "./support/backup.ts";
import {
  chooseFace,
  expectBoard,
  NEAR,
  openBoard,
  pressArrows,
  solvedDialog,
  tile,
} from "./support/fifteen.ts";
import { pixelsOf } from "./support/pixels.ts";
import { button, chooseFromMenu, expect, test } from "./support/test.ts";

/** Red on the left and blue on the right, with EXIF that says to turn it clockwise: red on top. */
async function sidewaysPhoto(page: Page): Promise<Buffer> {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 100 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (const [half, color] of ["red", "blue"].entries()) {
      context.fillStyle = color;
      context.fillRect(half * 100, 0, 100, 100);
    }
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  const jpeg = Buffer.from(base64, "base64");
  const orientation6 = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(orientation6, "hex"), jpeg.subarray(2)]);
}

async function choose(page: Page, name: string, buffer: Buffer): Promise<void> {
  await chooseFromMenu(page, "Pictures");
  await page
    .getByLabel("Add your own photo")
    .setInputFiles({ name, mimeType: "image/jpeg", buffer });
}

/** The sheet closes once the photo is stored. */
async function usePhoto(page: Page): Promise<void> {
  await button(page, "Use this photo").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function quartersOfPhoto(page: Page): Promise<string[]> {
  await chooseFromMenu(page, "Pictures");
  await expect(page.getByRole("radio", { name: "Your picture 1" })).toBeChecked();
  const url = await page.getByTitle("Your picture 1").locator("img").getAttribute("src");
  await page.keyboard.press("Escape");
  return (await pixelsOf(page, url ?? "", 2)).map(([red, , blue]) => (red > blue ? "red" : "blue"));
}

test("no two tiles of a stock picture look alike, cut 4x4 or 5x5", async ({ page }) => {
  const SIDE = 120;
  const { stock } = pageOrder("en");
  expect(stock).toHaveLength(10);
  for (const { name, base64 } of stock) {
    const pixels = await pixelsOf(page, `data:image/svg+xml;base64,${base64}`, SIDE);
    for (const cut of [4, 5]) {
      const tiles: number[][][] = Array.from({ length: cut * cut }, () => []);
      const band = (at: number) => Math.floor((at * cut) / SIDE);
      for (const [at, pixel] of pixels.entries()) {
        tiles[band(Math.floor(at / SIDE)) * cut + band(at % SIDE)].push(pixel);
      }
      // The share of their pixels in which two tiles plainly differ.
      const unlike = (a: number[][], b: number[][]) =>
        a.filter((pixel, at) => pixel.some((value, c) => Math.abs(value - b[at][c]) > 40)).length /
        a.length;
      const pairs = tiles.flatMap((a, index) => tiles.slice(0, index).map((b) => unlike(a, b)));
      expect.soft(Math.min(...pairs), `${name}, cut ${cut}`).toBeGreaterThan(0.12);
    }
  }
});

test("a peek shows the whole picture, numbers come off, and the last piece fills in", async ({
  page,
}) => {
  await openBoard(page);
  await chooseFace(page, "Toucan");
  await expect(tile(page, 7).locator("b")).toBeVisible();
  await chooseFromMenu(page, "Pictures");
  await page.getByRole("switch", { name: "Numbers on pictures" }).uncheck();
  await page.keyboard.press("Escape");
  await expect(tile(page, 7).locator("b")).toBeHidden();

  await button(page, "Peek").click();
  await expect(page.locator(".peek .tile")).toHaveCount(16);
  await pressArrows(page, "R");
  await expect(page.locator(".tile")).toHaveCount(15);
  await pressArrows(page, "RULLL");
  await expect(solvedDialog(page)).toBeVisible();
  await expect(page.locator(".tile")).toHaveCount(16);
});

test("arrows still slide after a picture is chosen with the pointer", async ({ page }) => {
  await openBoard(page);
  await chooseFace(page, "Toucan");
  await pressArrows(page, "RRULLL");
  await expect(solvedDialog(page)).toBeVisible();
});

test("a photo is turned by its EXIF, cropped, kept, and can be removed", async ({ page }) => {
  await openBoard(page);
  const photo = await sidewaysPhoto(page);
  await choose(page, "me.jpg", photo);
  await usePhoto(page);
  expect(await quartersOfPhoto(page)).toEqual(["red", "red", "blue", "blue"]);

  await choose(page, "me.jpg", photo);
  await page.getByLabel("Up and down").fill("1");
  await usePhoto(page);
  await page.reload();
  expect(await quartersOfPhoto(page)).toEqual(["blue", "blue", "blue", "blue"]);

  await chooseFromMenu(page, "Pictures");
  await button(page, "Remove this photo").click();
  await expect(page.getByRole("radio", { name: "Your picture 2" })).toHaveCount(0);
  await button(page, "Put back the removed photo").click();
  await expect(page.getByRole("radio", { name: "Your picture 2" }).last()).toBeAttached();
  await page.reload();
  expect(await quartersOfPhoto(page)).toEqual(["blue", "blue", "blue", "blue"]);
});

test("an imported photo shows at once", async ({ page }) => {
  await openBoard(page);
  const base64 = (await sidewaysPhoto(page)).toString("base64");
  await importBackup(page, backupOf([], { belongings: { "fifteen.photo:1": { base64 } } }));
  await page.keyboard.press("Escape");
  await chooseFromMenu(page, "Pictures");
  await expect(page.getByRole("radio", { name: "Your picture 1" })).toBeAttached();
});

test("a file that is no picture is named", async ({ page }) => {
  await openBoard(page);
  await choose(page, "notes.jpg", Buffer.from("Milk, eggs"));
  await expect(page.getByRole("alert")).toContainText("“notes.jpg” is not a picture");
  await expectBoard(page, NEAR);
});

test("the download is the command line's page, with the player's photo", async ({ page }, info) => {
  await openBoard(page);
  await choose(page, "me.jpg", await sidewaysPhoto(page));
  await usePhoto(page);
  await chooseFromMenu(page, "Pictures");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the page").click(),
  ]);
  const html = readFileSync(await download.path(), "utf8");
  const photo = info.outputPath("photo.jpg");
  writeFileSync(photo, /image\/jpeg;base64,([^)]*)/.exec(html)?.[1] ?? "", "base64");
  expect(quadrille(["fifteen", "export", "--picture", photo]).stdout).toBe(html);
});

test("the menu leads to the page without scripts, which the server's policy lets play", async ({
  page,
}) => {
  await openBoard(page);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "The page without scripts" }).click();
  await expect(page).toHaveURL(/fifteen\/no-script\.html$/);
  const movable = page.getByRole("checkbox", { name: /^Tile/ });
  expect([2, 3, 4]).toContain(await movable.count());
  await expectAccessible(page);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no fault in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await openBoard(page);
    await button(page, "Hint").click();
    await expect(button(page, "Why?")).toBeVisible();
    await expectAccessible(page);
    for (const sheet of ["Pictures", "Times", "Paste a scramble or a solution"]) {
      await chooseFromMenu(page, sheet);
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await pressArrows(page, "RRULLL");
    await expect(solvedDialog(page)).toBeVisible();
    await expectAccessible(page);
  });
}
