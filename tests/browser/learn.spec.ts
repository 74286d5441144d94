// The course and practice, as a newcomer and as a careless player meet them.

import type { Locator, Page } from "@playwright/test";
import { GAMES, type GameId } from "../../web/shell/games.ts";
import { expectAccessible } from "./support/axe.ts";
import { type Move, NEXT_MOVE } from "./support/newcomer.ts";
import { chooseComputer, playPoints } from "./support/omok.ts";
import { plainHost } from "./support/plain-host.ts";
import { CLASSIC, enter, gridOf, openPuzzle, padKey, SOLUTION } from "./support/sudoku.ts";
import {
  button,
  cellLabels,
  chooseFromMenu,
  expect,
  needsChromium,
  openGame,
  PHONE,
  test,
} from "./support/test.ts";

const words = (page: Page) => page.locator(".coach");
const wayOn = (page: Page) => page.locator(".drill-actions .primary");
const cellAt = (page: Page, cell: number) => page.locator(`[data-cell="${cell}"]`);

type Hands = {
  press(control: Locator): Promise<void>;
  move(page: Page, game: GameId, move: Move): Promise<void>;
};

const BY_TOUCH: Hands = {
  press: (control) => control.tap(),
  async move(page, game, { cell, digit, isFlag }) {
    const flagSwitch = page.getByRole("switch", { checked: false });
    // It lies where Next was, so a tap in the same instant is taken for half of a double one.
    if (isFlag && (await flagSwitch.isVisible()))
      await page.waitForTimeout(500).then(() => flagSwitch.tap());
    await cellAt(page, cell).tap();
    if (digit) await padKey(page, digit).tap();
    if (game === "omok") await page.locator(".omok-confirm").tap();
  },
};

/** Nothing is focused by the test: the page must lead the keyboard by itself. */
const BY_KEYS: Hands = {
  async press(control) {
    await expect(control).toBeFocused();
    await control.page().keyboard.press("Enter");
  },
  async move(page, game, { cell, digit, isFlag }) {
    const width = await page.getByRole("row").first().getByRole("gridcell").count();
    const focused = async () =>
      Number(await page.locator("[role=gridcell]:focus").getAttribute("data-cell"));
    for (let at = await focused(); at !== cell; at = await focused()) {
      const across = (cell % width) - (at % width);
      const way = across === 0 ? (cell < at ? "Up" : "Down") : across < 0 ? "Left" : "Right";
      await page.keyboard.press(`${game === "fifteen" ? "Shift+" : ""}Arrow${way}`);
    }
    await page.keyboard.press(digit ?? (isFlag ? "f" : "Enter"));
  },
};

async function solve(page: Page, game: GameId, skill: string, hands: Hands): Promise<void> {
  await button(page, "Show me").waitFor();
  while (!(await wayOn(page).isVisible())) {
    const before = await cellLabels(page);
    await hands.move(page, game, (await NEXT_MOVE[game](page, skill)) as Move);
    await expect.poll(() => cellLabels(page)).not.toEqual(before);
    await expect(page.locator(".panel[aria-busy=true]")).toHaveCount(0);
    await expect(words(page)).toHaveAttribute("data-kind", /good|hint/);
  }
  await expect(words(page)).toHaveText("Right!");
  await hands.press(wayOn(page));
}

async function takeLesson(page: Page, game: GameId, skill: string, hands: Hands): Promise<void> {
  await expect(page).toHaveURL(RegExp(`#learn=${skill}$`));
  await page.locator(".drill-frame").waitFor();
  while (await page.locator(".drill-frame").isVisible()) {
    await expect(words(page)).not.toContainText(/undefined|[{}]|\w\.\w+\./);
    await hands.press(wayOn(page));
  }
  for (let board = 0; board < 4; board++) await solve(page, game, skill, hands);
  await expect(words(page)).toContainText("Passed:");
}

