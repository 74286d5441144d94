import { describe, expect, test } from "vitest";
import { quadrille } from "../support/cli.ts";

const recordOf = (game: string, setup: string, moves: string, more = {}) =>
  JSON.stringify({ version: 1, game, setup, moves: moves.split(" "), ...more });
const review = (record: string) => quadrille(["review", "--json"], record).json()[0];

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
// Mines at 4,0, 4,2, 0,4 and 5,4. After the start, 4,1 is certainly safe.
const FIELD = "6x5/4 classic safe 0,0 08008084";
const BOARD = "1 2 3/4 5 6/0 7 8";

const GAMES = {
  sudoku: recordOf("sudoku", PUZZLE, "r1c3=4 r5c5=9"),
  mines: recordOf("mines", FIELD, "o0,0 o5,3"),
  fifteen: recordOf("fifteen", BOARD, "D2 U2 L2"),
  // Black leaves its open three standing, and overlooks White's.
  omok: recordOf("omok", "15 freestyle", "h8 c1 i8 d1 j8 e1 o15 f1 b1 g1"),
};

describe("review finds", () => {
  test("a wrong entry in Sudoku, and the technique that gives the right one", () => {
    expect(review(GAMES.sudoku)).toEqual({
      game: "sudoku",
      findings: [
        { move: 1, kind: "wrong_entry", skill: expect.stringMatching(/single/), better: "r5c5=5*" },
      ],
      complete: true,
    });
  });

  test("a needless guess in Minesweeper", () => {
    expect(review(GAMES.mines).findings).toEqual([
      { move: 1, kind: "needless_guess", skill: "reduction", better: expect.stringMatching(/^o/) },
    ]);
  });

  test("a forced guess, which has no better move", () => {
    expect(review(recordOf("mines", "2x2/1 classic safe 0,0 4", "o0,0 o1,0")).findings).toEqual([
      { move: 1, kind: "forced_guess", skill: null, better: null },
    ]);
  });

  test("a forced guess that was far riskier than it had to be", () => {
    // The start shows a 2, with three covered cells around it.
    expect(review(recordOf("mines", "4x3/3 classic safe 0,0 481", "o0,0 o1,1")).findings).toEqual([
      { move: 1, kind: "forced_guess", skill: "guess", better: expect.stringMatching(/^o/) },
    ]);
  });

  test("a wasted push in the 15-puzzle", () => {
    expect(review(GAMES.fifteen).findings).toEqual([
      { move: 0, kind: "mistake", skill: "shortest", better: "L" },
    ]);
  });

  test("that a push which went too far should have been shorter", () => {
    expect(review(recordOf("fifteen", "1 2 3/0 4 6/7 5 8", "L2")).findings).toEqual([
      { move: 0, kind: "doubt", skill: "shortest", better: "L" },
    ]);
  });

  test("the missed win and the losing move in Omok", () => {
    const { findings } = review(GAMES.omok);
    expect(findings).toContainEqual(
      expect.objectContaining({ move: 6, kind: "missed_win", skill: "open-four" }),
    );
    expect(findings).toContainEqual(expect.objectContaining({ move: 6, kind: "losing_move" }));
  });
});

test.each(Object.entries(GAMES))("each better move in %s can be played", (_game, text) => {
  const record = JSON.parse(text);
  const mended = review(text).findings.map(({ move, better }: { move: number; better: string }) =>
    JSON.stringify({ ...record, moves: [...record.moves.slice(0, move), better] }),
  );
  expect(mended).not.toEqual([]);
  expect(quadrille(["replay"], mended.join("\n"))).toMatchObject({ status: 0, stderr: "" });
});

test("undone moves and those of the starting position are not judged", () => {
  expect(review(recordOf("sudoku", PUZZLE, "r1c3=4 r5c5=9", { cursor: 1 })).findings).toEqual([]);
  expect(review(recordOf("sudoku", PUZZLE, "r5c5=9 r1c3=4", { start: 1 })).findings).toEqual([]);
});

test("a puzzle with several solutions is not passed as faultless", () => {
  expect(review(recordOf("sudoku", ".".repeat(81), "r1c1=1")).complete).toBe(false);
});

test("a game's review does not depend on the games before it, or on the threads", () => {
  const input = [GAMES.omok, GAMES.mines, GAMES.omok].join("\n");
  const [first, , again] = quadrille(["review", "--json", "--threads", "1"], input).json();
  expect([again, review(GAMES.omok)]).toEqual([first, first]);
});

test("plain output numbers the moves from 1", () => {
  expect(quadrille(["review"], GAMES.fifteen).stdout).toBe(
    "fifteen: 1 finding\n  move 1, D2: mistake; better L (shortest)\n",
  );
});

test("a Record that cannot be played is a bad item, and the rest are answered", () => {
  const input = [recordOf("omok", "15", "h8 h8"), recordOf("chess", "", "e4"), GAMES.fifteen];
  const { status, json } = quadrille(["review", "--json"], input.join("\n"));
  expect(status).toBe(2);
  expect(json()).toMatchObject([
    { code: "omok.occupied", line: 1 },
    { code: "record.unknown_game", line: 2 },
    { game: "fifteen" },
  ]);
});
