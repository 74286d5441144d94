// From a tap to the frame that answers it, by the browser's own Event Timing, in steps of 8 ms.

import type { Browser, Page } from "@playwright/test";
import { loadWasm } from "../../tests/support/engines.ts";
import { QUIET, SETTLING } from "../browser.ts";
import { percentile, spread } from "../figures.ts";
import { layoutShift, PHONE, slowDown } from "./phone.ts";

const TAPS = 60;
/** Before each scene, so that the page with one button meets the same noise as the games. */
const BUTTON_TAPS = 8;
const ONE_BUTTON = `<meta name="viewport" content="width=device-width">
  <button style="padding: 2rem" onclick="this.textContent++">0</button>`;
/** A quick player's pace, in milliseconds. */
const PAUSE = 250;
const FINGER_DOWN = 60;
// Event Timing reports no event that is quicker than this.
const QUICKEST_REPORTED = 16;

/** One of the hardest kind, so that a hint takes the engine seconds. */
const HARD_SUDOKU =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

type Scene = {
  name: string;
  address: string;
  prepare?: (page: Page) => Promise<void>;
  /** Runs in the page. */
  beforeEach?: () => void;
  /** A selector of what may be tapped next. */
  target: (tap: number) => string;
};

const tool = (name: string) => (page: Page) =>
  page.getByRole("button", { name, exact: true }).tap();

const inTurn =
  (...steps: ((page: Page) => Promise<void>)[]) =>
  async (page: Page) => {
    for (const step of steps) await step(page);
  };

const option = (name: string) => (page: Page) => page.getByRole("radio", { name }).tap();

const fromMenu = (name: string) => async (page: Page) => {
  await tool("Menu")(page);
  await page.getByRole("dialog").getByRole("button", { name }).tap();
};

/** By script, so that only the taps on the board are timed. */
function askAgain(): void {
  dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
}

async function scenes(): Promise<Scene[]> {
  const [mines, fifteen] = [await loadWasm("mines"), await loadWasm("fifteen")];
  type Dealt = { setup: string };
  const { setup } = mines<Dealt>("mines.deal", {
    setup: "30x16/99 no-guess opening",
    cell: [15, 8],
    seed: 1,
  });
  const { data } = mines<{ data: string }>("mines.write", { setup, moves: [], format: "grid" });
  // The benchmark knows the mines, and taps the other cells. On a phone the rows stand as columns.
  const safe = [...atob(data).replace(/\s/g, "")].flatMap((cell, index) =>
    cell === "*"
      ? []
      : `[aria-label^="Row ${(index % 30) + 1}, column ${Math.floor(index / 30) + 1}, covered"]`,
  );
  const expert = {
    address: `mines/#board=${setup.replaceAll(" ", "+")}`,
    target: () => safe.join(),
  };
  const sliding = (side: number) => ({
    address: `fifteen/#board=${fifteen<Dealt>("fifteen.scramble", { width: side, height: side, seed: 1 }).setup.replaceAll(" ", ",")}`,
    target: () => "[data-marks=movable]",
  });
  const emptyCell = "[role=gridcell]:not([data-marks~=given], [aria-selected=true])";
  const stones = (tap: number) => (tap % 2 ? "[data-marks~=preview]" : "[data-marks=empty]");
  return [
    { name: "Sudoku", address: "sudoku/", target: (tap) => (tap % 2 ? ".sudoku-key" : emptyCell) },
    {
      name: "Sudoku, with a hard hint being sought",
      address: `sudoku/#puzzle=${HARD_SUDOKU}`,
      beforeEach: askAgain,
      target: () => emptyCell,
    },
    { name: "Minesweeper, Expert", ...expert },
    {
      name: "Minesweeper, Expert with the odds shown",
      ...expert,
      prepare: (page) => page.keyboard.press("o"),
    },
    { name: "15-puzzle", ...sliding(4) },
    {
      name: "15-puzzle, 5x5 with the shortest way being sought",
      ...sliding(5),
      prepare: inTurn(tool("More"), tool("Coach"), option("Shortest"), tool("Give a hint")),
      beforeEach: askAgain,
    },
    { name: "Omok", address: "omok/", target: stones },
    {
      name: "Omok, on the analysis board",
      address: "omok/",
      prepare: fromMenu("Analysis"),
      target: stones,
    },
  ];
}

