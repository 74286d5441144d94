import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { program } from "../support/paths.ts";
import { gather, Racer, TWO_SLIDES } from "../support/races.ts";
import { expectAccessible } from "./support/axe.ts";
import { expectBoard, pressArrows } from "./support/fifteen.ts";
import * as mines from "./support/mines.ts";
import * as sudoku from "./support/sudoku.ts";
import {
  button,
  cells,
  chooseFromMenu,
  expect,
  factsIn,
  openGame,
  PHONE,
  test,
} from "./support/test.ts";

type Step = (page: Page) => Promise<void>;

const solved = (game: string, setup: string) =>
  JSON.parse(
    execFileSync(program("quadrille"), [game, "solve", "--json"], {
      input: setup,
      encoding: "utf8",
    }),
  );

/** The level to choose, and the steps that solve a board of it. */
const GAMES: Record<string, { level: string; steps(setup: string): Step[] }> = {
  sudoku: {
    level: "4×4",
    steps: (setup) =>
      [...solved("sudoku", `https://f-puzzles.com/?load=${setup}`).solution].map(
        (digit, index) => async (page) => {
          if (!(await cells(page).nth(index).getAttribute("aria-label"))?.includes("empty")) return;
          await cells(page).nth(index).focus();
          await page.keyboard.press(digit);
        },
      ),
  },
  mines: {
    level: "Beginner",
    steps(setup) {
      const bits = setup
        .split(" ")
        .at(-1)
        ?.replace(/./g, (hex) => parseInt(hex, 16).toString(2).padStart(4, "0"));
      const open = (indices: number[]) => async (page: Page) => {
        for (const index of indices) {
          if ((await mines.seen(page)).join("")[index] !== ".") continue;
          await cells(page).nth(index).press("Enter");
        }
      };
      const safe = Array.from({ length: 81 }, (_, index) => index).filter(
        (index) => bits?.[index] === "0",
      );
      return [open(safe.slice(0, 10)), open(safe.slice(10))];
    },
  },
  fifteen: {
    level: "3×3",
    steps: (setup) =>
      [
        ...solved("fifteen", setup).moves.replace(/(\w)(\d)/g, (_, way, count) =>
          way.repeat(count),
        ),
      ].map((letter) => (page) => pressArrows(page, letter)),
  },
};

async function visit(browser: Browser, link: string, device = {}): Promise<Page> {
  const page = await browser.newPage(device);
  await page.goto(link);
  return page;
}

