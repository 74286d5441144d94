// How long a very large study takes to open in the browser, and a move in it to be drawn.

import type { Browser } from "@playwright/test";
import { pickFile, point, showFiles } from "../../tests/browser/support/omok.ts";
import { QUIET, SETTLING } from "../browser.ts";
import { spread } from "../figures.ts";

const BRANCHES = 10;
const DEPTH = 5;

/** Each move has a row of its own, in which it may go to any of ten points. */
const fan = (ply: number): string =>
  Array.from({ length: ply < DEPTH ? BRANCHES : 0 }, (_, col) => {
    const at = String.fromCharCode(97 + col, 97 + 2 * ply);
    return `(;${"BW"[ply % 2]}[${at}]${fan(ply + 1)})`;
  }).join("");

export async function benchStudy(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage(QUIET);
  await page.goto(`${url}omok/`);
  await showFiles(page);
  await page.waitForTimeout(SETTLING);
  const started = performance.now();
  await pickFile(page, Buffer.from(`(;SZ[15]${fan(0)})`));
  await page.getByRole("list", { name: "Moves", exact: true }).waitFor();
  console.log(`  111,111 nodes open in ${Math.round(performance.now() - started)} ms`);

  // Event Timing reports nothing below 16 ms.
  const durations = await page.evaluateHandle(() => {
    const byPress = new Map<number, number>();
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries() as PerformanceEventTiming[])
        if (interactionId)
          byPress.set(interactionId, Math.max(duration, byPress.get(interactionId) ?? 0));
    }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
    return byPress;
  });
  const moves = "j15 j13 a11 b9 c7 o1 m1 o3 m3 o5 m5 k1 k3 k5 i1 i3 g1 g3 e1 e3".split(" ");
  for (const move of moves) {
    await point(page, move).click();
    await page.waitForTimeout(500);
  }
  const reported = await durations.evaluate((byPress) => [...byPress.values()]);
  console.log(`  A move in it is drawn in: ${spread(moves.map((_, at) => reported[at] ?? 16))}`);
}
