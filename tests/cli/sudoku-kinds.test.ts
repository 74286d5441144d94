import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { quadrille } from "../support/cli.ts";
import { hasReference, reference } from "../support/paths.ts";

const sudoku = (args: string, input = "") => quadrille(["sudoku", ...args.split(" ")], input);
const empty = (size: number) => ({ size, grid: Array(size).fill(Array(size).fill({})) });

test.each([
  ["classic", 4, "easy"],
  ["classic", 16, "medium"],
  ["jigsaw", 6, "hard"],
  ["killer", 9, "hard"],
  ["kropki", 9, "expert"],
])(
  "a generated %s of size %i is solved, rated and explained as it was made",
  (kind, size, grade) => {
    const order = `generate --kind ${kind} --size ${size} --grade ${grade} --seed 1 --count 2`;
    const made = sudoku(`${order} --json`).json();
    const solutions = made.map(({ solution }) => solution);
    const objects = made.map(({ fpuzzles }) => JSON.stringify(fpuzzles)).join("\r\n");
    const links = sudoku("convert --to link", objects).stdout;
    for (const input of [objects, links, sudoku(order).stdout]) {
      expect(sudoku("solve", input).lines).toEqual(solutions);
    }
    expect(sudoku("rate --json", links).json()).toMatchObject([{ grade }, { grade }]);
    expect(
      sudoku("explain --json", links)
        .json()
        .map(({ solution }) => solution),
    ).toEqual(solutions);
    const converted = sudoku("convert --to fpuzzles --json", links).json();
    expect(converted.map(({ text }) => JSON.parse(text))).toEqual(
      made.map(({ fpuzzles }) => fpuzzles),
    );
  },
);

test("the 4x4 grids are counted", () => {
  const count = (rules: object) =>
    sudoku("count --limit 1000", JSON.stringify({ ...empty(4), ...rules })).lines;
  expect(count({})).toEqual(["288"]);
  expect(count({ "diagonal+": true, "diagonal-": true })).toEqual(["48"]);
});

test("a whole number may be written with a point", () => {
  const { lines } = sudoku("count", JSON.stringify(empty(4)).replace('"size":4', '"size":4.0'));
  expect(lines).toEqual(["288"]);
});

test("what is not offered or not supported is refused by name, and the other items go on", () => {
  expect(sudoku("generate --kind thermo --size 6")).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("thermo, arrow, kropki and antiknight in 9"),
  });
  const fog = JSON.stringify({ ...empty(4), fogofwar: ["R1C1"] });
  const { lines, stderr, status } = sudoku(
    "solve",
    `${fog}\n2x2:1_2_3_4_3_4_1_2_2_1_4_3d\n2x2:1_2_3_4_3_4_1_2_2_1_4_3_4_3_2a`,
  );
  expect(stderr).toMatch(/1: the rule 'fogofwar' is not supported/);
  expect(lines.at(-1)).toBe("1234341221434321");
  expect(status).not.toBe(0);
});

test.runIf(hasReference)("the setters' links are solved to their published solutions", () => {
  const file = readFileSync(reference("sudoku/variants/data/setters-cc-by.jsonl"), "utf8");
  const puzzles = file
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ iss_guesses }) => iss_guesses < 300);
  const links = puzzles.map(({ link }) => `https://f-puzzles.com/?load=${link}`).join("\n");
  expect(sudoku("solve", links).lines).toEqual(puzzles.map(({ solution }) => solution));
});
