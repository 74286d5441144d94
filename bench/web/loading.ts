// From asking for a page to the end of the first frame with its content.

import type { Browser, BrowserContext } from "@playwright/test";
import {
  BOARD,
  bytesBefore,
  markWhenDrawn,
  timeOf,
} from "../../tests/browser/support/first-board.ts";
import { madeUpBackup } from "../../tests/support/backups.ts";
import { startServer } from "../../tests/support/server.ts";
import { GAMES } from "../../web/shell/games.ts";
import { SETTLING } from "../browser.ts";
import { percentile } from "../figures.ts";
import { layoutShift, PHONE, slowDown } from "./phone.ts";

const VISITS = 3;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

async function visit(context: BrowserContext, address: string, selectors = BOARD) {
  const page = await context.newPage();
  await page.waitForTimeout(SETTLING);
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(markWhenDrawn, selectors);
  await page.goto(address);
  const [ready, shown] = [await timeOf(page, "ready"), await timeOf(page, "shown")];
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [bytes, shift] = [await bytesBefore(page, ready), await layoutShift(page)];
  // Closing alone would not tell the page that it is left, as a player's leaving does.
  await page.goto(new URL("../licenses.txt", address).href);
  await page.close();
  return { shown, ready, bytes, shift };
}

type Visit = Awaited<ReturnType<typeof visit>>;

const median = (visits: Visit[], moment: "shown" | "ready") =>
  percentile(
    visits.map((each) => each[moment]),
    0.5,
  );

/** The visits of one new player to each address, in turn: a first one, and then those that return. */
async function visitInTurn(browser: Browser, addresses: string[]): Promise<Visit[][]> {
  const players = await Promise.all(
    addresses.map(async (address) => ({
      address,
      context: await browser.newContext(PHONE),
      visits: [] as Visit[],
    })),
  );
  for (let round = 0; round <= VISITS; round++) {
    for (const { address, context, visits } of players) visits.push(await visit(context, address));
  }
  for (const { context } of players) await context.close();
  return players.map(({ visits }) => visits);
}

function describe(visits: Visit[]): string {
  const [first, again] = [visits.slice(0, 1), visits.slice(1)];
  const each = (moment: "shown" | "ready") =>
    `${median(again, moment).toFixed(0)} ms (${again.map((it) => it[moment].toFixed(0)).join(", ")})`;
  return (
    `${((first[0]?.bytes ?? 0) / 1000).toFixed(0)} kB; first visit ${median(first, "ready").toFixed(0)} ms;` +
    ` return visit shown ${each("shown")}, ready ${each("ready")};` +
    ` layout shift ${Math.max(...visits.map(({ shift }) => shift))}`
  );
}

/** `released` is the folder of another version's site, to compare with. */
export async function benchLoading(browser: Browser, url: string, released?: string) {
  const other = released === undefined ? undefined : await startServer(released);
  try {
    for (const game of GAMES) {
      const addresses = (other ? [url, other.url] : [url]).map((site) => `${site}${game}/`);
      const [ours = [], theirs] = await visitInTurn(browser, addresses);
      console.log(`  ${game}: ${describe(ours)}`);
      if (theirs === undefined) continue;
      const share = (moment: "shown" | "ready") =>
        (median(ours.slice(1), moment) / median(theirs.slice(1), moment)).toFixed(2);
      console.log(`    released: ${describe(theirs)}`);
      console.log(
        `    a return visit, of the released: shown ${share("shown")}, ready ${share("ready")}`,
      );
    }
  } finally {
    await other?.stop();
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
    while (visits.length < VISITS)
      visits.push(await visit(context, `${url}statistics/`, { shown: ".trend", ready: ".trend" }));
    console.log(`  the statistics of ${count} games: ${median(visits, "ready").toFixed(0)} ms`);
    await context.close();
  }
}
