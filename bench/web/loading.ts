// From asking for a page to the end of the first frame with its content.

import type { Browser, BrowserContext } from "@playwright/test";
import { madeUpBackup } from "../../tests/support/backups.ts";
import { GAMES } from "../../web/shell/games.ts";
import { SETTLING } from "../browser.ts";
import { percentile, sum } from "../figures.ts";
import { layoutShift, PHONE, slowDown } from "./phone.ts";

const VISITS = 3;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** Runs in the page, before its own scripts. */
function markWhenDrawn(selector: string): void {
  const observer = new MutationObserver(() => {
    if (document.querySelector(selector) === null) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("drawn")));
  });
  observer.observe(document, { subtree: true, childList: true });
}

async function visit(context: BrowserContext, address: string, selector: string) {
  const page = await context.newPage();
  await page.waitForTimeout(SETTLING);
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(markWhenDrawn, selector);
  await page.goto(address);
  const drawn = await page.waitForFunction(
    () => performance.getEntriesByName("drawn")[0]?.startTime,
    null,
    { polling: 200 },
  );
  const time = (await drawn.jsonValue()) ?? Number.NaN;
  const sizes = await page.evaluate(() =>
    performance.getEntries().map((entry) => (entry as PerformanceResourceTiming).transferSize ?? 0),
  );
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const shift = await layoutShift(page);
  await page.close();
  return { time, bytes: sum(sizes), shift };
}

type Visit = Awaited<ReturnType<typeof visit>>;

const medianTime = (visits: Visit[]) =>
  percentile(
    visits.map(({ time }) => time),
    0.5,
  ).toFixed(0);

export async function benchLoading(browser: Browser, url: string): Promise<void> {
  for (const game of GAMES) {
    const [first, again]: [Visit[], Visit[]] = [[], []];
    while (first.length < VISITS) {
      const context = await browser.newContext(PHONE);
      for (const visits of [first, again]) {
        visits.push(await visit(context, `${url}${game}/`, "[role=gridcell]"));
      }
      await context.close();
    }
    const kilobytes = Math.max(...first.map(({ bytes }) => bytes)) / 1000;
    const shift = Math.max(...[...first, ...again].map((each) => each.shift));
    console.log(
      `  ${game}: ${kilobytes.toFixed(0)} kB; first visit ${medianTime(first)} ms,` +
        ` return visit ${medianTime(again)} ms; layout shift ${shift}`,
    );
  }
}

export async function benchStatistics(browser: Browser, url: string): Promise<void> {
  for (const count of [1000, 10_000]) {
    const context = await browser.newContext(PHONE);
    const page = await context.newPage();
    await page.goto(url);
    await page.getByRole("button", { name: "Settings" }).click();
    const buffer = Buffer.from(JSON.stringify(madeUpBackup(count)));
    await page
      .getByLabel("Import")
      .setInputFiles({ name: "backup", mimeType: "text/plain", buffer });
    await page.getByText("games imported").waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
    const visits: Visit[] = [];
    while (visits.length < VISITS) visits.push(await visit(context, `${url}statistics/`, ".trend"));
    console.log(`  the statistics of ${count} games: ${medianTime(visits)} ms`);
    await context.close();
  }
}
