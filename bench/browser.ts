import { type Browser, chromium } from "@playwright/test";
import { chromiumBrowser } from "../tests/browser/support/browsers.ts";
import { site } from "../tests/support/paths.ts";
import { startServer } from "../tests/support/server.ts";

/** So that fetching the site for use offline does not run beside what is measured. */
export const QUIET = { locale: "en", serviceWorkers: "block" } as const;

/** In milliseconds. Chromium builds a new window's own toolbar on the same cores as the page. */
export const SETTLING = 2000;

/** Runs `measure` with Chromium and the address of the built site. */
export async function inChromium(
  measure: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const found = chromiumBrowser();
  if (found === undefined) return console.log("No Chromium was found.");
  const server = await startServer(site);
  const browser = await chromium.launch(found.launchOptions);
  console.log(`In Chromium ${browser.version()}:`);
  try {
    await measure(browser, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}
