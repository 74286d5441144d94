// What every page of the site owes, whatever its game.

import { GAMES } from "../../web/shell/games.ts";
import { plainHost } from "./support/plain-host.ts";
import { cellLabels, expect, needsChromium, openGame, test } from "./support/test.ts";

for (const game of GAMES) {
  test(`${game} is playable from a sub-path`, async ({ page }) => {
    using host = await plainHost();
    const strays: string[] = [];
    page.on("response", (response) => {
      const isOurs = response.url().startsWith(host.url) || /^(blob|data):/.test(response.url());
      if (!response.ok() || !isOurs) strays.push(response.url());
    });
    await openGame(page, `${host.url}${game}/`);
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
    const page = await browser.newPage({
      baseURL,
      locale: "ru",
      hasTouch: true,
      serviceWorkers: "block",
    });
    await openGame(page, `${game}/`);
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [640, 360], // A laptop at 200% zoom.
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
