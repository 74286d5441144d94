// Redraws the app icons, the link previews and the README's screenshot from the built site.

import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumBrowser } from "../tests/browser/support/browsers.ts";
import { root, site } from "../tests/support/paths.ts";
import { startServer } from "../tests/support/server.ts";
import { APP_ICONS, PAGE_COLORS } from "../web/build/names.ts";
import { GAMES, type GameId } from "../web/shell/games.ts";

const PREVIEW = { width: 1200, height: 630 };
const PHONE = { width: 375, height: 740 };

/** One card of the home page, laid out as a banner. */
const bannerStyle = (game: GameId): string => `
  .home { max-width: none; padding: 0 80px }
  .home > :not(header, ul), .home-steps, .home-card:not(:has(h2 a[href*=${game}])) { display: none }
  .home > header { position: absolute; top: 130px; left: 620px; font-size: 36px }
  .home .home-games { display: block }
  .home .home-card:has(h2 a[href*=${game}]) {
    all: unset; display: grid; grid-template: "cover title" 1fr "cover about" 1fr / 470px 1fr; gap: 16px 70px }
  .home .home-card .cover { width: 470px; max-height: none; margin: 0; border-radius: 28px }
  .home .home-card h2 { align-self: end; font-size: 68px }
  .home .home-card > p { display: block; font-size: 32px }`;

/** The home page, with the covers on top as on a desktop. */
const HOME_STYLE = `
  .home .home-games { grid-template-columns: repeat(4, minmax(0, 1fr)) }
  .home .home-card { grid-template: "cover" "title" "about" 1fr / minmax(0, 1fr); padding: 16px }
  .home .home-card > p { display: block }
  .home :is(footer, time, .home-steps) { display: none }`;

const WITHOUT_CONTROLS = ".home > header > :not(.logo, h1) { display: none }";

async function drawPreviews(browser: Browser, baseURL: string): Promise<void> {
  const folder = join(root, "web/public/previews");
  await mkdir(folder, { recursive: true });
  const page = await browser.newPage({
    baseURL,
    viewport: PREVIEW,
    colorScheme: "dark",
    bypassCSP: true,
  });
  await page.goto("");
  await page.getByRole("list").waitFor();
  for (const [name, style] of [
    ["home", HOME_STYLE],
    ...GAMES.map((game) => [game, bannerStyle(game)]),
  ]) {
    await page.screenshot({
      path: join(folder, `${name}.jpg`),
      quality: 82,
      style: style + WITHOUT_CONTROLS,
    });
  }
}

async function drawAppIcons(browser: Browser): Promise<void> {
  const logo = await readFile(join(root, "web/public/icons/home.svg"), "utf8");
  for (const { file, side, purpose } of APP_ICONS) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    const [margin, corner] = purpose === "maskable" ? [24, 0] : [18, 22];
    await page.setContent(`<style>
      body { margin: 0 } svg { display: block }
      div { padding: ${margin}%; border-radius: ${corner}%; background: ${PAGE_COLORS.dark} }
      </style><div>${logo}</div>`);
    await page.screenshot({ path: join(root, "web/public", file), omitBackground: true });
  }
}

type Scene = { address: string; theme: "dark" | "light"; play: (page: Page) => Promise<void> };

async function askWhy(page: Page): Promise<void> {
  await page.keyboard.press("h");
  await page.getByRole("button", { name: "Why?" }).click();
}

const SCENES: Scene[] = [
  { address: "sudoku/", theme: "dark", play: askWhy },
  {
    address: "mines/",
    theme: "light",
    async play(page) {
      await page.getByRole("gridcell").nth(44).tap();
      await page.getByRole("button", { name: "Undo", disabled: false }).waitFor();
      await askWhy(page);
    },
  },
  { address: "fifteen/#board=1,2,8,11/9,10,6,0/15,4,5,3/12,14,13,7", theme: "dark", play: askWhy },
  { address: "omok/#size=15&moves=h8i9i7g9h9h7j8i8k9j7", theme: "light", play: askWhy },
];

async function drawScreenshot(browser: Browser, baseURL: string): Promise<void> {
  const phones: string[] = [];
  for (const { address, theme, play } of SCENES) {
    const page = await browser.newPage({
      baseURL,
      viewport: PHONE,
      colorScheme: theme,
      reducedMotion: "reduce",
      hasTouch: true,
      isMobile: true,
    });
    await page.goto(address);
    await page.getByRole("grid").waitFor();
    await play(page);
    phones.push(
      `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`,
    );
  }
  const sheet = await browser.newPage({
    viewport: { width: 4 * PHONE.width + 100, height: PHONE.height + 40 },
  });
  await sheet.setContent(`<style>
    body { display: flex; gap: 20px; margin: 20px; background: #64748b } img { border-radius: 20px }
    </style>${phones.join("")}`);
  await sheet.screenshot({ path: join(root, "docs/screenshot.jpg"), quality: 88 });
}

const server = await startServer(site);
const browser = await chromium.launch(chromiumBrowser()?.launchOptions);
try {
  await drawAppIcons(browser);
  await drawPreviews(browser, server.url);
  await drawScreenshot(browser, server.url);
} finally {
  await browser.close();
  await server.stop();
}
