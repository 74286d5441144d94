// What a player waits for in Chromium: clicks on Expert and on large boards, and panning.

import type { Page } from "@playwright/test";
import { loadWasm } from "../../tests/support/engines.ts";
import { inChromium, QUIET } from "../browser.ts";
import { spread } from "../figures.ts";

const FIRST_CLICKS = 20;
const LATER_CLICKS = 100;
const PAN_FRAMES = 80;
const PAN_PIXELS = 15;

/** Milliseconds by the wall clock, and of the CPU time of the page's thread. */
type Cost = { wall: number; cpu: number };
type Target = { x: number; y: number; button: "left" | "right" };

function report(what: string, costs: Cost[]): void {
  const of = (kind: keyof Cost) =>
    spread(
      costs.map((cost) => cost[kind]),
      1,
    );
  console.log(`  ${what} (${costs.length}): wall ${of("wall")}; CPU ${of("cpu")}`);
}

/** Runs in the page. From the next `type` of event to the end of the frame that shows a move. */
function watchForMove(type: string) {
  const answered = new Promise<number>((resolve) => {
    const onEvent = ({ timeStamp }: Event) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ["aria-label"] });
    };
    addEventListener(type, onEvent, { once: true, capture: true });
  });
  return { answered };
}

async function meterOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuTime = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));

  async function click({ x, y, button }: Target): Promise<Cost> {
    const opens = button === "left";
    await page.mouse.move(x, y);
    if (opens) await page.mouse.down();
    const watch = await page.evaluateHandle(watchForMove, opens ? "mouseup" : "mousedown");
    await nextFrame();
    const before = await cpuTime();
    await (opens ? page.mouse.up() : page.mouse.down({ button }));
    const wall = await watch.evaluate(({ answered }) => answered);
    const cpu = (await cpuTime()) - before;
    if (!opens) await page.mouse.up({ button });
    return { wall, cpu };
  }

  /** One frame of a diagonal pan, back and forth so that it never rests at an edge. */
  async function pan(frame: number): Promise<Cost> {
    const before = await cpuTime();
    const step = Math.floor(frame / 40) % 2 === 0 ? PAN_PIXELS : -PAN_PIXELS;
    const wall = await page.evaluate(async (pixels) => {
      const start = performance.now();
      document.querySelector(".viewport")?.scrollBy(pixels, pixels);
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return performance.now() - start;
    }, step);
    return { wall, cpu: (await cpuTime()) - before };
  }

  return { click, pan };
}

/** Some covered cell in view, and its middle; none once the game is over. */
function coveredCell(page: Page, choice: number) {
  return page.evaluate((choice) => {
    const covered = [...document.querySelectorAll<HTMLElement>("[data-live] [data-marks=covered]")];
    const room = document.querySelector(".viewport")?.getBoundingClientRect() ?? new DOMRect();
    const inView = covered
      .map((cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        return { index: Number(cell.dataset.cell), x: x + width / 2, y: y + width / 2 };
      })
      .filter(
        ({ x, y }) => x > room.left && x < room.right - 16 && y > room.top && y < room.bottom - 16,
      );
    return inView[choice % inView.length];
  }, choice);
}

async function benchBoard(page: Page, url: string, board: string, firstClicks: number) {
  const meter = await meterOn(page);
  const engine = await loadWasm("mines");
  const undealt = `${board} no-guess opening`;
  const [width = 0, height = 0] = board.split(/[x/]/).map(Number);
  const open = async (setup: string) => {
    await page.goto(`${url}mines/#board=${setup.replaceAll(" ", "+")}`);
    await page.waitForURL(`${url}mines/`);
    await page.waitForSelector("[data-live] [data-cell]");
  };
  const scattered = (count: number) => 7919 * (count + 1);

  const first: Cost[] = [];
  while (first.length < firstClicks) {
    await open(undealt);
    const cell = await coveredCell(page, scattered(first.length));
    if (cell) first.push(await meter.click({ ...cell, button: "left" }));
  }
  report(`${board}, first click`, first);

  // The benchmark knows the mines: it flags those and opens the rest.
  const later: Cost[] = [];
  for (let seed = 1; later.length < LATER_CLICKS; seed++) {
    const request = { setup: undealt, cell: [width >> 1, height >> 1], seed };
    const { setup } = engine<{ setup: string }>("mines.deal", request);
    const { data } = engine<{ data: string }>("mines.write", { setup, moves: [], format: "grid" });
    const layout = atob(data).replace(/\s/g, "");
    await open(setup);
    while (later.length < LATER_CLICKS) {
      const cell = await coveredCell(page, scattered(later.length));
      if (cell === undefined) break;
      later.push(
        await meter.click({ ...cell, button: layout[cell.index] === "*" ? "right" : "left" }),
      );
    }
  }
  report(`${board}, later clicks`, later);

  if ((await page.locator(".viewport[data-pans]").count()) === 0) return;
  const frames: Cost[] = [];
  while (frames.length < PAN_FRAMES) frames.push(await meter.pan(frames.length));
  report(`${board}, frames of a pan`, frames);
}

export const benchBrowser = (): Promise<void> =>
  inChromium(async (browser, url) => {
    for (const [board, firstClicks] of [
      ["30x16/99", FIRST_CLICKS],
      ["30x20/130", FIRST_CLICKS],
      ["100x100/2000", 5],
      ["256x256/13000", 5],
    ] as const) {
      const page = await browser.newPage({ ...QUIET, viewport: { width: 1280, height: 800 } });
      await benchBoard(page, url, board, firstClicks);
      await page.close();
    }
  });
