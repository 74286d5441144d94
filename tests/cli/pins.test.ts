// What a seed or a node limit gives. Players share seeds, and a node count changes with any change
// to its search, so a refactoring keeps all of these. After a change that is meant to alter one,
// run Vitest with --update and say so in the commit.

import { expect, test } from "vitest";
import { quadrille } from "../support/cli.ts";

function run(command: string, input = "", env = {}) {
  const result = quadrille(command.split(" "), input, env);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

/** Only these fields of each line, since an answer may gain others. */
const fields = (command: string, input: string, names: string[], env = {}) =>
  run(`${command} --json`, input, env)
    .json()
    .map((answer) => names.map((name) => JSON.stringify(answer[name])).join(" "));

test.each([
  "sudoku generate --grade easy --count 3 --seed 1",
  "sudoku generate --grade medium --symmetry mirror --count 3 --seed 2",
  "sudoku generate --grade hard --symmetry diagonal --count 3 --seed 3",
  "sudoku generate --grade expert --count 2 --seed 4",
  "sudoku generate --grade master --symmetry rotational --count 2 --seed 5",
  "sudoku generate --technique x_wing --seed 6",
  "fifteen scramble --count 3 --seed 1",
  "fifteen scramble --size 7x3 --seed 2",
  "fifteen scramble --size 3x3 --distance 14 --count 3 --seed 3",
  "fifteen scramble --distance 40 --count 7 --seed 1",
  "fifteen scramble --size 5x5 --distance 40 --count 3 --seed 1",
  "omok bench --depth 10",
  "omok bench --depth 10 --network",
])("%s", (command) => {
  expect(run(command).lines).toMatchSnapshot();
});

test.each([
  "mines generate --width 9 --height 9 --mines 10 --count 2 --seed 1",
  "mines generate --no-guess --seed 2",
  "mines generate --width 16 --height 16 --mines 90 --no-guess --start 0,0 --seed 3",
])("%s", (command) => {
  expect(fields(command, "", ["start", "bbbv", "rows"])).toMatchSnapshot();
});

test.each([
  "mines autoplay --games 60 --seed 1",
  "mines autoplay --preset intermediate --first-click modern --games 100 --seed 2",
])("%s", (command) => {
  expect(fields(command, "", ["wins", "guesses"])).toMatchSnapshot();
});

test("sudoku rate", () => {
  const puzzles = run("sudoku generate --grade master --count 4 --seed 1").stdout;
  expect(fields("sudoku rate", puzzles, ["rating", "hardest"])).toMatchSnapshot();
});

test("fifteen solve", () => {
  const boards = run("fifteen scramble --size 4x3 --count 3 --seed 1").stdout;
  expect(fields("fifteen solve", boards, ["moves"])).toMatchSnapshot();
});

test.each(["freestyle", "renju"])("omok analyze --rule %s", (rule) => {
  const command = `omok analyze --rule ${rule} --nodes 20000`;
  const games = "h8i9h9h10\nh8h7i7g9k8j9\nh8a1i8a3j7a5j6o1\n";
  const names = ["score", "depth", "nodes", "forced_win", "line"];
  expect(fields(command, games, names, { QUADRILLE_OMOK_NETWORK: "none" })).toMatchSnapshot();
});
