import { expect, test } from "vitest";
import { loadInstance, loadWasm } from "../support/engines.ts";
import { after, goalOf, solves, tilesOf } from "../support/fifteen.ts";

type Hint = { moves: string[]; cell: number; remaining: number; proven: boolean };
type Lesson = { tiles: number[]; targets: number[]; paths: number[][]; moves: string[] };
type Solution = { moves: string[]; proven: boolean };

const engine = await loadWasm("fifteen");
const scramble = (width: number, height: number, more = {}) =>
  engine<{ setup: string }>("fifteen.scramble", { width, height, seed: 1, ...more }).setup;

test.each([
  [4, 4, true],
  [6, 5, false],
])("shortest hints count down to the goal on %ix%i", (width, height, proven) => {
  const setup = scramble(width, height);
  const moves: string[] = [];
  const ask = () => engine<Hint>("fifteen.hint", { setup, moves, time_ms: proven ? 2000 : 50 });
  let hint = ask();
  expect(hint.proven).toBe(proven);
  while (hint.remaining > 1) {
    const { cell, remaining } = hint;
    moves.push(...hint.moves);
    expect(tilesOf(after(setup, moves) ?? "")[cell]).toBe(0);
    hint = ask();
    expect(hint.remaining).toBeLessThan(remaining);
  }
  expect(solves(setup, [...moves, ...hint.moves])).toBe(true);
});

test("lessons take their tiles along their paths, and add up to the taught solution", () => {
  const setup = scramble(5, 4);
  const moves: string[] = [];
  while (!solves(setup, moves)) {
    const cellsOf = (tiles: number[]) =>
      tiles.map((tile) => tilesOf(after(setup, moves) ?? "").indexOf(tile));
    const lesson = engine<Lesson>("fifteen.hint", { setup, moves, method: "teach" });
    expect(lesson.paths.map((path) => path[0])).toEqual(cellsOf(lesson.tiles));
    moves.push(...lesson.moves);
    expect(lesson.targets).toEqual(cellsOf(lesson.tiles));
  }
  const taught = engine<Solution>("fifteen.solution", { setup, moves: [], method: "teach" });
  expect(taught).toEqual({ moves, proven: false });
});

test("a review marks the wasted push and names a better one", () => {
  const game = { setup: "1 2 3/4 5 6/0 7 8", moves: ["D2", "U2", "L2"], time_ms: 1 };
  let review: { done: boolean };
  do review = engine("fifteen.review", game);
  while (!review.done);
  expect(review).toMatchObject({ played: 6, best: 2, proven: true });
  expect(review).toMatchObject({
    wasted: 4,
    findings: [{ move: 0, kind: "mistake", wasted: 4, better: "L" }],
  });
});

test("one tile slid the wrong way is only a doubt", () => {
  const game = { setup: "1 2 3/4 5 6/0 7 8", moves: ["L", "D", "U", "L"] };
  let review: { done: boolean };
  do review = engine("fifteen.review", game);
  while (!review.done);
  expect(review).toMatchObject({ wasted: 2, findings: [{ move: 1, kind: "doubt" }] });
});

test("a scramble of a chosen distance has a solution of that length", () => {
  const setup = scramble(4, 4, { distance: 14 });
  const { moves, proven } = engine<Solution>("fifteen.solution", { setup, moves: [] });
  expect([moves.length, proven, solves(setup, moves)]).toEqual([14, true, true]);
});

test("pasted text is read as a board, as moves, or as the scramble that they make or solve", () => {
  const setup = "1 2 3 4/5 6 7 8/10 11 0 12/9 13 14 15";
  const read = (text: string, as?: string) =>
    engine("fifteen.read", { setup, moves: [], text, as });
  expect(read("1,2\n_,3\n")).toEqual({ kind: "board", setup: "1 2/0 3", more: false });
  expect(read("1 2/0 3\n0 2/1 3\n")).toEqual({ kind: "board", setup: "1 2/0 3", more: true });
  expect(read("r2 u")).toEqual({ kind: "moves", moves: ["R2", "U"], solves: false });
  expect(read("R2UL3")).toMatchObject({ solves: true });
  expect(read("R3DL2", "scramble")).toEqual({ kind: "board", setup, more: false });
  expect(read("R2UL3", "solution")).toEqual({ kind: "board", setup, more: false });
});

test.each([
  ["read", { text: "R2UL4" }, "fifteen.illegal_step"],
  ["read", { text: "R2Q" }, "fifteen.bad_step"],
  ["read", { text: "2 1/3 0" }, "fifteen.unsolvable"],
  ["read", { text: " " }, "fifteen.empty_board"],
  ["hint", { method: "teach" }, "fifteen.already_solved"],
  ["hint", { method: "shortest" }, "fifteen.already_solved"],
  ["scramble", { width: 3, height: 3, seed: 1, distance: 32 }, "fifteen.bad_distance"],
])("%s %j is refused as %s", async (call, params, code) => {
  const instance = await loadInstance("fifteen");
  const reply = instance(`fifteen.${call}`, { setup: goalOf(4, 4), moves: [], ...params });
  expect(reply).toMatchObject({ error: { code } });
});
