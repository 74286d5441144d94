import type { Page } from "@playwright/test";
import {
  cell,
  changeSettings,
  EXPERT,
  expectBoard,
  FIELD,
  FIELD_AT_START,
  linkTo,
  middleOf,
  openBoard,
  type Place,
  seen,
} from "./support/mines.ts";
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

const sunk = (page: Page) => page.locator("[data-marks~=pressed]");
const expectCell = (page: Page, place: Place, content: string) =>
  expect(cell(page, place)).toHaveAccessibleName(new RegExp(`, ${content}$`));

async function moveTo(page: Page, place: Place): Promise<void> {
  const { x, y } = await middleOf(page, place);
  await page.mouse.move(x, y);
}

test("a press only sinks a cell, follows the pointer, and opens where it is let go", async ({
  page,
}) => {
  await openBoard(page, FIELD);
  await moveTo(page, [4, 0]);
  await page.mouse.down();
  await expect(sunk(page)).toHaveAccessibleName("Row 1, column 5, covered");
  await page.mouse.move(2, 2);
  await expect(sunk(page)).toHaveCount(0);
  await page.mouse.up();
  expect(await seen(page)).toEqual(FIELD_AT_START);

  await moveTo(page, [4, 0]);
  await page.mouse.down();
  await moveTo(page, [4, 1]);
  await expect(sunk(page)).toHaveAccessibleName("Row 2, column 5, covered");
  await page.mouse.up();
  await expectCell(page, [4, 1], "2");
  await expectCell(page, [4, 0], "covered");
});

test("every way to chord works, whichever button comes up first", async ({ page }) => {
  const { mouse, keyboard } = page;
  await openBoard(page, FIELD);
  const expectChordThenUndo = async () => {
    await expectCell(page, [4, 1], "2");
    await expect(sunk(page)).toHaveCount(0);
    await keyboard.press("Control+z");
    await expectCell(page, [4, 1], "covered");
  };

  // The "1.5 click": the flag comes on the press, and that button stays down for the chord.
  await moveTo(page, [4, 2]);
  await mouse.down({ button: "right" });
  await expectCell(page, [4, 2], "flag");
  await moveTo(page, [3, 2]);
  await mouse.down();
  await expect(sunk(page)).toHaveCount(9);
  await mouse.up();
  await mouse.up({ button: "right" });
  await expectChordThenUndo();

  await mouse.down();
  await mouse.down({ button: "right" });
  await mouse.up({ button: "right" });
  await moveTo(page, [4, 0]); // The second release opens nothing.
  await mouse.up();
  await expectChordThenUndo();

  await cell(page, [3, 2]).click();
  await expectChordThenUndo();
  await changeSettings(page, "Chord with the left button");
  await cell(page, [3, 2]).click();
  await expectCell(page, [4, 1], "covered");
  await cell(page, [3, 2]).click({ button: "middle" });
  await expectChordThenUndo();
  await cell(page, [3, 2]).click({ modifiers: ["Shift"] });
  await expectChordThenUndo();
});

test("the right button brings no menu, and question marks only if they are wanted", async ({
  page,
}) => {
  await openGame(page, "mines/");
  const showsMenu = await cell(page, [0, 0]).evaluate((target) =>
    target.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
  );
  expect(showsMenu).toBe(false);
  const expectCycle = async (...contents: string[]) => {
    for (const content of contents) {
      await cell(page, [0, 0]).click({ button: "right" });
      await expectCell(page, [0, 0], content);
    }
  };
  await expectCycle("flag", "covered");
  await changeSettings(page, "Question marks");
  await expectCycle("flag", "question mark", "covered");
});

test("the keyboard plays alone, and its letters also act under the pointer", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await openBoard(page, FIELD);
  await cell(page, [3, 2]).focus();
  await press("ArrowRight", "f", "ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Space");
  await expectBoard(page, ["0001..", "00022.", "0001F1", "11012.", ".1001."]);

  await chooseFromMenu(page, "Settings");
  await page.getByLabel("Flag key").selectOption("d");
  await expect(page.getByLabel("Open key")).toHaveValue("f");
  await button(page, "Close").click();
  await moveTo(page, [0, 4]);
  await press("d");
  await expectCell(page, [0, 4], "flag");

  await cell(page, [0, 0]).press("F2");
  await expectCell(page, [0, 0], "covered");
  await press("ArrowDown", "Enter");
  await expectCell(page, [3, 3], "empty");
});

