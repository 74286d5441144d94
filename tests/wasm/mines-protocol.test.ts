import { expect, test } from "vitest";
import * as protocol from "../../web/games/mines/protocol.ts";
import { checkedEngine } from "./protocol.ts";

const base64 = (text: string) => Buffer.from(text).toString("base64");

test("Minesweeper's replies are what its TypeScript types say", async () => {
  const { call, playThrough, solveEveryDrill, expectEveryCallChecked } = await checkedEngine(
    "mines",
    protocol,
  );
  const kinds = new Set<string>();
  const note = <Reply extends { kind: string }>(reply: Reply): Reply => {
    kinds.add(reply.kind);
    return reply;
  };

  const undealt = "9x9/10 no-guess opening";
  const { cell } = note(call("mines.hint", { setup: undealt, moves: [] }));
  const dealt = call("mines.deal", { setup: undealt, cell, seed: 1 });
  expect(playThrough(dealt.setup, ["f0,0", "q0,0", `o${cell}`]).summary.start).toEqual(cell);
  expect(call("mines.level", { setup: undealt }).logic).toBe("easy");
  expect(call("mines.grade", dealt).logic).toBe("easy");

  // Mines at 4,0, 4,2, 0,4 and 5,4. After the start, 4,1 is certainly safe and 5,4 is a toss-up.
  const after = (...moves: string[]) => ({
    setup: "6x5/4 classic safe 0,0 08008084",
    moves: ["o0,0", ...moves],
  });
  note(call("mines.hint", after()));
  note(call("mines.hint", after("f4,1", "f5,3")));
  note(call("mines.verdict", after("o4,2")));
  note(call("mines.verdict", after("o5,4")));
  expect(call("mines.review", after("o5,3")).findings).toHaveLength(1);
  expect(call("mines.measures", { ...after(), wasted: 1, elapsed: 0 }).clicks).toBe(2);
  expect(call("mines.measures", { ...after(), wasted: 2 ** 31 - 1 }).clicks).toBe(1_000_001);
  const { data } = call("mines.write", { ...after(), format: "mbf" });
  note(call("mines.read", { bytes: data }).first);

  const corner = "2x2/1 classic safe 0,0 4";
  note(call("mines.hint", { setup: corner, moves: ["o0,0"] }));
  note(call("mines.verdict", { setup: corner, moves: ["o0,0", "o1,0"] }));
  expect(playThrough(corner, ["o0,0", "f1,1", "o1,0"]).status).toBe("lost");

  const position = note(call("mines.read", { bytes: base64("3x2x1\n1HH\n11H\n") }).first);
  expect(call("mines.position_odds", { position }).probability).toEqual([
    null,
    1,
    0,
    null,
    null,
    0,
  ]);
  expect(call("mines.position_hint", { position }).moves).not.toEqual([]);
  expect(call("mines.odds", after()).exact).toBe(true);
  const rawvf =
    "Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n";
  note(call("mines.read", { bytes: base64(rawvf) }).first);

  expect([...kinds].sort()).toEqual(
    "board certain forced guess needless position replay start step wrong-flag".split(" "),
  );
  solveEveryDrill();
  expectEveryCallChecked();
});
