// The learned evaluation's weights: when they are fetched, and what happens without them.

import type { Page } from "@playwright/test";
import { chooseComputer, playPoints, stones } from "./support/omok.ts";
import { plainHost } from "./support/plain-host.ts";
import { button, expect, needsChromium, openGame, test } from "./support/test.ts";
import { expectAHint } from "./support/winning.ts";

const NETWORK = /\.network$/;

/** The statuses of the page's own requests for it. */
function watchNetwork(page: Page): number[] {
  const statuses: number[] = [];
  page.on("response", (response) => {
    if (NETWORK.test(response.url())) statuses.push(response.status());
  });
  return statuses;
}

async function expectAnAnswerAt(page: Page, level: string): Promise<void> {
  await chooseComputer(page);
  await page.getByRole("dialog").getByLabel(level, { exact: true }).check();
  await button(page.getByRole("dialog"), "Start").click();
  await expect.poll(() => stones(page)).toEqual([]);
  await playPoints(page, "h8");
  await expect.poll(() => stones(page), { timeout: 20_000 }).toHaveLength(2);
}

test.describe("the installed app", () => {
  needsChromium("have its service workers watched");
  test.use({ serviceWorkers: "allow" });

  test("fetches the network for level 9 and not before, and then keeps it", async ({ page }) => {
    using host = await plainHost();
    const statuses = watchNetwork(page);
    const isKept = () =>
      page.evaluate(async () => {
        const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const requests = await Promise.all(all.map((cache) => cache.keys()));
        return requests.flat().some(({ url }) => url.endsWith(".network"));
      });
    await openGame(page, `${host.url}omok/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expectAnAnswerAt(page, "8");
    expect([statuses, await isKept()]).toEqual([[], false]);

    await expectAnAnswerAt(page, "9");
    await expect.poll(isKept).toBe(true);
    host.stop();
    await openGame(page, `${host.url}omok/`);
    await expectAHint(page);
    expect(statuses).toEqual([200, 200]);
  });
});

test("a damaged network is reported, and the computer plays on", async ({ page }) => {
  await page.route(NETWORK, (route) => route.fulfill({ body: "QOMOKNET" }));
  await openGame(page, "omok/");
  await expectAnAnswerAt(page, "9");
  await expect(page.getByText("network file is damaged")).toBeVisible();
});

test("a network that never comes holds up no hint", async ({ page }) => {
  await page.route(NETWORK, () => undefined);
  await openGame(page, "omok/");
  await playPoints(page, "h8");
  await expectAHint(page);
});
