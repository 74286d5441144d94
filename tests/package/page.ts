import { chromium, firefox } from "@playwright/test";
import { onTestFinished } from "vitest";
import { defaultBrowser } from "../browser/support/browsers.ts";

/** A page in a browser that lasts as long as the running test, and all that it has asked for. */
export async function openPage(url: string) {
  const { browserName, channel, launchOptions } = defaultBrowser();
  const browser = await (browserName === "firefox" ? firefox : chromium).launch({
    channel,
    ...launchOptions,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, requests };
}
