import { describe, expect, test } from "vitest";
import { loadWasm } from "../support/engines.ts";

const call = await loadWasm("mines");
const base64 = (text: string) => Buffer.from(text).toString("base64");

type Hint = { kind: string; moves: string[] };

describe("the Minesweeper calls", () => {
  // Opening 0,0 shows 001../002../111../..... of this board.
  const grid = "...*.\n.....\n...*.\n*....\n";
  const { setup } = call<{ first: { setup: string } }>("mines.read", {
    bytes: base64(`# start 0,0\n${grid}`),
  }).first;

  test("following the hints wins a no-guess game, and the review finds no guess", () => {
    const undealt = "16x16/40 no-guess opening";
    const { moves } = call<Hint>("mines.hint", { setup: undealt, moves: [] });
    const game = {
      ...call<object>("mines.deal", { setup: undealt, cell: [3, 3], seed: 1 }),
      moves,
    };
    type Measures = { bbbv: number; solved: number };
    const isWon = ({ bbbv, solved }: Measures) => solved === bbbv;
    while (!isWon(call<Measures>("mines.measures", game))) {
      const hint = call<Hint>("mines.hint", game);
      expect(hint.kind).toBe("step");
      expect(hint.moves).not.toEqual([]);
      moves.push(...hint.moves);
    }
    expect(call("mines.review", game)).toMatchObject({ findings: [], complete: true });
  });

  test.each([
    ["10x10/10", "easy"],
    ["9x9/10", "easy"],
    ["16x16/40", "medium"],
    ["30x16/99", "hard"],
    ["30x20/130", "evil"],
  ])("the no-guess level %s is dealt %s", (size, logic) => {
    const setup = `${size} no-guess opening`;
    expect(call("mines.level", { setup })).toEqual({ logic });
    expect(call("mines.level", { setup: `${size} classic opening` })).toEqual({ logic: null });
    for (let seed = 0; seed < 9; seed++) {
      const dealt = call<object>("mines.deal", { setup, cell: [seed, 0], seed });
      expect(call("mines.grade", dealt)).toEqual({ logic });
    }
  });

  test("a loss is judged, and its odds are those before the last move", () => {
    const game = { setup, moves: ["o0,0", "o3,2"] };
    expect(call("mines.verdict", game)).toMatchObject({ kind: "certain", cell: [3, 2] });
    expect(call("mines.odds", game)).toEqual(call("mines.odds", { setup, moves: ["o0,0"] }));
    expect(call("mines.review", game)).toMatchObject({
      findings: [{ move: 1, kind: "needless_guess" }],
    });
  });

  test("measures count wasted clicks and time", () => {
    const game = { setup, moves: ["o0,0", "f3,0", "c2,0"], wasted: 1, elapsed: 500 };
    expect(call("mines.measures", game)).toMatchObject({ solved: 2, efficiency: 0.5, rate: 4 });
  });

  test("a board and a position are written, read again and advised on", () => {
    const write = (format: string) =>
      call<{ data: string }>("mines.write", { setup, moves: ["o0,0", "f4,3"], format });
    expect(write("grid")).toEqual({ data: base64(grid), extension: "txt" });
    const position = call<{ first: object }>("mines.read", { bytes: write("mine").data }).first;
    expect(position).toMatchObject({ mines: 3, rows: ["001..", "002..", "111..", "....F"] });
    expect(call<Hint>("mines.position_hint", { position }).moves).not.toEqual([]);
  });
});
