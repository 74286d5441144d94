import type { Page } from "@playwright/test";
import type { Advice } from "../../web/games/mines/protocol.ts";
import { loadWasm } from "../support/engines.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  cell,
  expectBoard,
  FIELD,
  FIELD_AT_START,
  gameLink,
  linkTo,
  openBoard,
  type Place,
  seen,
  setupOf,
} from "./support/mines.ts";
import { button, chooseFromMenu, expect, factsIn, openGame, test } from "./support/test.ts";

const coach = (page: Page) => page.locator(".coach");
const result = (page: Page) => page.locator("dialog.result");
const drawn = (page: Page, kind: string) => page.locator(`.mines-sketch .mines-${kind}`);
const playField = (page: Page, ...moves: string[]) =>
  openGame(page, gameLink(setupOf(FIELD), ["o0,0", ...moves]));

test("a hint shows where to look, then why, then does it", async ({ page }) => {
  await playField(page, "f4,2", "f0,4");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Look at the circled number in row 3, column 4.");
  await expect(drawn(page, "pointer")).toHaveCount(1);
  await expect(drawn(page, "safe")).toHaveCount(0);

  await button(page, "Why?").click();
  await expect(coach(page)).toContainText("The circled 1 already has its mine");
  await expect(coach(page)).toContainText("Row 2, column 5 is safe.");
  await expect(drawn(page, "safe")).toHaveCount(1);
  await expect(cell(page, [4, 1])).toHaveAccessibleName(/covered/);

  await button(page, "Do it").click();
  await expect(cell(page, [4, 1])).toHaveAccessibleName("Row 2, column 5, 2");
});

test("the hint deals a fresh board, points out a wrong flag, and admits a 50/50", async ({
  page,
}) => {
  const followHint = async (where: string, why: string) => {
    for (const words of [where, why]) {
      await page.keyboard.press("h");
      await expect(coach(page)).toContainText(words);
    }
    await page.keyboard.press("h");
  };
  await openGame(page, "mines/");
  await followHint("Start at the marked cell", "always safe");
  await expect.poll(async () => (await seen(page)).join("")).toContain("0");

  await playField(page, "f4,1");
  await followHint("Check the flag in row 2, column 5", "Wrong flag.");
  await expectBoard(page, FIELD_AT_START);

  await openBoard(page, ["S.*", "..."]);
  await followHint("Nothing is certain", "(50%), so waiting will not help");
  await expect(result(page)).toContainText("assisted");
});

/** A position for each pattern, from games that follow the hints. */
async function positionsByPattern(count: number): Promise<Map<string, string>> {
  const engine = await loadWasm("mines");
  const links = new Map<string, string>();
  for (let seed = 1; links.size < count && seed < 200; seed++) {
    const request = { setup: "10x10/20 no-guess opening", cell: [4, 4], seed };
    const { setup } = engine<{ setup: string }>("mines.deal", request);
    const moves = ["o4,4"];
    const isCleared = () => {
      const { solved, bbbv } = engine<Record<string, number>>("mines.measures", { setup, moves });
      return solved === bbbv;
    };
    while (!isCleared()) {
      const advice = engine<Advice>("mines.hint", { setup, moves });
      if (advice.skill) links.set(advice.skill, gameLink(setup, moves));
      moves.push(...advice.moves);
    }
  }
  return links;
}

test("every pattern is named, worded and drawn", async ({ page }) => {
  const expected = {
    satisfied: /^All found\. The circled .* safe\./,
    full: /^No other room\. The circled \d .* is a mine\./,
    "1-1": /^1-1\. Both numbers need one mine\./,
    "1-2": /^1-2\. The boxed number needs 2 mines, but the circled one allows only 1 /,
    "1-2-1": /^1-2-1\. Each 1/,
    "1-2-2-1": /^1-2-2-1\. Each 2/,
    pair: /^Two numbers\. (Both numbers need|The boxed number needs) \d mines/,
    several: /^Several numbers\. .* However you do it, the (yellow|ticked)/,
    chord: /^Chord\. The circled number has all its flags\. Click it/,
    reduction: /^Reduced 1-[-12]+\. /,
    hole: /^Hole\. (Both numbers need|The boxed number needs)/,
    triangle: /^Triangle\. (Both numbers need|The boxed number needs)/,
    corner: /^Corner\. Each outer number/,
    chain: /^Chain\. Each circled number/,
    count: /^Mine count\. .*mine/,
  };
  const links = await positionsByPattern(Object.keys(expected).length);
  for (const [pattern, words] of Object.entries(expected)) {
    await openGame(page, links.get(pattern) ?? `no position for ${pattern}`);
    await page.keyboard.press("h");
    await button(page, "Why?").press("h");
    await expect(coach(page)).toContainText(words);
    await expect(drawn(page, "safe").or(drawn(page, "mine")).first()).toBeVisible();
  }
});

test("a mine that a hint or the odds prove is drawn as a flag, never as after a loss", async ({
  page,
}) => {
  await playField(page);
  await page.keyboard.press("h");
  await button(page, "Why?").click();
  await expect(drawn(page, "mine").locator(".mines-cloth").first()).toBeVisible();
  await page.keyboard.press("o");
  await expect(cell(page, [4, 2]).locator(".mines-cloth")).toBeVisible();
  await expect(page.locator(".stage .mines-body")).toHaveCount(0);
  await cell(page, [4, 2]).click();
  await expect(cell(page, [4, 2]).locator("circle.mines-body")).toBeVisible();
});