/** Runs in the page. The longest event of each tap, by the tap's id. */
function watchTaps(durationThreshold: number): Map<number, number> {
  const taps = new Map<number, number>();
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries() as PerformanceEventTiming[]) {
      if (id > 0) taps.set(id, Math.max(taps.get(id) ?? 0, duration));
    }
  }).observe(options);
  return taps;
}

/** Runs in the page. The middle of a match that is in view, spread over them by `tap`. */
async function middleOf({ selector, tap }: { selector: string; tap: number }) {
  const matches = [...document.querySelectorAll(selector)];
  const start = (7919 * (tap + 1)) % matches.length;
  const middle = (match: Element) => {
    const box = match.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const isInView = (match: Element) => {
    const { x, y } = middle(match);
    return match.contains(document.elementFromPoint(x, y));
  };
  const inTurn = [...matches.slice(start), ...matches.slice(0, start)];
  if (!inTurn.some(isInView)) {
    inTurn[0]?.scrollIntoView({ block: "center", inline: "center" });
    await new Promise((resume) => setTimeout(resume, 300));
  }
  const found = inTurn.find(isInView);
  if (found === undefined) throw new Error(`Nothing is there to tap: ${selector.slice(0, 80)}`);
  return middle(found);
}

type Tapping = Pick<Scene, "beforeEach" | "target">;

/** How long each of `count` taps took to show. The page is slow only meanwhile. */
async function timeTaps(page: Page, count: number, { beforeEach, target }: Tapping) {
  const devtools = await slowDown(page);
  const watched = await page.evaluateHandle(watchTaps, QUICKEST_REPORTED);
  for (let tap = 0; tap < count; tap++) {
    if (beforeEach) await page.evaluate(beforeEach);
    const { x, y } = await page.evaluate(middleOf, { selector: target(tap), tap });
    // Finding it is work for the page's thread too, and no part of the tap.
    await page.waitForTimeout(PAUSE / 2);
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x, y }],
    });
    await page.waitForTimeout(FINGER_DOWN);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(PAUSE / 2);
  }
  const slow = await watched.evaluate((taps) => [...taps.values()]);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return [...slow, ...Array<number>(count - slow.length).fill(QUICKEST_REPORTED)];
}

/** Of the scenes that have `named` in their name. */
export async function benchInput(browser: Browser, url: string, named: string): Promise<void> {
  const plain = await browser.newPage({ ...PHONE, ...QUIET });
  await plain.setContent(ONE_BUTTON);
  await plain.waitForTimeout(SETTLING);
  const ofButton: number[] = [];
  const ofGames: number[] = [];
  for (const scene of (await scenes()).filter(({ name }) => name.includes(named))) {
    ofButton.push(...(await timeTaps(plain, BUTTON_TAPS, { target: () => "button" })));
    const page = await browser.newPage({ ...PHONE, ...QUIET });
    await page.goto(url + scene.address);
    await page.getByRole("grid").waitFor();
    await scene.prepare?.(page);
    await page.waitForTimeout(SETTLING);
    const times = await timeTaps(page, TAPS, scene);
    ofGames.push(percentile(times, 0.95));
    console.log(`  ${scene.name}: ${spread(times)}; layout shift ${await layoutShift(page)}`);
    await page.close();
  }
  const ratios = ofGames.map((time) => (time / percentile(ofButton, 0.95)).toFixed(1));
  console.log(`  A page with one button: ${spread(ofButton)}`);
  console.log(`  The 95th percentiles above, in those of that page: ${ratios.join(", ")}`);
}