for (const [way, hands, device] of [
  ["touch", BY_TOUCH, PHONE],
  ["keyboard", BY_KEYS, {}],
] as const) {
  test.describe(`by ${way}`, () => {
    needsChromium("be touched, and go offline");
    test.use({ ...device, serviceWorkers: "allow" });
    for (const game of GAMES) {
      test(`a newcomer passes the first chapter of ${game} offline`, async ({ page }) => {
        const { CHAPTERS } = await import(`../../web/games/${game}/skills.ts`);
        const skills: string[] = CHAPTERS.singles ?? Object.values(CHAPTERS)[0];
        using host = await plainHost();
        await page.goto(host.url);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        host.stop();

        const follow = (link: Locator) => (way === "touch" ? link.tap() : link.press("Enter"));
        await follow(page.getByRole("link", { name: "Learn" }));
        await follow(page.getByRole("link", { name: "Start:" }).nth(GAMES.indexOf(game)));
        for (const skill of skills) {
          await takeLesson(page, game, skill, hands);
          await hands.press(button(page, "Next lesson"));
        }
        await page.goto(`${host.url}learn/`);
        await expect(page.getByRole("list", { name: "Strong" }).getByRole("link")).toHaveCount(
          skills.length,
        );
      });
    }
  });
}

test("a Renju player makes the openings that are named, and is told what a wrong stone makes", async ({
  page,
}) => {
  const thirds = "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6".split(" ");
  const click = (point: string) =>
    page.getByRole("gridcell", { name: RegExp(`^${point}\\b`) }).click();
  await page.goto("omok/#learn=direct-openings");
  await page.locator(".drill-frame").waitFor();
  while (await page.locator(".drill-frame").isVisible()) await BY_KEYS.press(wayOn(page));
  for (let board = 0; board < 4; board++) {
    await expect(words(page)).toContainText(/direct opening \d/);
    const number = Number(/opening (\d+)/.exec(await words(page).innerText())?.[1]);
    if (board === 0) {
      await click(number === 4 ? "i8" : "g9");
      await expect(words(page)).toContainText(number === 4 ? "Ugetsu" : "Kagetsu");
      await expect(words(page)).toContainText(RegExp(`Make \\w+, direct opening ${number}\\.`));
    }
    await click(thirds[number - 1]);
    await expect(words(page)).toHaveText(RegExp(`^Right! \\w+, direct opening ${number}\\.`));
    await BY_KEYS.press(wayOn(page));
  }
  await expect(words(page)).toContainText("Passed:");
});

test("a lesson that is clicked through leaves no cell chosen", async ({ page }) => {
  await page.goto("sudoku/#learn=small_rules");
  await page.locator(".drill-frame").waitFor();
  while (await page.locator(".drill-frame").isVisible()) await wayOn(page).click();
  await button(page, "Show me").waitFor();
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(0);
});

test("a child passes the chapter on 4x4, and goes on to the rules of 9x9", async ({ page }) => {
  await page.goto("sudoku/#learn=small_rules");
  for (const skill of ["small_rules", "small_single"]) {
    await takeLesson(page, "sudoku", skill, BY_KEYS);
    await BY_KEYS.press(button(page, "Next lesson"));
  }
  await expect(page).toHaveURL(/#learn=rules$/);
});

test("Back goes from a lesson to the map and then to the game, which is as it was left", async ({
  page,
}) => {
  await openPuzzle(page);
  await enter(page, "r1c3", "4");
  await button(page, "Learn").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "X-Wing Not begun", exact: true }).click();
  await expect(page.getByRole("heading", { name: "X-Wing" })).toBeVisible();
  await expectAccessible(page);
  for (const key of ["Control+z", "F2", "p"]) await page.keyboard.press(key);

  await page.goBack();
  await expect(page).toHaveURL(/#learn$/);
  await expect(page.getByText("0 of 56 skills passed")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/sudoku\/$/);
  await expect.poll(() => gridOf(page)).toBe(`534${CLASSIC.slice(3)}`);
  await expect(page.locator(".assisted-mark")).toHaveCount(0);
});

