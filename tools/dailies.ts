// `./run dailies` adds a file for each game and each year that lacks one, up to three years ahead.
// A file that exists is never rewritten: players have solved those challenges and shared them.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tests/support/paths.ts";
import { GAMES } from "../web/shell/games.ts";
import type { Day, Dealer } from "./dailies/dealer.ts";

const FIRST_YEAR = 2026;
const YEARS_AHEAD = 3;

/** With 29 February in every year, since the years come round again once they run out. */
function daysOf(year: number): Day[] {
  const LEAP_YEAR = 2000;
  return Array.from({ length: 366 }, (_, index) => {
    const key = new Date(Date.UTC(LEAP_YEAR, 0, 1 + index)).toISOString().slice(5, 10);
    return { key, weekday: new Date(`${year}-${key}`).getUTCDay(), seed: 1000 * year + index };
  });
}

for (const game of GAMES) {
  const { deal }: { deal: Dealer } = await import(`./dailies/${game}.ts`);
  const folder = join(root, "web/dailies", game);
  mkdirSync(folder, { recursive: true });
  for (let year = FIRST_YEAR; year <= new Date().getFullYear() + YEARS_AHEAD; year++) {
    const file = join(folder, `${year}.json`);
    if (existsSync(file)) continue;
    const lines = daysOf(year).map((day) => `"${day.key}":${JSON.stringify(deal(day))}`);
    writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
    console.log(`Wrote ${game}'s challenges of ${year}.`);
  }
}
