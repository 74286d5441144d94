import type { Locator, Page } from "@playwright/test";
import {
  boardOf,
  chooseFace,
  expectBoard,
  NEAR,
  openBoard,
  pressArrows,
  solvedDialog,
  tile,
} from "./support/fifteen.ts";
import {
  button,
  cells,
  chooseFromMenu,
  expect,
  needsChromium,
  openGame,
  PHONE,
  test,
} from "./support/test.ts";

const AFTER_R = "1 2 3 4/5 6 7 8/10 0 11 12/9 13 14 15";
const AFTER_R2 = "1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15";

async function middleOf(locator: Locator): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

async function pointAt(page: Page, cell: number, steps = 1): Promise<void> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await cells(page).nth(cell).boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + height / 2, { steps });
}

async function drag(page: Page, from: number, ...through: number[]): Promise<void> {
  await pointAt(page, from);
  await page.mouse.down();
  for (const cell of through) await pointAt(page, cell, 4);
  await page.mouse.up();
}

async function switchOn(page: Page, name: string): Promise<void> {
  await chooseFromMenu(page, "Settings");
  await page.getByRole("switch", { name }).check();
  await page.keyboard.press("Escape");
}

/** The textbook rule for a 4x4 board: inversions and the rows below the gap make an even sum. */
function isSolvable(board: string): boolean {
  const all = board.split(/[ /]/).map(Number);
  const tiles = all.filter((tile) => tile !== 0);
  const inversions = tiles.flatMap((a, index) => tiles.slice(index).filter((b) => b < a)).length;
  return (inversions + 3 - Math.floor(all.indexOf(0) / 4)) % 2 === 0;
}

test("the first visit is a 4x4 frame, and every scramble is solvable", async ({ page }) => {
  await openGame(page, "fifteen/");
  await expect(page.getByRole("row")).toHaveCount(4);
  await expect(cells(page)).toHaveCount(16);
  for (let game = 0; game < 16; game++) {
    const board = await boardOf(page);
    expect(isSolvable(board), board).toBe(true);
    await page.keyboard.press("F2");
    await expect.poll(() => boardOf(page)).not.toBe(board);
  }
});

test("a click in line with the gap slides the run with an animation", async ({ page }) => {
  await openBoard(page);
  const slides = await page.evaluateHandle(() => {
    const names: string[] = [];
    addEventListener("transitionrun", ({ propertyName, target }) => {
      if (propertyName === "translate") names.push((target as Element).textContent);
    });
    return names;
  });
  await cells(page).nth(8).click();
  await expectBoard(page, AFTER_R2);
  await expect.poll(() => slides.evaluate((names) => names.toSorted())).toEqual(["10", "11"]);
  await expect.poll(() => middleOf(tile(page, 10))).toEqual(await middleOf(cells(page).nth(9)));
  await expect(page.getByText("2 moves 1 push")).toBeVisible();
});

test("no other tile moves", async ({ page }) => {
  await openBoard(page);
  for (const cell of [0, 1, 3, 4, 5, 7, 10, 12, 13, 15]) await cells(page).nth(cell).click();
  await expect(page.getByText("0 moves")).toBeVisible();
  expect(await boardOf(page)).toBe(NEAR);
});

test("arrow keys solve it, and a message says so", async ({ page }) => {
  await openBoard(page);
  await pressArrows(page, "RRRULL"); // The third R meets the frame.
  await expect(page.getByText("5 moves 3 pushes")).toBeVisible();
  await expect(solvedDialog(page)).toBeHidden();
  await pressArrows(page, "LR"); // Nothing moves after the goal.
  await expect(solvedDialog(page)).toBeVisible();
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
});

