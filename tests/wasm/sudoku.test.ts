import { expect, test } from "vitest";
import { askNative, loadWasm } from "../support/engines.ts";

const setup = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const fill =
  "fill=534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const call = await loadWasm("sudoku");

type Reading = { puzzles: { line: number; setup: string; move: string }[]; errors: unknown[] };

test("Solve fills the grid, or says whose fault it is that it cannot", () => {
  const solve = (...moves: string[]) => call("sudoku.solve", { setup, moves });
  expect(solve("r1c3=4")).toEqual({ kind: "fill", move: fill });
  expect(solve(fill)).toEqual({ kind: "solved" });

  const blamed = { kind: "wrong_entries", cells: ["r1c3"], move: fill };
  expect(solve("r1c3=1", "r1c4=6")).toEqual(blamed);
  expect(solve(fill.replace("534", "531"))).toEqual(blamed);

  expect(call("sudoku.solve", { setup: setup.replace("53", "55"), moves: [] })).toEqual({
    kind: "no_solution",
    cells: ["r1c1", "r1c2"],
  });
});

test("check picks the same one of several solutions as the native engine", () => {
  const requests = [0, 10, 30].map((kept) => ({
    call: "sudoku.check",
    params: { setup: setup.slice(0, kept).padEnd(81, ".") },
  }));
  const answers = requests.map((request) => call(request.call, request.params));
  for (const answer of answers) expect(answer).toMatchObject({ status: "multiple" });
  expect(answers.map((ok) => ({ ok }))).toEqual(askNative(requests));
});

test("a game in progress survives being written and read", () => {
  const games = [{ setup, moves: ["r1c3=4", "r1c4+26"] }];
  const { text } = call<{ text: string }>("sudoku.write", { format: "opensudoku2", games });
  expect(call<Reading>("sudoku.read", { text }).puzzles).toMatchObject([
    { setup, move: `fill=534${setup.slice(3)};r1c4+26` },
  ]);
});

test("a file is read in pieces, with its bad lines", () => {
  const text = `${setup}\r\n123\r\n${setup}`;
  expect(call("sudoku.read", { text: text.slice(0, 100), more: true })).toMatchObject({
    puzzles: [{ line: 1, setup, move: null }],
    errors: [{ line: 2, code: "sudoku.wrong_length" }],
  });
  expect(call("sudoku.read", { text: text.slice(100), continues: true })).toMatchObject({
    puzzles: [{ line: 3, setup }],
    errors: [],
  });
});

test.each(["<opensudoku><game", "<opensudoku><game data=/></opensudoku>"])(
  "damaged XML is an error and not a crash: %s",
  (text) => {
    expect(call("sudoku.read", { text })).toMatchObject({ errors: [{ code: "sudoku.bad_xml" }] });
  },
);
