// `./run bench learn`: how long a drill and a graded minefield take in the site's own worker.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { site } from "../../tests/support/paths.ts";
import { GAMES, type GameId } from "../../web/shell/games.ts";
import { inChromium, QUIET } from "../browser.ts";
import { percentile, spread } from "../figures.ts";

const SEEDS = 20;
const LEVELS = ["9x9/10", "16x16/40", "30x16/99", "30x20/130"];

type Question = { call: string; params: object };

const assetOf = (pattern: RegExp): string =>
  `/assets/${readdirSync(join(site, "assets")).find((file) => pattern.test(file))}`;

/** Runs in the page. The wall time of each answer, in a worker that has answered nothing before. */
async function timeInWorker({
  script,
  wasm,
  questions,
}: {
  script: string;
  wasm: string;
  questions: Question[];
}) {
  const module = await WebAssembly.compileStreaming(fetch(wasm));
  const worker = new Worker(script);
  const times: number[] = [];
  for (const question of questions) {
    const begun = performance.now();
    worker.postMessage({ ...question, module });
    const { data } = await new Promise<MessageEvent>((resolve) => {
      worker.onmessage = resolve;
    });
    if (!("ok" in data)) throw new Error(JSON.stringify(data));
    times.push(performance.now() - begun);
  }
  worker.terminate();
  return times;
}

function timeSeeds(page: Page, game: GameId, call: string, params: object): Promise<number[]> {
  const questions = Array.from({ length: SEEDS }, (_, seed) => ({
    call,
    params: { ...params, seed },
  }));
  const files = { script: assetOf(/^worker-.*js$/), wasm: assetOf(RegExp(`^${game}-.*wasm$`)) };
  return page.evaluate(timeInWorker, { ...files, questions });
}

await inChromium(async (browser, url) => {
  const page = await browser.newPage(QUIET);
  await page.goto(url);
  for (const game of GAMES) {
    const { SKILLS }: { SKILLS: string[] } = await import(`../../web/games/${game}/skills.ts`);
    const bySkill: { skill: string; times: number[] }[] = [];
    for (const skill of SKILLS) {
      bySkill.push({ skill, times: await timeSeeds(page, game, `${game}.drill`, { skill }) });
    }
    console.log(`  ${game}, all drills: ${spread(bySkill.flatMap(({ times }) => times))}`);
    const slowest = bySkill.sort((a, b) => percentile(b.times, 0.95) - percentile(a.times, 0.95));
    for (const { skill, times } of slowest.slice(0, 4))
      console.log(`    ${skill}: ${spread(times)}`);
  }
  for (const level of LEVELS) {
    const wish = { setup: `${level} no-guess opening`, cell: [4, 4] };
    console.log(
      `  A graded board of ${level}: ${spread(await timeSeeds(page, "mines", "mines.deal", wish))}`,
    );
  }
});
