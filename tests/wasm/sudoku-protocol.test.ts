import { expect, test } from "vitest";
import {
  FORMATS,
  GRADES,
  OTHER_TECHNIQUES,
  SIZES,
  SYMMETRIES,
  TECHNIQUES,
} from "../../web/games/sudoku/names.ts";
import * as protocol from "../../web/games/sudoku/protocol.ts";
import { askNative } from "../support/engines.ts";
import { checkedEngine } from "./protocol.ts";

const setup = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const unsolvable = `55${setup.slice(2)}`;
const ambiguous = ".".repeat(81);

test("Sudoku's replies are what its TypeScript types say", async () => {
  const { call, playThrough, solveEveryDrill, expectEveryCallChecked } = await checkedEngine(
    "sudoku",
    protocol,
  );
  const kindOf = (name: string, setup: string, ...moves: string[]) =>
    call(name, { setup, moves }).kind;

  const { move } = call("sudoku.solve", { setup, moves: [] });
  expect(playThrough(setup, ["r1c3^1", "r1c3~2", "r1c3#4", "r1c4=5", move]).status).toBe("won");
  expect(kindOf("sudoku.solve", setup, move)).toBe("solved");
  expect(kindOf("sudoku.solve", setup, "r1c3=1")).toBe("wrong_entries");
  expect(kindOf("sudoku.solve", unsolvable)).toBe("no_solution");

  expect(kindOf("sudoku.hint", setup)).toBe("step");
  expect(kindOf("sudoku.hint", setup, "r1c3=1")).toBe("wrong_entry");
  expect(kindOf("sudoku.hint", setup, "r1c3~1")).toBe("wrong_note");
  expect(kindOf("sudoku.hint", ambiguous)).toBe("several_solutions");

  for (const puzzle of [setup, unsolvable, ambiguous]) {
    expect(call("sudoku.check", { setup: puzzle }).status).toBe(
      call("sudoku.rate", { puzzle }).solutions,
    );
  }
  expect(call("sudoku.typos", { setup: unsolvable }).cells).toEqual(["r1c2"]);
  for (const [seed, grade] of GRADES.entries()) {
    const symmetry = SYMMETRIES[seed % SYMMETRIES.length];
    expect(call("sudoku.generate", { grade, symmetry, seed }).grade).toBe(
      grade === "beginner" ? "easy" : grade,
    );
  }
  expect(call("sudoku.generate", { grade: "master", seed: 1, attempts: 0 }).puzzle).toBeNull();

  for (const format of FORMATS) {
    const { text } = call("sudoku.write", { format, games: [{ setup, moves: [] }] });
    expect(call("sudoku.read", { text }).puzzles).toHaveLength(1);
  }
  expect(call("sudoku.read", { text: setup.slice(1) }).errors).toHaveLength(1);

  const game = { setup, moves: ["r1c3=1", "notes", "r1c4-6", "r9c7=1"], times: [1, 2, 3, 90_000] };
  expect(call("sudoku.review", game).findings).toMatchObject([
    { kind: "wrong_entry" },
    { kind: "wrong_note" },
    { kind: "pause" },
  ]);
  expect(call("sudoku.explain", { puzzle: setup }).steps).toHaveLength(51);
  expect(call("sudoku.example", { technique: "aic", seed: 1, attempts: 0 }).moves).not.toEqual([]);
  expect(call("sudoku.techniques", {}).techniques).toHaveLength(
    TECHNIQUES.length + OTHER_TECHNIQUES.length,
  );
  expect(Object.keys(call("sudoku.layout", { setup }).houses)).toHaveLength(27);

  for (const [kind, sizes] of Object.entries(SIZES)) {
    for (const size of sizes) {
      const { puzzle } = call("sudoku.generate", { kind, size, grade: "easy", seed: 1 });
      expect(call("sudoku.layout", { setup: puzzle })).toMatchObject({ kind, side: size });
      expect(call("sudoku.adopt", { setup: puzzle }).setup).toBe(puzzle);
      const { move } = call("sudoku.solve", { setup: puzzle, moves: [] });
      expect(playThrough(puzzle, [move]).status).toBe("won");
    }
  }
  const cages = {
    size: 4,
    killercage: [{ cells: ["R1C1", "R1C2"], value: "5" }],
    grid: Array(4).fill([{}, {}, {}, {}]),
  };
  const [caged] = call("sudoku.read", { text: JSON.stringify(cages) }).puzzles;
  expect(
    call("sudoku.sums", { setup: caged.setup, digits: "0".repeat(16), cells: ["r1c1", "r1c2"] }),
  ).toEqual({
    sum: 5,
    cage: {
      total: 5,
      rest: 5,
      combinations: [
        [1, 4],
        [2, 3],
      ],
    },
  });
  solveEveryDrill();
  expectEveryCallChecked();
});

test("a game's only move is not a long pause, however late it comes", () => {
  const params = { setup, moves: ["r1c3=4"], times: [2 ** 62] };
  expect(askNative([{ call: "sudoku.review", params }])).toMatchObject([{ ok: { findings: [] } }]);
});
