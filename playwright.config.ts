import { defineConfig } from "@playwright/test";
import { defaultBrowser, firefoxBrowser } from "./tests/browser/support/browsers.ts";

const main = defaultBrowser();

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Generous, since no test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A service worker would fetch the whole site in every test. Those of working offline allow it.
  use: { locale: "en-US", actionTimeout: 30_000, serviceWorkers: "block" },
  projects: [
    { name: main.browserName, use: main },
    ...(main.browserName === "firefox"
      ? []
      : [{ name: "firefox", use: firefoxBrowser(), grep: /@firefox/ }]),
  ],
});
