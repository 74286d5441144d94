import { expect, test } from "vitest";
import { pageOrder } from "../../web/build/no-script.ts";
import { averageOf, tilesPerSecond } from "../../web/games/fifteen/averages.ts";
import * as protocol from "../../web/games/fifteen/protocol.ts";
import { checkedEngine } from "./protocol.ts";

test("the 15-puzzle's replies are what its TypeScript types say", async () => {
  const { call, playThrough, solveEveryDrill, expectEveryCallChecked } = await checkedEngine(
    "fifteen",
    protocol,
  );
  const { setup } = call("fifteen.scramble", { width: 3, height: 3, distance: 20, seed: 1 });
  const start = { setup, moves: [] };

  const uniform = { width: 4, height: 3, seed: 1 };
  expect(call("fifteen.deal", uniform)).toEqual(call("fifteen.scramble", uniform));
  expect(call("fifteen.hint", start).remaining).toBe(20);
  const { moves } = call("fifteen.solution", { ...start, method: "teach" });
  expect(playThrough(setup, moves).status).toBe("won");
  expect(call("fifteen.review", { setup, moves }).played).toBe(moves.length);
  expect(call("fifteen.stages", { setup, moves }).stages).toMatchObject([
    { part: "row", line: 0 },
    { part: "column", line: 0 },
    { part: "last_square", end: moves.length },
  ]);
  expect(call("fifteen.read", { ...start, text: moves.join("") }).solves).toBe(true);
  expect(call("fifteen.read", { ...start, text: setup }).setup).toBe(setup);
  expect(call("fifteen.page", pageOrder("en")).html).toContain("<!doctype html>");

  // The viewer names the steps of a taught solution by asking for one lesson after another.
  const taught: string[] = [];
  while (taught.length < moves.length) {
    taught.push(...call("fifteen.hint", { setup, moves: taught, method: "teach" }).moves);
  }
  expect(taught).toEqual(moves);
  expect(call("fifteen.detours", { setup, moves }).findings).toEqual([]);
  solveEveryDrill();
  expectEveryCallChecked();
});

test("an average takes the latest solves, less the best and the worst", () => {
  const newestFirst = [9000, 100_000, 12_000, 8000, 15_000, 1];
  expect(averageOf(5, newestFirst)).toBe(12_000);
  expect(averageOf(12, newestFirst)).toBeUndefined();
  expect(tilesPerSecond(78, 11_732)).toBeCloseTo(6.648, 3);
});