test("a link opens a lesson and a reload keeps it, and an unknown one says so", async ({
  page,
}) => {
  await page.goto("mines/#learn=1-2-1");
  await page.reload();
  await expect(page.getByRole("heading", { name: "1-2-1" })).toBeVisible();
  await page.goto("mines/#learn=<b>castling");
  await expect(page.getByRole("alert")).toContainText("no lesson called “<b>castling”");
  await expect(page).toHaveURL(/#learn$/);
  await button(page, "Back to the game").click();
  await expect(button(page, "Hint")).toBeVisible();
});

test("a wrong answer is taken back, and is told why", async ({ page }) => {
  await page.goto("sudoku/#learn=rules");
  await page.locator(".drill-frame").waitFor();
  while (await page.locator(".drill-frame").isVisible()) await page.keyboard.press("ArrowRight");
  const grid = await gridOf(page);
  const { cell, digit } = (await NEXT_MOVE.sudoku(page, "rules")) as Move;
  const wrong = (Number(digit) % 9) + 1;
  await cellAt(page, cell).click();
  await page.keyboard.press(`${wrong}`);
  await expect(words(page)).toContainText(`Not ${wrong}: the other marked cell has one already`);
  await expect(page.locator("[data-marks~=wrong]")).toHaveCount(2);
  expect(await gridOf(page)).toBe(grid);
});

test("a game's mistake brings a lesson at its end, and its own position in Practice", async ({
  page,
}) => {
  await openPuzzle(page, `..${SOLUTION.slice(2)}`);
  await enter(page, "r1c1", "3", "5", "ArrowRight", "3");
  await button(page, "Lesson: Full house").click();
  await expect(page).toHaveURL(/#learn=full_house$/);

  await page.goto("learn/");
  await expectAccessible(page);
  await expect(page.getByRole("list", { name: "Weak" })).toHaveText("Full house");
  await expect(page.getByRole("list", { name: "Due" })).toHaveText("Full house");
  await page.getByRole("link", { name: "Practice" }).click();
  await expect(page.getByText("From your own game")).toBeVisible();
  expect((await gridOf(page)).replace(/\d/g, "")).toBe("..");
  await page.keyboard.press("ArrowRight");
  await solve(page, "sudoku", "full_house", BY_KEYS);
  for (let left = 9; left > 0; left--) {
    await expect(page.getByRole("img", { name: `${10 - left} of 10 done` })).toBeVisible();
    await button(page, "Skip").press("Enter");
    await expect(page.locator(".stage[aria-busy=true]")).toHaveCount(0);
  }
  await expect(words(page)).toContainText("1 of 10 right at the first try");
  await page.goBack();
  await expect(page).toHaveURL(/learn\/$/);
});

test("games against the computer lead to a rank, which offers a closer level", async ({ page }) => {
  await openGame(page, "omok/");
  await chooseComputer(page);
  await page.getByRole("radio", { name: "6" }).check();
  await button(page.getByRole("dialog"), "Start").click();
  for (const corner of ["a1", "q1", "a17", "q17", "a9", "q9", "i1", "i17"]) {
    await page
      .getByText(/Black to move|wins/)
      .first()
      .waitFor();
    if (await page.locator(".result").isVisible()) break;
    await playPoints(page, corner);
  }
  await expect(page.locator(".result")).toContainText("1 of 3 placement games");
  await page.getByRole("button", { name: /Play level \d for a close game/ }).click();
  await expect(page.getByTitle("Choose another kind of game")).toContainText(/Level [1-3]/);
  await chooseFromMenu(page, "My rank");
  await expect(page.getByRole("dialog")).toContainText("a rank against this computer");
  await expectAccessible(page, "dialog");
});
