import * as v from "valibot";
import { expect, test } from "vitest";
import { replies } from "../../web/games/sudoku/protocol.ts";
import { CHAPTERS } from "../../web/games/sudoku/skills.ts";
import { loadWasm } from "../support/engines.ts";

const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/** By mith of the Enjoy Sudoku forum, and among the hardest known. */
const LOKI = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

const engine = await loadWasm("sudoku");

/** Every reply must also have the shape that the page expects. */
const call = <Name extends keyof typeof replies>(name: Name, params: object) =>
  v.parse(replies[name], engine(name, params)) as v.InferOutput<(typeof replies)[Name]>;

test("the hint in each practice puzzle is a step of its technique", () => {
  const { techniques } = call("sudoku.techniques", {});
  const ofOtherKinds: string[] = [
    ...CHAPTERS.killer,
    ...CHAPTERS.jigsaw,
    ...CHAPTERS.lines_and_dots,
  ];
  const practiced = techniques.filter(
    ({ key, practice }) => key === practice && !ofOtherKinds.includes(key),
  );
  expect(practiced).toHaveLength(41);
  for (const { key } of practiced) {
    const { puzzle, moves } = call("sudoku.example", { technique: key, seed: 3 });
    const hint = call("sudoku.hint", { setup: puzzle, moves });
    expect(hint).toMatchObject({ skill: key, step: { technique: key } });
    expect(hint).not.toMatchObject({ step: { look: { cells: [] } } });
  }
});

test("a hidden single names each other empty cell of its house, and the digit that it sees", () => {
  const { houses } = call("sudoku.layout", { setup: CLASSIC });
  const { puzzle } = call("sudoku.generate", { grade: "expert", seed: 1 });
  const { steps } = call("sudoku.explain", { puzzle });
  for (const { step, board } of steps) {
    const { technique, base, place, digits, ruled_out } = step;
    const digitIn = (cell: string) => board[(Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1];
    const house = technique === "hidden_single" ? houses[base[0]] : undefined;
    const others = house?.filter((cell) => digitIn(cell) === "." && cell !== place[0][0]);
    expect(ruled_out.map(({ cell }) => cell)).toEqual(others ?? []);
    for (const { cell, blocker } of ruled_out) {
      const seen = Object.values(houses)
        .flatMap((cells) => (cells.includes(cell) ? cells : []))
        .filter((peer) => digitIn(peer) === String(digits[0]));
      expect(seen.length > 0 ? seen : [null]).toContain(blocker);
    }
  }
  expect(steps.flatMap(({ step }) => step.ruled_out)).not.toEqual([]);
});

test("an explanation stops at each slow step, and goes on from there when asked again", () => {
  const first = call("sudoku.explain", { puzzle: LOKI });
  expect(first.done).toBe(false);
  expect(call("sudoku.explain", { puzzle: LOKI }).count).toBeGreaterThan(first.count);
});

test("rate says how many solutions there are, and grades only a puzzle with one", () => {
  const rate = (puzzle: string) => call("sudoku.rate", { puzzle });
  expect(rate(CLASSIC)).toMatchObject({ solutions: "unique", rating: 1.2, grade: "easy" });
  expect(rate(LOKI)).toMatchObject({ grade: "master", estimate: true });
  expect(rate(".".repeat(81))).toMatchObject({ solutions: "multiple", grade: null });
  expect(rate(CLASSIC.replace("53", "55"))).toMatchObject({
    solutions: "none",
    conflicts: ["r1c1", "r1c2"],
  });
});

test("a wrong entry is what a hint names first and what a review marks", () => {
  const game = { setup: CLASSIC, moves: ["r1c3=4", "r5c5=9"] };
  const mistake = { kind: "wrong_entry", cell: "r5c5", digit: 9 };
  expect(call("sudoku.hint", game)).toMatchObject({ ...mistake, moves: ["r5c5=0"] });
  expect(call("sudoku.review", { ...game, times: [1000, 3000] }).findings).toMatchObject([
    { ...mistake, move: 1, pause_ms: 2000, step: { place: [["r5c5", 5]] } },
  ]);
});

test("generate gives up when its attempts are spent, and names an unknown choice", () => {
  const rare = { technique: "hidden_quad", attempts: 2, seed: 1 };
  expect(call("sudoku.generate", rare)).toEqual({ puzzle: null });
  expect(() => call("sudoku.generate", { grade: "tricky", seed: 1 })).toThrow("no grade 'tricky'");
});