const racers = (page: Page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");
const result = (page: Page) => page.locator("dialog.result");

async function confirm(page: Page, name: string): Promise<void> {
  await button(page, name).last().click();
  await button(page.getByRole("dialog").filter({ hasText: "Play on" }), name).click();
}

for (const [game, { level, steps: stepsOf }] of Object.entries(GAMES)) {
  test(`three race in ${game} before a projector, and one is offline in the middle`, async ({
    page: projector,
    browser,
    serverUrl,
  }) => {
    await openGame(projector, `${game}/`);
    await chooseFromMenu(projector, "Race");
    await projector.getByRole("radio", { name: level }).check();
    await projector.getByRole("switch", { name: "I race too" }).uncheck();
    await button(projector, "Open the race").click();
    const link = await projector.getByLabel("Link to the race").inputValue();
    const code = await projector.getByText(/^[A-Z\d]{6}$/).innerText();

    const first = await visit(browser, link);
    await expect(racers(projector)).toHaveCount(1);
    const second = await visit(browser, `${serverUrl}join/`, PHONE);
    await second.getByRole("textbox").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await button(second, "Join").click();
    await expect(racers(second)).toHaveCount(2);
    await expectAccessible(projector, "main");
    await button(projector, "Start the race").click();
    await expect(first.getByRole("grid")).toBeVisible();
    const late = await visit(browser, link);
    for (const page of [second, late]) await expect(page.getByRole("grid")).toBeVisible();
    await expect(button(first, "Hint")).toHaveCount(0);

    const { setup } = await (await fetch(`${serverUrl}api/races/${link.split("=")[1]}`)).json();
    const steps = stepsOf(setup);
    const half = Math.ceil(steps.length / 2);
    const play = async (page: Page, some: Step[]) => {
      for (const step of some) await step(page);
    };
    await play(second, steps.slice(0, half));
    await second.context().setOffline(true);
    await play(second, steps.slice(half));
    await expect(result(second)).toContainText("Telling the server");
    await play(late, steps.slice(0, half));
    await late.reload();
    await expect(late.getByRole("grid")).toBeVisible();

    await play(first, steps);
    await expect(result(first)).toContainText("First of 3");
    await expect(racers(late).first()).toContainText(/^1.*\d:\d\d\.\d/);
    await second.context().setOffline(false);
    await expect(result(second)).toContainText("Second of 3");
    await play(late, steps.slice(half));
    await expect(result(late)).toContainText("Third of 3");
    await expect(racers(projector)).toHaveText([/^1.*3 points/, /^2.*2 points/, /^3.*1 point/]);

    await button(result(second), "Standings").click();
    await racers(second).first().getByRole("button").click();
    await expect(second.getByRole("status")).toContainText(/: \d+ moves?/);
    await button(result(first), "Review").click();
    await expect(first.getByRole("slider")).toBeVisible();

    await button(projector, "Another round").click();
    await button(projector, "Gather the players").click();
    await button(projector, "Start the race").click();
    await expect(racers(first).first()).toContainText("3 points");
    for (const page of [first, second, late]) await expect(button(page, "Undo")).toBeDisabled();
    await Promise.all([first, second, late].map((page) => page.close()));
  });
}

/** A race that the page has joined as its only player, and a host without a browser has started. */
async function raceAlone(
  page: Page,
  url: string,
  settings: { game: string; [more: string]: unknown },
) {
  const room = await gather([{ url }], 1, settings);
  await page.goto(`${settings.game}/#race=${room.race}`);
  await expect(racers(page)).toHaveCount(2);
  await room.start();
  await expect(page.getByRole("grid")).toBeVisible();
  return { ...room, own: async () => (await room.state()).players[1] };
}

test("a mine costs five seconds and is flagged, and no help or restart is to be had", async ({
  page,
  serverUrl,
}) => {
  const { own } = await raceAlone(page, serverUrl, {
    game: "mines",
    setup: mines.setupOf(mines.FIELD),
  });
  await mines.cell(page, [4, 0]).dblclick();
  await expect(page.getByRole("status")).toContainText("A mine!");
  await mines.expectBoard(page, mines.FIELD_AT_START.with(0, "0001F."));
  for (const key of ["o", "h", "p"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("off until");
  await expect(button(page, "Restart")).toHaveCount(0);
  await page.reload();
  await mines.expectBoard(page, mines.FIELD_AT_START.with(0, "0001F."));

  for (const place of [
    [5, 0],
    [4, 1],
    [5, 1],
    [5, 2],
    [5, 3],
  ] as const)
    await mines.cell(page, [...place]).click();
  await expect(result(page)).toContainText("with 5 s of penalties");
  expect(await own()).toMatchObject({ penalties: 1, place: 1 });
});

async function enter(page: Page, cell: string, digit: string): Promise<void> {
  await sudoku.cell(page, cell).click();
  await page.keyboard.press(digit);
}

test("with hints allowed there are hints but no solution, and two tabs report one game", async ({
  page,
  context,
  serverUrl,
}) => {
  const { race, host, own } = await raceAlone(page, serverUrl, {
    game: "sudoku",
    setup: sudoku.CLASSIC,
    hints: true,
  });
  await chooseFromMenu(page, "Step through the solution");
  await expect(page.getByRole("status")).toContainText("not shown during a race");
  await button(page, "Hint").click();
  await button(page, "Close the hint").click();
  await enter(page, "r1c3", "4");
  await enter(page, "r1c4", "2");
  await expect.poll(async () => (await own()).progress).toBe(0.04);

  const tab = await context.newPage();
  await tab.goto(page.url());
  await button(tab, "Undo").click();
  await enter(tab, "r1c4", "6");
  await enter(tab, "r1c6", "8");
  await expect.poll(async () => (await own()).progress).toBe(0.06);
  await host.act(race, "end");
  expect((await own()).helped).toBe(true);
  expect((await own()).moves?.map((move) => move.slice(0, 6))).toEqual([
    "r1c3=4",
    "r1c4=6",
    "r1c6=8",
  ]);

  await button(tab, "Finish it alone").click();
  await expect(tab).not.toHaveURL(/race/);
  await expect(sudoku.cell(tab, "r1c6")).toHaveAccessibleName(/8/);
});

test("a reload with no server takes moves and sends them once, and the result stands apart", async ({
  page,
  serverUrl,
}) => {
  const { race, host, own, state } = await raceAlone(page, serverUrl, TWO_SLIDES);
  await button(page, "New game").click();
  await button(page, "Play on").click();
  const { seq } = await state();
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await expect(page.locator(".coach")).toContainText("connection is lost");
  await pressArrows(page, "LL");
  await page.reload();
  await expect(result(page)).toContainText("Telling the server");
  await page.unroute("**/api/**");
  await expect(result(page)).toContainText("First of 2");
  for (const key of ["Space", "Control+z"]) await page.keyboard.press(key);
  await host.act(race, "end");
  expect([(await own()).moves, (await state()).seq]).toEqual([["L", "L"], seq + 2]);
  await expect(result(page)).toContainText("2 points");

  await page.goto("statistics/");
  expect(await factsIn(page.getByRole("region", { name: "All games" }))).toMatchObject({
    Finished: "1",
  });
  await expect(page.getByRole("main")).toContainText("3×3 · practice");
});

test("a host gives a head start, allows names, removes, locks, ends and saves the results", async ({
  page: host,
  browser,
  serverUrl,
}) => {
  await openGame(host, "fifteen/");
  await chooseFromMenu(host, "Race");
  await button(host, "Open the race").click();
  const link = await host.getByLabel("Link to the race").inputValue();
  const child = await visit(browser, link, PHONE);
  await expect(racers(child)).toHaveCount(2);
  const pest = await visit(browser, link.replace("fifteen", "omok"));
  await expect(racers(pest)).toHaveCount(3);

  await racers(host).nth(2).getByRole("button").click();
  await confirm(host, "Remove");
  await expect(pest.getByRole("status")).toContainText("removed you");
  await button(host, "Settings").click();
  for (const name of ["type their names", "Lock the room"])
    await host.getByRole("switch", { name }).check();
  const opening = host.context().waitForEvent("page");
  await host.getByRole("link", { name: "for a projector" }).click();
  await expect(racers(await opening)).toHaveCount(2);
  await button(host, "Close").click();
  // By key: Menu takes its place, and a quick click there would be half of a double one.
  await button(child, "Leave").press("Enter");
  await expect(racers(host)).toHaveCount(1);
  await chooseFromMenu(child, "Race");
  await button(child, "Back to my last race").click();
  const name = '=1+1,"<b>보람';
  await child.getByLabel("Your name").fill(name);
  await child.keyboard.press("Enter");
  const turnedAway = await visit(browser, link);
  await expect(turnedAway.getByRole("status")).toContainText("locked the room");

  await racers(host).filter({ hasText: name }).getByRole("button").click();
  await host.getByRole("radio", { name: "5:00" }).check();
  await button(host, "Close").click();
  await button(host, "Start the race").click();
  const race = link.split("=")[1];
  await expect(child.getByRole("grid")).toBeVisible();
  await expectBoard(
    child,
    String((await new Racer({ url: serverUrl }).send(`/${race}`)).body.setup),
  );
  await expect(host.getByRole("timer")).toHaveText(/^[45]:\d\d/);

  await confirm(host, "End the race");
  const downloading = host.waitForEvent("download");
  await button(host, "Save as CSV").click();
  const lines = readFileSync(await (await downloading).path(), "utf8").split("\r\n");
  expect(lines).toHaveLength(4);
  expect(lines[0]).toMatch(/^\uFEFF"Place","Name"/);
  expect(lines[2]).toBe(`,"'=1+1,""<b>보람",,,0,0,0,300,0`);
  await Promise.all([child, pest, turnedAway].map((page) => page.close()));
});

test("a projector shows who is stuck", async ({ page, serverUrl }) => {
  const { race, players, start } = await gather([{ url: serverUrl }], 2);
  await page.clock.install();
  await start();
  await page.goto(`fifteen/#race=${race}&projector`);
  await expect(racers(page)).toHaveCount(2);
  await page.clock.fastForward(35_000);
  await players[0].act(race, "moves", { from: 0, moves: ["L"] });
  await expect(racers(page).first()).toContainText("50%");
  await page.clock.fastForward(35_000);
  await expect(racers(page).last()).toContainText("stuck");
  await expect(racers(page).first()).not.toContainText("stuck");
});

test("without a server the button offers a link to one board, and a wrong code or link says so", async ({
  page,
}) => {
  await page.goto("join/");
  for (const [typed, cause] of [
    ["abc", "six Latin"],
    ["АААААА", "No open race"],
  ]) {
    await page.getByRole("textbox").fill(typed);
    await button(page, "Join").click();
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await openGame(page, "mines/#race=nowhere");
  await expect(page.getByRole("alert")).toContainText("no such room");

  await page.route("**/healthz", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await chooseFromMenu(page, "Race");
  await expect(page.getByRole("dialog")).toContainText("needs the Quadrille server");
  await button(page, "Get a link to a board").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await button(page, "Close").click();
  const board = await mines.seen(page);
  expect(board.join("")).toContain("0");
  await page.goto("");
  await openGame(page, link);
  await mines.expectBoard(page, board);
});
