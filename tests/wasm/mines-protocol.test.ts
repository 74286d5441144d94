import { expect, test } from "vitest";
import * as protocol from "../../web/games/mines/protocol.ts";
import { checkedEngine } from "./protocol.ts";

test("Minesweeper's replies are what its TypeScript types say", async () => {
  const { call, playThrough, expectEveryCallChecked } = await checkedEngine("mines", protocol);
  const { setup } = call("mines.deal", { setup: "9x9/10 no-guess opening", cell: [4, 4], seed: 1 });
  expect(playThrough(setup, ["f0,0", "q0,0", "o4,4"]).summary.start).toEqual([4, 4]);
  expectEveryCallChecked();
});
