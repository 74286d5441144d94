import { expectAccessible } from "./support/axe.ts";
import { playPoints, point, stones } from "./support/omok.ts";
import {
  button,
  cellLabels,
  cells,
  expect,
  needsChromium,
  openGame,
  PHONE,
  recordLink,
  test,
} from "./support/test.ts";

test("the board is 17x17 with nine symmetric star points, and can be 15 or 19", async ({
  page,
}) => {
  await openGame(page, "omok/");
  for (const [size, lines] of [
    [17, ["d", "i", "n"]],
    [15, ["d", "h", "l"]],
    [19, ["d", "j", "p"]],
  ] as const) {
    if (size !== 17) {
      await page.getByRole("button", { name: "Choose another kind of game" }).click();
      await page.getByRole("radio", { name: `${size}×${size}` }).check();
      await button(page, "Start").click();
    }
    await expect(cells(page)).toHaveCount(size * size);
    const underStars = await page.locator(".omok-star").evaluateAll((stars) =>
      stars.map((star) => {
        const { x, y, width, height } = star.getBoundingClientRect();
        const cell = document.elementFromPoint(x + width / 2, y + height / 2);
        const box = cell?.getBoundingClientRect() ?? new DOMRect();
        const offset = Math.hypot(
          box.x + box.width / 2 - x - width / 2,
          box.y + box.height / 2 - y - height / 2,
        );
        return offset < 1 ? cell?.ariaLabel?.split(",")[0] : "off the cell's middle";
      }),
    );
    const rows = [4, (size + 1) / 2, size - 3];
    expect(underStars.sort()).toEqual(lines.flatMap((col) => rows.map((row) => col + row)).sort());
  }
});

test("Black moves first, the last move is marked, and a taken point is refused", async ({
  page,
}) => {
  await openGame(page, "omok/");
  await playPoints(page, "i9 j10 i9");
  await expect(page.getByRole("status")).toHaveText("i9 is taken.");
  expect((await cellLabels(page)).filter((label) => !label.endsWith("empty"))).toEqual([
    "j10, white, last move",
    "i9, black",
  ]);
  await expect(page.getByText("Black to move")).toBeVisible();
});

for (const [direction, moves, last, winner, length] of [
  ["the bottom edge", "a1a3b1b3c1c3d1d3", "e1", "Black", 5],
  ["the right edge", "a1o15a3o14a5o13a7o12a9", "o11", "White", 5],
  ["a rising diagonal", "k11a1l12a3m13a5n14a7", "o15", "Black", 5],
  ["a falling diagonal, as six", "a15o2b14o4c13o6e11o8f10o10", "d12", "Black", 6],
] as const) {
  test(`five in a row wins along ${direction}`, async ({ page }) => {
    await openGame(page, `omok/#size=15&moves=${moves}`);
    await playPoints(page, last);
    const dialog = page.getByRole("dialog", { name: `${winner} wins!` });
    await expect(dialog).toBeVisible();
    await expect(dialog).not.toHaveAttribute("data-timed");
    await expect(page.getByRole("gridcell", { name: "winning line" })).toHaveCount(length);
    await expect(page.locator(".omok-win")).toHaveCount(1);

    await playPoints(page, "h8");
    await expect(point(page, "h8")).toHaveAccessibleName("h8, empty");
    await button(dialog, "Play again").click();
    await expect.poll(() => stones(page)).toEqual([]);
  });
}

test("a full board is a draw", async ({ page }) => {
  const black = "a1 b1 e1 c2 d2 a3 b3 e3 c4 d4 a5 b5".split(" ");
  const white = "c1 d1 a2 b2 e2 c3 d3 a4 b4 e4 c5 d5".split(" ");
  await openGame(page, `omok/#size=5&moves=${black.map((move, n) => move + white[n]).join("")}`);
  await playPoints(page, "e5");
  await expect(page.getByRole("dialog", { name: "Draw" })).toBeVisible();
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("the empty board offers each opponent, and Renju, in one tap each", async ({ page }) => {
      await openGame(page, "omok/");
      const offers = page.getByRole("group", { name: "Opponent" }).getByRole("button");
      await expect(offers).toContainText(["Computer", "Play a friend", "Two players"]);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expectAccessible(page);
      const before = await page.locator(".board").boundingBox();

      await button(page, "15×15 Renju").click();
      await expect(cells(page)).toHaveCount(225);
      await button(page, "Computer").click();
      await page.reload();
      await expect(page.locator(".level")).toContainText("Level 2 · 15×15 · Renju");
      await playPoints(page, "h8");
      await expect.poll(() => stones(page)).toHaveLength(2);
      await expect(offers).toHaveCount(0);
      expect((await page.locator(".board").boundingBox()).y).toBeCloseTo(before.y, 0);

      await button(page, "New game").click();
      await button(page, "17×17 Freestyle").click();
      await button(page, "Two players").click();
      await expect(page.locator(".level")).toHaveText(/^17×17Choose/);
    });
  });
}

test("a desktop lists the moves in their colors, and each leads to its place", async ({ page }) => {
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("button");
  const record = { version: 1, game: "omok", setup: "15 freestyle black=a1 turn=white" };
  await openGame(page, recordLink("omok", { ...record, moves: ["h8", "i9"], times: [0, 0] }));
  await playPoints(page, "j10");
  await expect(moves).toHaveText(["1 h8", "2 i9", "3 j10"]);
  await expectAccessible(page);
  await moves.nth(1).click();
  await expect.poll(() => stones(page)).toEqual(["i9 black", "h8 white", "a1 black"]);
  await expect(moves.nth(1)).toHaveAttribute("aria-current", "true");
  expect(await moves.evaluateAll((all) => all.map((move) => move.dataset.marks))).toEqual([
    "white",
    "black",
    "white",
  ]);
});

for (const [locale, words] of Object.entries({
  en: "z1 is off the 15x15 board.",
  ko: "z1: 15x15 판을",
  ru: "z1 нет на доске 15x15.",
})) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a point off the board is refused with the board's size", async ({ page }) => {
      await openGame(page, "omok/#size=15&moves=z1");
      await expect(page.getByRole("alert")).toContainText(words);
    });
  });
}

test.describe("on a touch screen", () => {
  test.use(PHONE);
  needsChromium("be sent fingers");

  test("a tap only previews; a second tap or the button places the stone", async ({ page }) => {
    await openGame(page, "omok/");
    await point(page, "h8").tap();
    await point(page, "i9").tap();
    await expect(button(page, "Place at i9")).toBeVisible();
    expect(await stones(page)).toEqual([]);
    await point(page, "i9").tap();
    await point(page, "j9").tap();
    await button(page, "Place at j9").tap();
    await expect.poll(() => stones(page)).toEqual(["i9 black", "j9 white"]);
  });
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the winner is named as players name it", async ({ page }) => {
    await openGame(page, "omok/#moves=a1a2b1b2c1c2d1d2e1");
    await expect(
      button(page.getByRole("dialog", { name: "흑돌 승!" }), "다시 도전하기"),
    ).toBeVisible();
    await openGame(page, "omok/#moves=a1a2b1b2c1c2d1d2h8e2");
    await expect(page.getByRole("dialog", { name: "백돌 승!" })).toBeVisible();
    await expect(button(page, "게임 재시작")).toBeVisible();
  });
});
