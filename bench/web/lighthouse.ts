// Lighthouse is large and only this needs it, so npx fetches it and the project does not depend on it.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromiumBrowser } from "../../tests/browser/support/browsers.ts";
import { site } from "../../tests/support/paths.ts";
import { startServer } from "../../tests/support/server.ts";
import { GAMES } from "../../web/shell/games.ts";

const LIGHTHOUSE = "lighthouse@13.8.0";
const PAGES = ["", "statistics/", ...GAMES.map((game) => `${game}/`), "fifteen/no-script.html"];
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

type Report = {
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { score: number | null; displayValue?: string }>;
};

function describe({ categories, audits }: Report): string {
  const scores = CATEGORIES.map(
    (name) => `${name} ${Math.round(100 * (categories[name]?.score ?? 0))}`,
  );
  const short = Object.values(categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 0.95)
    .map(({ id }) => `\n    ${id} ${audits[id]?.displayValue ?? ""}`);
  return scores.join(", ") + short.join("");
}

export async function benchLighthouse(): Promise<void> {
  const CHROME_PATH = chromiumBrowser()?.launchOptions.executablePath;
  if (CHROME_PATH === undefined) return console.log("No Chromium was found.");
  const server = await startServer(site);
  const options = [
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
    `--only-categories=${CATEGORIES}`,
    "--chrome-flags=--headless --no-sandbox",
  ];
  console.log(`${LIGHTHOUSE}, with its settings for a phone:`);
  try {
    for (const page of PAGES) {
      const { stdout } = await promisify(execFile)(
        "npx",
        ["--yes", LIGHTHOUSE, server.url + page, ...options],
        {
          env: { ...process.env, CHROME_PATH },
          maxBuffer: 2 ** 26,
        },
      );
      console.log(`  /${page}: ${describe(JSON.parse(stdout))}`);
    }
  } finally {
    await server.stop();
  }
}
