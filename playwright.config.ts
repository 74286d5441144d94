import { defineConfig } from "@playwright/test";
import { defaultBrowser } from "./tests/browser/support/browsers.ts";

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
  use: { ...defaultBrowser(), locale: "en-US", actionTimeout: 30_000 },
});
