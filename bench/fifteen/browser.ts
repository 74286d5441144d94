// What a player waits for in a real browser.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, firefox, type Page } from "@playwright/test";
import { chromiumBrowser, firefoxBrowser } from "../../tests/browser/support/browsers.ts";
import { program, site } from "../../tests/support/paths.ts";
import { startServer } from "../../tests/support/server.ts";
import { QUIET } from "../browser.ts";
import { spread } from "../figures.ts";

const MOVES = 40;
const COLD_STARTS = 3;
const SCRAMBLES = 23;
// Event Timing reports no event that is quicker than this.
const QUICKEST_REPORTED = 16;

/** Reads the CPU time of a page's whole process, which other load does not stretch. Chromium only. */
async function cpuClockOf(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ProcessTime")?.value ?? Number.NaN);
  };
}

/** From each click to the frame that shows it. The one script on the page is this observer. */
async function reportMoves(browser: Browser, isAnimated: boolean): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    reducedMotion: isAnimated ? "no-preference" : "reduce",
  });
  await page.goto(pathToFileURL(join(site, "fifteen/no-script.html")).href);
  const reported = await page.evaluateHandle((durationThreshold) => {
    const times: number[] = [];
    const options = { type: "event", durationThreshold };
    new PerformanceObserver((list) => {
      times.push(...list.getEntriesByName("click").map(({ duration }) => duration));
    }).observe(options);
    return times;
  }, QUICKEST_REPORTED);
  const cpuClock = browser.browserType() === chromium ? await cpuClockOf(page) : undefined;

  const cpuTimes: number[] = [];
  for (let move = 0; move < MOVES; move++) {
    const { x, y } = await page.evaluate((move) => {
      const boxes = [...document.querySelectorAll("#game1 .tile input")];
      const movable = boxes.filter((box) => box.checkVisibility());
      const { x = 0, y = 0 } = movable[move % movable.length]?.getBoundingClientRect() ?? {};
      return { x, y };
    }, move);
    const before = await cpuClock?.();
    await page.mouse.click(x + 40, y + 40);
    await page.waitForTimeout(250); // The slide takes 140 ms.
    if (cpuClock && before !== undefined) cpuTimes.push((await cpuClock()) - before);
  }
  const slow = await reported.jsonValue();
  await page.close();
  const times = [...slow, ...Array<number>(MOVES - slow.length).fill(QUICKEST_REPORTED)];
  console.log(`  a move without scripts, ${isAnimated ? "animated" : "at once"}: ${spread(times)}`);
  if (cpuClock) console.log(`    CPU time of all its frames: ${spread(cpuTimes)}`);
}

/** From asking for the shortest way on a fresh scramble until its words are on the page. */
async function timeHint(page: Page, url: string, board: string) {
  await page.goto(`${url}fifteen/#board=${board.replaceAll(" ", ",")}`);
  await page.waitForFunction(() => location.hash === "");
  await page.getByRole("button", { name: "Coach" }).press("Enter");
  await page.getByRole("radio", { name: "Shortest" }).press("Space");
  return page.getByRole("button", { name: "Give a hint" }).evaluate(
    (button: HTMLElement) =>
      new Promise<{ time: number; isProven: boolean }>((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          const text = document.body.textContent;
          if (!text.includes("moves to go")) return;
          observer.disconnect();
          resolve({ time: performance.now() - start, isProven: !text.includes("At most") });
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        button.click();
      }),
  );
}

async function reportHints(browser: Browser): Promise<void> {
  const scramble = ["fifteen", "scramble", "--seed", "1", "--count", String(SCRAMBLES)];
  const boards = execFileSync(program("quadrille"), scramble).toString().trim().split("\n");
  const server = await startServer(site);
  const cold: number[] = [];
  const later: number[] = [];
  let proven = 0;
  let page: Page | undefined;
  for (const [index, board] of boards.entries()) {
    const isCold = index < COLD_STARTS;
    if (isCold) await page?.close();
    if (isCold || page === undefined) page = await browser.newPage(QUIET);
    const { time, isProven } = await timeHint(page, server.url, board);
    (isCold ? cold : later).push(time);
    if (isProven) proven++;
  }
  await server.stop();
  console.log(`  the first optimal hint, ${cold.length} cold starts: ${spread(cold)}`);
  console.log(`  later hints, ${later.length} fresh scrambles: ${spread(later)}`);
  console.log(`  proven shortest: ${proven} of ${boards.length}`);
}

export async function benchBrowser(): Promise<void> {
  for (const [type, found] of [
    [chromium, chromiumBrowser()],
    [firefox, firefoxBrowser()],
  ] as const) {
    if (!found || !existsSync(found.launchOptions.executablePath ?? "")) {
      console.log(`No ${type.name()} was found.`);
      continue;
    }
    const browser = await type.launch(found.launchOptions);
    console.log(`In ${type.name()} ${browser.version()}:`);
    for (const isAnimated of [false, true]) await reportMoves(browser, isAnimated);
    await reportHints(browser);
    await browser.close();
  }
}