test("the arrows can be inverted, and with Shift they move the focus", async ({ page }) => {
  await openBoard(page);
  await switchOn(page, "Invert the arrow keys");
  await pressArrows(page, "L");
  await expectBoard(page, AFTER_R);
  await cells(page).nth(0).focus();
  for (const key of ["Shift+ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectBoard(page, "1 0 3 4/5 2 7 8/10 6 11 12/9 13 14 15");
});

test("tiles show numbers, letters or the parts of a picture", async ({ page }) => {
  await openBoard(page);
  await expect(page.locator(".tile")).toHaveText([...Array(15).keys()].map((n) => String(n + 1)));
  await chooseFace(page, "Letters");
  await expect(page.locator(".tile")).toHaveText([..."ABCDEFGHIJKLMNO"]);

  await chooseFace(page, "Koi pond");
  await expect(cells(page).nth(8)).toHaveAccessibleName("Row 3, column 1, 10");
  const part = await tile(page, 10).evaluate((element) => {
    const { backgroundImage, backgroundPosition } = getComputedStyle(element, "::before");
    const inTiles = (length: string) => Math.round(Number.parseFloat(length) / element.clientWidth);
    return { backgroundImage, offset: backgroundPosition.split(" ").map(inTiles) };
  });
  expect(part).toEqual({ backgroundImage: expect.stringContaining("koi"), offset: [-1, -2] });
});

test("a tile changes color at home, or by choice has that of its fringe or row", async ({
  page,
}) => {
  const bands = async () => {
    const colors = await page
      .locator(".tile")
      .evaluateAll((all) => all.map((tile) => getComputedStyle(tile, "::before").backgroundColor));
    return colors.map((color) => [...new Set(colors)].indexOf(color)).join("");
  };
  await openBoard(page);
  expect(await bands()).toBe("0000" + "0000" + "1110" + "111");
  await chooseFromMenu(page, "Settings");
  await page.getByRole("radio", { name: "Fringe" }).check();
  await expect.poll(bands).toBe("0000" + "0111" + "0122" + "012");
  await page.getByRole("radio", { name: "Rows" }).check();
  await expect.poll(bands).toBe("0000" + "1111" + "2222" + "333");
});

test("tiles follow a drag, and slide only if it is carried through", async ({ page }) => {
  await openBoard(page);
  await pointAt(page, 8);
  await page.mouse.down();
  await pointAt(page, 9, 4);
  await expect.poll(() => middleOf(tile(page, 11))).toEqual(await middleOf(cells(page).nth(10)));
  await pointAt(page, 8, 4);
  await page.mouse.up();
  expect(await boardOf(page)).toBe(NEAR);

  await drag(page, 8, 9);
  await expectBoard(page, AFTER_R2);
});

test("a swipe anywhere slides one tile, and the gap can be dragged", async ({ page }) => {
  await openBoard(page);
  await drag(page, 0, 3);
  await expectBoard(page, AFTER_R);
  await drag(page, 9, 8, 12, 15);
  await expect(solvedDialog(page)).toBeVisible();
});

test("with hover control the gap follows the pointer, unless Ctrl is held", async ({ page }) => {
  await openBoard(page);
  await pointAt(page, 9);
  await switchOn(page, "Hover control");
  await page.keyboard.down("Control");
  await pointAt(page, 2);
  await page.keyboard.up("Control");
  expect(await boardOf(page)).toBe(NEAR);
  for (const cell of [8, 12, 15]) await pointAt(page, cell);
  await expect(solvedDialog(page)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);
  needsChromium("be sent fingers");

  test("taps that outrun the animation all count", async ({ page }) => {
    await openBoard(page);
    await page.locator(".fifteen").evaluate((board) => board.style.setProperty("--slide", "60s"));
    for (const cell of [9, 8, 12, 13, 14, 15]) {
      await page.touchscreen.tap(...(await middleOf(cells(page).nth(cell))));
    }
    await expect(solvedDialog(page)).toBeVisible();
    await expect(page.getByText("6 moves 3 pushes")).toBeVisible();
  });
});

test("an unsolvable link says why, and the game in progress is kept", async ({ page }) => {
  await openBoard(page);
  await pressArrows(page, "R");
  await openBoard(page, "1 2 3/4 5 6/8 7 0");
  await expect(page.getByRole("alert")).toContainText("7 and 8 would end up swapped");
  await expectBoard(page, AFTER_R);
});

test("any shape from 2x2 to 20x20 can be chosen, and another is refused", async ({ page }) => {
  await openGame(page, "fifteen/");
  await page.getByRole("button", { name: "4×4" }).click();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Height").fill("2");
  for (const [width, refusal] of [
    ["21", "from 2×2 to 20×20, not 21×2"],
    ["ten", "“ten” is not a whole number"],
  ]) {
    await page.getByLabel("Width").fill(width);
    await button(page, "Start").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(refusal);
  }
  await page.getByLabel("Width").fill("２０"); // As a Korean keyboard can give it.
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(40);
});
