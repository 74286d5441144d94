import { expect, test } from "vitest";
import * as protocol from "../../web/games/omok/protocol.ts";
import { loadNetwork } from "../support/engines.ts";
import { checkedEngine } from "./protocol.ts";

test("Omok's replies are what its TypeScript types say", async () => {
  const { call, playThrough, solveEveryDrill, expectEveryCallChecked } = await checkedEngine(
    "omok",
    protocol,
  );
  const position = call("omok.parse_moves", { setup: "15 renju", text: "g8a1h8c1i9e1i10g1" });
  const lost = { ...position, moves: [...position.moves, "i8"] };

  expect(call("omok.foul", { ...position, point: "i8" }).foul).toBe("double-three");
  expect(playThrough(lost.setup, lost.moves).summary.result).toBe("white");
  expect(playThrough("15 standard swap2", ["h8", "h9", "c3"]).summary.phase).toBe("first-choice");

  const { text } = call("omok.write", { ...position, format: "sgf", players: ["a", "b"] });
  expect(call("omok.read", { text: `${text}(;B[hh];W[hh])` }).games).toMatchObject([
    { moves: position.moves },
    { error: { code: "omok.occupied" } },
  ]);

  const sgf = "(;SZ[15]RU[renju];B[hh]C[a]TR[aa](;W[ii];B[jj];W[])(;W[gg]))";
  const [{ study, moves: mainLine }] = call("omok.read", { text: sgf }).games;
  expect(mainLine).toEqual(["h8", "i7", "j6", "pass"]);
  expect(call("omok.write_study", { ...study, setup: "15 renju" }).text).toContain("TR[aa]C[a]");

  const offered = { depths: [0, 1, 2], moves: ["", "h8", "offer:g8"], notes: [] };
  expect(call("omok.write_study", { ...offered, setup: "15 renju soosorv8" })).toEqual({
    text: expect.stringContaining(";B[hh];LB[gh:5])"),
    left_out: ["swap2"],
  });

  call("omok.load_network", (await loadNetwork()).params);
  call("omok.move", { ...position, level: 3, seed: 1 });
  call("omok.hint", position);
  call("omok.analyze", position);
  expect(
    call("omok.threats", { ...position, moves: [...position.moves, "f8"] }).threats,
  ).not.toEqual([]);
  let review = call("omok.review", lost);
  while (!review.done) review = call("omok.review", lost);
  expect(review.findings).not.toEqual([]);

  const [{ setup }] = call("omok.puzzles", {}).puzzles;
  const { moves } = call("omok.hint", { setup, moves: [] });
  expect(call("omok.puzzle_reply", { setup, moves }).kind).toBe("wins");
  solveEveryDrill();
  expectEveryCallChecked();
});
