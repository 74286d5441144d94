import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { quadrille } from "../support/cli.ts";
import { root } from "../support/paths.ts";

// Players have files like these. Every later version must open them, so they are never edited.
const folder = join(root, "tests/fixtures/records");

const FIXTURES = [
  ["v1-fifteen-undone.json", "fifteen", "playing", 1, "D", 3250, false],
  ["v1-fifteen-won.json", "fifteen", "won", 2, "U", 1750, false],
  ["v1-mines-helped.json", "mines", "playing", 2, "f4,2", 244, true],
  ["v1-mines-lost.json", "mines", "lost", 2, "o3,2", 1750, false],
  ["v1-mines-undealt.json", "mines", "playing", 1, "f4,4", 250, false],
  ["v1-mines-won.json", "mines", "won", 5, "c3,0", 6250, false],
  ["v1-omok-set-up-drawn.json", "omok", "drawn", 2, "b2", 1750, false],
  ["v1-omok-study.json", "omok", "playing", 3, "j8", 443, true],
  ["v1-omok-swap2-resigned.json", "omok", "won", 8, "j8", 10_750, false],
  ["v1-omok-won.json", "omok", "won", 9, "l8", 12_250, false],
  ["v1-sudoku-killer.json", "sudoku", "playing", 2, "r1c4=4*", 563, false],
  ["v1-sudoku-notes-undone.json", "sudoku", "playing", 9, "r1c4=0;r1c5=9", 13_750, true],
  ["v1-sudoku-won.json", "sudoku", "won", 35, "r9c8=1", 51_250, false],
] as const;

test.each(FIXTURES)("replay opens %s", (name, game, status, played, last, elapsed, assisted) => {
  const file = join(folder, name);
  const { setup } = JSON.parse(readFileSync(file, "utf8"));
  const [answer] = quadrille(["replay", "--json", file]).json();
  expect(answer).toMatchObject({ game, status, setup, elapsed, assisted });
  expect([answer.moves.length, answer.moves.at(-1)]).toEqual([played, last]);
});

test("no fixture goes unopened", () => {
  expect(readdirSync(folder).sort()).toEqual(FIXTURES.map(([name]) => name));
});

test("an Omok Record gives its players to other formats", () => {
  const { stdout } = quadrille([
    "omok",
    "convert",
    "--to",
    "sgf",
    join(folder, "v1-omok-won.json"),
  ]);
  expect(stdout).toContain("SZ[17]RU[freestyle]PB[민수]PW[Оля];B[hj];W[hi]");
});

test("a Minesweeper Record is measured as a replay", () => {
  const stats = (name: string) => quadrille(["mines", "stats", "--json", join(folder, name)]);
  // Mines at 2,0 and 3,2 of 4x3: one opening, and two numbers that touch no zero.
  expect(stats("v1-mines-won.json").json()).toMatchObject([
    { width: 4, height: 3, mines: 2, bbbv: 3, solved: 3, clicks: 5, status: "won", time: 6 },
  ]);
  expect(stats("v1-mines-lost.json").json()).toMatchObject([{ solved: 1, status: "lost" }]);
  expect(stats("v1-mines-undealt.json").status).toBe(2);
  expect(stats("v1-omok-won.json").stderr).toContain("omok");
});
