import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../web/shell/games.ts";
import { quadrille } from "../support/cli.ts";
import { loadWasm } from "../support/engines.ts";
import { root } from "../support/paths.ts";

type Deal = { setup: string; level: string; moves?: string[] };

const folderOf = (game: string) => join(root, "web/dailies", game);
const fileOf = (game: string, name: string) => readFileSync(join(folderOf(game), name), "utf8");
const YEARS = readdirSync(folderOf("sudoku"));
const dealsOf = (game: string): Deal[] =>
  YEARS.flatMap((year) => Object.values(JSON.parse(fileOf(game, year))));
const everyNth = <T>(items: T[], n: number) => items.filter((_, index) => index % n === 0);

// Players have solved these and shared them. Add a line for a new year, and never change one.
const PUBLISHED = {
  "2026.json": "26a65965db758183",
  "2027.json": "5ca0f4b76aa34939",
  "2028.json": "05d2c0eeb096db2a",
  "2029.json": "1c779e7b496dacc7",
};

test("a year's challenges never change", () => {
  const hashOf = (year: string) =>
    createHash("sha256")
      .update(GAMES.map((game) => fileOf(game, year)).join(""))
      .digest("hex")
      .slice(0, 16);
  expect(Object.fromEntries(YEARS.map((year) => [year, hashOf(year)]))).toEqual(PUBLISHED);
});

test.each(GAMES)("every day has a %s game of its own, still to be won", async (game) => {
  const engine = await loadWasm(game);
  const deals = dealsOf(game);
  expect(new Set(deals.map(({ setup }) => setup)).size).toBe(366 * YEARS.length);
  for (const deal of deals) {
    const { handle, status } = engine("open", { record: { version: 1, game, moves: [], ...deal } });
    engine("close", { handle });
    expect(status, deal.setup).toBe("playing");
  }
});

test("a Sudoku has one solution and the grade that it is filed under", () => {
  const deals = dealsOf("sudoku");
  const input = deals.map(({ setup }) => setup).join("\n");
  const lines = quadrille(["sudoku", "rate", "--json"], input).stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).grade)).toEqual(deals.map(({ level }) => level));
});

test("a minefield is cleared by opening only what is certain", async () => {
  const engine = await loadWasm("mines");
  for (const { setup, moves = [] } of everyNth(dealsOf("mines"), 29)) {
    const { handle, width } = engine("open", {
      record: { version: 1, game: "mines", setup, moves },
    });
    const played = [...moves];
    for (let status = "playing"; status !== "won"; ) {
      const safe = engine("mines.odds", { setup, moves: played }).probability.indexOf(0);
      expect(safe, setup).toBeGreaterThanOrEqual(0);
      played.push(`o${safe % width},${Math.floor(safe / width)}`);
      status = engine("play", { handle, move: played.at(-1) }).status;
    }
  }
});

test("an Omok position has the forced win that it promises", () => {
  const deals = everyNth(dealsOf("omok"), 29);
  const positions = deals.map(({ setup }) => {
    const [black, white] = setup
      .split(" ")
      .slice(2)
      .map((side) => side.slice(6).split(","));
    return JSON.stringify({ black, white });
  });
  const { stdout } = quadrille(
    ["omok", "analyze", "--json", "--time-ms", "20000"],
    positions.join("\n"),
  );
  for (const [index, line] of stdout.trim().split("\n").entries()) {
    expect(JSON.parse(line).forced_win, deals[index].setup).toBe(true);
  }
});
