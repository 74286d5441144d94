import { expect, test } from "vitest";
import * as protocol from "../../web/games/omok/protocol.ts";
import { checkedEngine } from "./protocol.ts";

test("Omok's replies are what its TypeScript types say", async () => {
  const { call, playThrough, expectEveryCallChecked } = await checkedEngine("omok", protocol);
  const setup = "15 renju";
  const { moves } = call("omok.parse_moves", { setup, text: "g8a1h8c1i9e1i10g1" });

  expect(call("omok.foul", { setup, moves, point: "i8" }).foul).toBe("double-three");
  expect(playThrough(setup, [...moves, "i8"]).summary.result).toBe("white");
  expectEveryCallChecked();
});
