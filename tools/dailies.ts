// `./run dailies` adds a file for each game and each year that lacks one, up to three years ahead.
// A file that exists is never rewritten: players have solved those challenges and shared them.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadWasm } from "../tests/support/engines.ts";
import { program, root } from "../tests/support/paths.ts";
import { GAMES, type GameId } from "../web/shell/games.ts";
import type { Challenge } from "../web/shell/progress/daily/challenges.ts";

const FIRST_YEAR = 2026;
const YEARS_AHEAD = 3;

// From Sunday. Like a newspaper's, the challenges grow harder through the week.
const SUDOKU_GRADES = ["expert", "easy", "medium", "medium", "hard", "hard", "expert"];
const OMOK_WINS = [6, 3, 3, 4, 4, 5, 5];
const MINEFIELD = "16x16/40 no-guess";

type Day = { key: string; weekday: number; seed: number };

/** With 29 February in every year, since the years come round again once they run out. */
function daysOf(year: number): Day[] {
  const LEAP_YEAR = 2000;
  return Array.from({ length: 366 }, (_, index) => {
    const key = new Date(Date.UTC(LEAP_YEAR, 0, 1 + index)).toISOString().slice(5, 10);
    return { key, weekday: new Date(`${year}-${key}`).getUTCDay(), seed: 1000 * year + index };
  });
}

const run = (name: string, args: string): string =>
  execFileSync(program(name), args.split(" "), { encoding: "utf8" }).trim();

const mines = await loadWasm("mines");

const GENERATORS: Record<GameId, (day: Day) => Challenge> = {
  sudoku({ weekday, seed }) {
    const level = SUDOKU_GRADES[weekday] ?? "easy";
    const wish = `--grade ${level} --symmetry rotational --seed ${seed}`;
    return { setup: run("quadrille", `sudoku generate ${wish}`), level };
  },

  mines({ seed }) {
    const cell = [3 + (seed % 10), 3 + ((seed * 7) % 11)];
    const { setup } = mines<Challenge>("mines.deal", { setup: `${MINEFIELD} opening`, cell, seed });
    return { setup, level: MINEFIELD, moves: [`o${cell}`] };
  },

  fifteen: ({ seed }) => ({
    setup: run("quadrille", `fifteen scramble --size 4x4 --seed ${seed}`),
    level: "4x4",
  }),

  omok({ weekday, seed }) {
    const moves = OMOK_WINS[weekday];
    const game = run("quadrille-omok-tune", `wins --moves ${moves} --seed ${seed}`);
    const stones = game.match(/[a-z]\d+/g) ?? [];
    const [black, white] = [0, 1].map((side) => stones.filter((_, ply) => ply % 2 === side));
    return { setup: `15 freestyle black=${black} white=${white}`, level: `puzzle:${moves}` };
  },
};

for (const game of GAMES) {
  const folder = join(root, "web/dailies", game);
  mkdirSync(folder, { recursive: true });
  for (let year = FIRST_YEAR; year <= new Date().getFullYear() + YEARS_AHEAD; year++) {
    const file = join(folder, `${year}.json`);
    if (existsSync(file)) continue;
    const lines = daysOf(year).map(
      (day) => `"${day.key}":${JSON.stringify(GENERATORS[game](day))}`,
    );
    writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
    console.log(`Wrote ${game}'s challenges of ${year}.`);
  }
}
