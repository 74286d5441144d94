import { expect, test } from "vitest";
import { newDevice } from "./device.ts";

newDevice();
const { rankOf } = await import("../../web/games/omok/rank/rating.ts");

const game = (rank: number, status: string, more = {}) => ({
  ...{ mode: { kind: "computer", rank }, origin: { kind: "dealt" }, help: [], status },
  ...more,
});

/** Plays the level that is offered, with the chances of a player who is as strong as `level`. */
function careerOf(level: number, games: number, seed: number) {
  const results = [];
  let state = seed;
  while (results.length < games) {
    state = (state * 48_271) % 2_147_483_647;
    const offered = rankOf(results).level;
    const chance = 1 / (1 + 7.5 ** (offered - level));
    results.unshift(game(offered, state / 2_147_483_647 < chance ? "won" : "lost"));
  }
  return results;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "a player as strong as level %i is soon offered it",
  (level) => {
    const offeredAfter = (games: number) =>
      Array.from(
        { length: 50 },
        (_, seed) => rankOf(careerOf(level, games, 7_777_777 * (seed + 1))).level,
      );
    expect(
      offeredAfter(10).filter((offered) => Math.abs(offered - level) <= 1).length,
    ).toBeGreaterThan(44);
    expect(offeredAfter(40).filter((offered) => offered === level).length).toBeGreaterThan(40);
  },
);

test("ranks run from 18 kyu to 9 dan", () => {
  expect(rankOf(careerOf(-5, 60, 12_345))).toMatchObject({ kind: "kyu", number: 18, level: 1 });
  expect(rankOf(careerOf(15, 60, 12_345))).toMatchObject({ kind: "dan", number: 9, level: 10 });
});

test("only unassisted games against the computer from a dealt board count", () => {
  const others = [
    game(8, "won", { help: [{ kind: "hint" }] }),
    game(8, "won", { origin: { kind: "link" } }),
    game(8, "won", { mode: { kind: "puzzle", rank: 8 } }),
    game(8, "won", { mode: { kind: "person" } }),
  ];
  expect(rankOf([...others, game(3, "lost")])).toEqual(rankOf([game(3, "lost")]));
});