for (const [locale, words] of [
  ["ko", "동그라미 친 숫자의 지뢰 1개를 이미 다 찾았습니다."],
  ["ru", "Мина у единицы в кружке уже найдена"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the reason is given in the browser's language", async ({ page }) => {
      await playField(page, "f4,2", "f0,4");
      await page.keyboard.press("h");
      await coach(page).getByRole("button").first().click();
      await expect(coach(page)).toContainText(words);
    });
  });
}

test("the odds cover every closed cell, follow the moves, and end with their game", async ({
  page,
}) => {
  await playField(page);
  await button(page, "Odds").click();
  await expect(cell(page, [4, 1])).toHaveAccessibleName(/, 0% chance of a mine/);
  await expect(cell(page, [4, 2])).toHaveAccessibleName(/, 100% chance/);
  await expect(cell(page, [5, 4])).toHaveText("50");
  await cell(page, [5, 2]).click();
  await expect(cell(page, [5, 4])).toHaveAccessibleName(/, 100% chance/);
  await cell(page, [5, 4]).click();
  await expect(result(page)).toContainText("assisted");
  await button(result(page), "New game").click();
  await expect(button(page, "Odds")).toHaveAttribute("aria-pressed", "false");
});

test("a loss is judged: forced, needless, or certain with its proof", async ({ page }) => {
  await openGame(page, gameLink(setupOf(["S*", ".."]), ["o0,0", "o1,0"]));
  await expect(result(page)).toContainText("this guess was forced, at 33%");
  await playField(page, "o5,4");
  await expect(result(page)).toContainText("a 50% risk, while another cell was certainly safe");
  await playField(page, "f4,1", "c3,0");
  await expect(result(page)).toContainText("with a wrong flag. This cell was certain");

  await button(page, "Show why").click();
  await expect(coach(page)).toContainText("A certain mine.");
  await expect(cell(page, [4, 0])).toHaveAccessibleName(/covered$/);
  await expect(drawn(page, "mine")).toHaveCount(1);
  await button(page, "Step by step").click();
  await expect(coach(page)).toContainText("Next (1/");
  await expect(coach(page)).not.toContainText("A certain mine.");
});

test("a loss can be taken back or retried, and either is marked as assisted", async ({ page }) => {
  for (const choice of ["Take back", "Try again"]) {
    await playField(page, "o4,2");
    await expect(result(page)).toContainText("You hit a mine");
    await expect(result(page)).not.toContainText("assisted");
    await button(page, choice).click();
    await expectBoard(page, FIELD_AT_START);
    await cell(page, [4, 0]).click();
    await expect(result(page)).toContainText("assisted");
  }
});

test("a game ends with its figures, and its replay marks the needless guess", async ({ page }) => {
  await playField(page, "o5,3", "o4,1", "o5,2", "o5,1", "o5,0");
  await expect(result(page)).toContainText("0:05.00");
  expect(await factsIn(result(page))).toEqual({
    "3BV": "6",
    "3BV/s": "1.20",
    Efficiency: "100%",
    Clicks: "6",
  });

  await button(result(page), "Review").click();
  await expect(coach(page)).toContainText("One moment is marked");
  await button(page, "Next mark").click();
  await expect(coach(page)).toContainText("Needless guess. The next move takes a 50% risk");
  await expect(coach(page)).toContainText("Pattern: Reduction.");
  await expectBoard(page, FIELD_AT_START);
});

test("a click that does nothing costs efficiency, also after a reload", async ({ page }) => {
  await playField(page, "o4,1", "o5,2", "o5,1", "o5,0");
  await cell(page, [0, 0]).click();
  await cell(page, [3, 0]).click();
  await page.reload();
  await cell(page, [5, 3]).click();
  expect(await factsIn(result(page))).toMatchObject({ Efficiency: "75%", Clicks: "8" });
});

test("each mode keeps its own records", async ({ page }) => {
  const clickAll = async (...places: Place[]) => {
    for (const place of places) await cell(page, place).click();
    await expect(result(page)).toBeVisible();
  };
  await page.clock.install({ time: 0 });
  await openGame(page, "mines/");
  await page.clock.pauseAt(60_000);
  await openGame(page, linkTo(setupOf(FIELD, "no-guess")));
  await page.clock.fastForward(5000);
  await clickAll([4, 1], [5, 2], [5, 1], [5, 0], [5, 3]);
  await page.clock.resume();
  await openGame(page, linkTo(setupOf(FIELD)));
  await clickAll([4, 0]);
  await chooseFromMenu(page, "Statistics");
  const figuresOf = (name: string) => factsIn(page.getByRole("region", { name }));
  await page.getByRole("heading", { name: "No-guess · 6×5/4" }).click();
  expect(await figuresOf("No-guess · 6×5/4")).toMatchObject({
    Best: "0:05.00",
    "Best 3BV/s": "1.20",
    "Wins in a row": "1",
  });
  expect(await figuresOf("Classic · 6×5/4")).toEqual({ Won: "0%", Finished: "1" });
});

for (const colorScheme of ["dark", "light"] as const) {
  test(`the screens and sheets pass axe in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await playField(page, "f5,0");
    await button(page, "Odds").click();
    await button(page, "Hint").click();
    await expect(button(page, "Why?")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Odds").click();
    await cell(page, [4, 0]).click();
    await expect(result(page)).toContainText("certain");
    await expectAccessible(page, "main");
    await page.getByTitle("Choose another kind of game").click();
    await page.getByRole("radio", { name: "Custom" }).check();
    await expectAccessible(page, ".sheet");
    await page.keyboard.press("Escape");
    await chooseFromMenu(page, "Settings");
    await expectAccessible(page, ".sheet");
  });
}
