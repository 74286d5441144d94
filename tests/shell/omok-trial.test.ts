// Try from here: a position of a replay, played on against the computer.

import { beforeEach, expect, test } from "vitest";
import { newDevice, newTab } from "./device.ts";

beforeEach(() => void newDevice());

const moves = "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5".split(" ");

async function tryAfter(count: number, deal = {}) {
  const tab = await newTab("omok", { setup: "15 freestyle", moves, ...deal });
  const { tryAgainstComputer } = await import("../../web/games/omok/coach/trial.ts");
  const replay = tab.controller.watch({ setup: "15 freestyle", moves }, count);
  tryAgainstComputer(tab.controller, replay.game);
  return tab;
}

test("a player who had both colors takes the side to move", async () => {
  expect((await tryAfter(4)).record().players).toEqual(["", "computer"]);
  expect((await tryAfter(5)).record().players).toEqual(["computer", ""]);
});

test("against the computer, the player keeps the color and the level", async () => {
  const game = { mode: { kind: "computer", rank: 6 }, players: ["", "computer"] };
  const tab = await tryAfter(5, game);
  expect(tab.record()).toMatchObject(game);
  expect(tab.controller.isPlayersTurn).toBe(false);
});

test("a win gives no Result, and Restart goes back to the position", async () => {
  const tab = await tryAfter(8);
  await tab.play("l8");
  expect(tab.controller.status).toBe("won");
  expect(await tab.listResults()).toEqual([]);
  tab.controller.restart();
  expect(tab.record().moves).toEqual(moves.slice(0, 8));
});