test("a large board zooms by the buttons, and its map leads to the far corner", async ({
  page,
}) => {
  await openGame(page, linkTo("100x100/2000 classic opening"));
  const near = await cells(page).count();
  for (let step = 0; step < 4; step++) await button(page, "Zoom out").click();
  await expect.poll(() => cells(page).count()).toBeGreaterThan(near);
  expect(await cells(page).count()).toBeLessThanOrEqual(2500);
  await page.locator(".minimap").click({ position: { x: 2, y: 2 } });
  await expect(cell(page, [0, 0])).toBeInViewport({ ratio: 0.9 });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, isMobile: true });
  needsChromium("be sent fingers");

  type Point = { x: number; y: number };
  async function fingersOn(page: Page) {
    const devtools = await page.context().newCDPSession(page);
    const send =
      (type: "touchStart" | "touchMove" | "touchEnd") =>
      async (...points: Point[]) => {
        const touchPoints = points.map((point, id) => ({ ...point, id }));
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      };
    return { down: send("touchStart"), move: send("touchMove"), up: send("touchEnd") };
  }
  /** A busy machine must not make a hold of a tap, so the page's timers move only when told to. */
  const stopTime = (page: Page) => page.clock.pauseAt(Date.now() + 3_600_000);

  test("a tap digs and a hold flags, and the switch swaps the two", async ({ page }) => {
    await openBoard(page, FIELD);
    const fingers = await fingersOn(page);
    await stopTime(page);
    const hold = async (place: Place) => {
      await fingers.down(await middleOf(page, place));
      await expect(sunk(page)).toHaveCount(1);
      await page.clock.runFor(400);
      await fingers.up();
    };
    await hold([4, 2]);
    await cell(page, [3, 2]).tap();
    await cell(page, [5, 2]).tap();
    await expectBoard(page, ["0001..", "00022.", "0001F1", "11012.", ".1001."]);

    await page.getByRole("switch", { name: "Flag instead of dig" }).tap();
    await cell(page, [4, 0]).tap();
    await hold([5, 0]);
    await expectBoard(page, ["0001F1", "00022.", "0001F1", "11012.", ".1001."]);
  });

  test("where taps are confirmed, the first only aims", async ({ page }) => {
    await openBoard(page, FIELD);
    await changeSettings(page, "Confirm taps");
    await stopTime(page);
    await cell(page, [4, 0]).tap();
    await cell(page, [4, 1]).tap();
    expect(await seen(page)).toEqual(FIELD_AT_START);
    await cell(page, [4, 1]).tap();
    await expectCell(page, [4, 1], "2");
  });

  test("Expert turns to fit, and a pinch and a pan move it without touching a cell", async ({
    page,
  }) => {
    await openGame(page, linkTo("30x16/99 no-guess opening"));
    const covered = Array(30).fill(".".repeat(16));
    await expectBoard(page, covered);
    await button(page, "Whole board").press("Enter");
    await expect(cell(page, [15, 29])).toBeInViewport({ ratio: 1 });
    const fingers = await fingersOn(page);
    await stopTime(page);
    const boxOf = async () => (await cell(page, [8, 15]).boundingBox()) ?? { width: 0, y: 0 };

    const small = await boxOf();
    const { x, y } = await middleOf(page, [8, 15]);
    const apart = (by: number) => [
      { x: x - by, y },
      { x: x + by, y },
    ];
    await fingers.down(...apart(30));
    for (const by of [45, 60, 75]) await fingers.move(...apart(by));
    await fingers.up();
    await expect.poll(async () => (await boxOf()).width).toBeGreaterThan(2 * small.width);
    const zoomed = await middleOf(page, [8, 15]);
    expect(Math.hypot(zoomed.x - x, zoomed.y - y)).toBeLessThan(5);

    await fingers.down({ x, y });
    for (const by of [30, 60, 90, 120]) await fingers.move({ x, y: y - by });
    await expect.poll(async () => (await middleOf(page, [8, 15])).y).toBeLessThan(y - 60);
    await fingers.up();
    await page.clock.runFor(1000);
    expect(await seen(page)).toEqual(covered);
    await expect(button(page, "Undo")).toBeDisabled();
  });

  const sideOfCells = async (page: Page) => (await cell(page, [0, 0]).boundingBox())?.width ?? 0;

  test("Expert starts with cells for a finger, and is whole at one tap", async ({ page }) => {
    await openGame(page, linkTo(EXPERT));
    const near = await sideOfCells(page);
    expect(near).toBeGreaterThanOrEqual(32);
    await expect(cell(page, [8, 15])).toBeInViewport({ ratio: 1 });
    await button(page, "Whole board").tap();
    await expect(cell(page, [0, 0])).toBeInViewport({ ratio: 0.99 });
    await expect(cell(page, [15, 29])).toBeInViewport({ ratio: 0.99 });
    await button(page, "Closer").tap();
    await expect.poll(() => sideOfCells(page)).toBe(near);

    await openGame(page, linkTo("10x10/10 no-guess opening"));
    await expect(cells(page)).toHaveCount(100);
    await expect(cell(page, [9, 9])).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, "Whole board").or(button(page, "Closer"))).toHaveCount(0);
  });

  for (const view of ["near", "whole"]) {
    test(`a loss shrinks no cell of Expert seen ${view}, and its mine stays in view`, async ({
      page,
    }) => {
      await openGame(page, linkTo(EXPERT));
      if (view === "whole") await button(page, "Whole board").tap();
      await expect(button(page, view === "whole" ? "Closer" : "Whole board")).toBeVisible();
      const before = await sideOfCells(page);
      await cell(page, [8, 8]).press("Enter");
      await expect(button(page, "Take back")).toBeVisible();
      await expect(cell(page, [8, 8])).toBeInViewport({ ratio: 0.99 });
      await expect(cell(page, [8, 29])).not.toBeInViewport();
      expect(await sideOfCells(page)).toBe(before);
    });
  }

  test("a turned board plays the cell that is touched", async ({ page }) => {
    const row = (text: string) => text.padEnd(20, ".");
    await openBoard(page, [row("S..*"), row("...*"), row("...*..*")]);
    await stopTime(page);
    await cell(page, [2, 6]).tap();
    expect((await seen(page)).slice(0, 8)).toEqual([
      "000",
      "000",
      "232",
      "***",
      "...",
      "...",
      "..X",
      "...",
    ]);
  });
});
