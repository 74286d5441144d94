// What every page of the site owes, whatever its game.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { GAMES } from "../../web/shell/games.ts";
import { site } from "../support/paths.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  button,
  cellLabels,
  chooseFromMenu,
  expect,
  needsChromium,
  openGame,
  test,
} from "./support/test.ts";

/** The least that a static host does: files under a sub-path, and no content type for wasm. */
async function plainHost() {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const sent = new Map<string, Buffer>();
  const server = createServer(async ({ url = "" }, response) => {
    const path = url.replace(/^\/school\/games\//, "").replace(/(^|\/)$/, "$1index.html");
    const file = await readFile(join(site, path)).catch(() => undefined);
    if (file === undefined || path.startsWith("/")) return response.writeHead(404).end();
    sent.set(path, file);
    response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" });
    response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/school/games/`;
  return { url, sent, [Symbol.dispose]: () => server.close().closeAllConnections() };
}

for (const game of GAMES) {
  test(`${game} is playable from a sub-path after at most 300 kB`, async ({ page }) => {
    using host = await plainHost();
    const strays: string[] = [];
    page.on("response", (response) => {
      const isOurs = response.url().startsWith(host.url) || /^(blob|data):/.test(response.url());
      if (!response.ok() || !isOurs) strays.push(response.url());
    });
    await openGame(page, `${host.url}${game}/`);
    const sizes = [...host.sent.values()].map((file) => gzipSync(file).length);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(300_000);
    expect((await cellLabels(page)).filter((label) => label === "")).toEqual([]);

    await page.getByRole("link", { name: "All games" }).click();
    await expect(page).toHaveURL(host.url);
    await expect(page.getByRole("heading", { name: "Quadrille" })).toBeVisible();
    expect(strays).toEqual([]);
  });

  test(`${game} fits every screen, in the language with the longest words`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({ baseURL, locale: "ru", hasTouch: true });
    await openGame(page, `${game}/`);
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [740, 360],
      [820, 1180],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      const outside = () =>
        page.locator("[role=grid], #app button").evaluateAll((parts) =>
          parts.flatMap((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            const fits =
              left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
            return fits ? [] : [part.ariaLabel ?? part.textContent];
          }),
        );
      await expect.poll(outside, `${width}x${height}`).toEqual([]);
    }
    await page.close();
  });
}

test("each page has its own title, icon, description and picture", async ({ request, baseURL }) => {
  const seen = new Set<string>();
  for (const path of ["", ...GAMES.map((game) => `${game}/`)]) {
    const html = await (await request.get(path)).text();
    const [title, about, icon, picture] = [
      /<title>(.+)<\/title>/,
      /property="og:description" content="(.+)"/,
      /rel="icon" href="(.+?)"/,
      /property="og:image" content="(.+)"/,
    ].map((pattern) => pattern.exec(html)?.[1] ?? "");
    for (const value of [title, about, icon, picture]) seen.add(value);
    for (const file of [icon, picture]) {
      const response = await request.get(new URL(file, baseURL + path).href);
      expect(response.headers()["content-type"]).toMatch(/^image\//);
    }
  }
  expect(seen.size).toBe(4 * (GAMES.length + 1));
});

test.describe(() => {
  needsChromium("change the system's settings");

  test("nothing is animated for a player who asks for reduced motion", async ({ page }) => {
    const dialog = page.getByRole("dialog");
    await openGame(page, "omok/#moves=a1a2b1b2c1c2d1d2e1");
    await expect(dialog).toHaveCSS("animation-name", "rise");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(dialog).toHaveCSS("animation-name", "none");
  });
});

for (const colorScheme of ["dark", "light"] as const) {
  test(`axe finds nothing in the shared screens, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await openGame(page, "omok/#size=5&moves=a1a2b1b2c1c2d1d2e1");
    await expectAccessible(page);
    for (const name of ["My games", "Statistics", "Share", "How to play", "Settings"]) {
      await chooseFromMenu(page, name);
      await expectAccessible(page, "dialog:modal");
      await button(page.getByRole("dialog", { name }), "Close").click();
    }
    await page.goto("");
    await expect(page.getByRole("heading", { name: "Quadrille" })).toBeVisible();
    await expectAccessible(page);
  });
}
