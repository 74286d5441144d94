import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";

function read(command: string, content: string | Uint8Array) {
  const file = join(scratchFolder(), "saved");
  writeFileSync(file, content);
  const { status, lines, stderr } = quadrille([...command.split(" "), file]);
  return { status, lines, stderr: stderr.replaceAll(file, "") };
}

const PUZZLE = "23...615489....23....2..8963..96....96.542.78.4237.961.89.15.236..42378.....89..5";
const RECORD = { version: 1, game: "omok", setup: "15", players: ["{:", "B"], moves: ["h8"] };
const FIELD = "3x2, mines 1, 3BV 2, openings 1, islands 1";

const TEXTS = [
  ["sudoku convert --to line", PUZZLE, PUZZLE],
  ["mines stats", "*,.,.\n.,.,.", FIELD],
  ["fifteen solve", "1,2\n0,3", "L (1 move, optimal)"],
  ["omok convert --to moves", "h8,i9,j10", "h8i9j10"],
];
const OBJECTS: [string, object, string][] = [
  ["replay", RECORD, "omok: playing after 1 move"],
  ["mines stats", { rows: ["*..", "..."] }, FIELD],
  ["omok convert --to moves", RECORD, "h8"],
];

describe.each([
  ...TEXTS,
  ...OBJECTS.map(([command, item, answer]) => [command, JSON.stringify(item), answer]),
])("%s reads %.12s", (command, text, answer) => {
  test.each([
    ["as Notepad's Unicode", Buffer.from(`\uFEFF${text}\n`.replaceAll("\n", "\r\n"), "utf16le")],
    ["in a Markdown fence", `\`\`\`text\n${text}\n\`\`\`\n`],
    ["under comments", `# Monday\n// and Tuesday\n${text}\n`],
    ["under Excel's note of the separator", `sep=,\r\n${text}\r\n`],
    ["with the end mark of DOS", `${text}\r\n\x1A`],
  ])("%s", (_how, file) => {
    expect(read(command, file)).toEqual({ status: 0, lines: [answer], stderr: "" });
  });
});

test.each(TEXTS)("%s passes over a title, unless nothing follows it", (command, text, answer) => {
  const title = "Club evening,,\n";
  expect(read(command, `${title}${text}\n`)).toEqual({ status: 0, lines: [answer], stderr: "" });
  expect(read(command, title)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^:1: /) });
});

test("a mistyped first game is no title", () => {
  expect(read("omok convert --to moves", "hh i9\nh8\n").lines).toEqual([
    expect.stringContaining('"hh" is not a point'),
    "h8",
  ]);
});

describe.each(OBJECTS)("%s reads JSON", (command, item, answer) => {
  const line = JSON.stringify(item);
  const spread = JSON.stringify(item, null, 2);

  test.each([
    ["as a list on one line", JSON.stringify([item, item])],
    ["as a list that is spread out", JSON.stringify([item, item], null, 4)],
    ["as a list of an object a line", `[\n${line},\n${line}\n]\n`],
    ["as lines that were cut from a list", `${line},\n${line},\n`],
    ["as objects that are spread out", `${spread}\n${spread}\n`],
  ])("%s", (_how, file) => {
    expect(read(command, file)).toEqual({ status: 0, lines: [answer, answer], stderr: "" });
  });

  test("and says when a list is cut off", () => {
    expect(read(command, `[\n${line},\n`).lines).toEqual([answer, "error: the JSON is cut off"]);
  });

  test("and names the line of a fault in a list", () => {
    const { lines, stderr } = read(command, `[\n  {\n    "a": oops\n  },\n  ${line}\n]\n`);
    expect(stderr).toBe(":3: not valid JSON at column 10\n");
    expect(lines[1]).toBe(answer);
  });
});

test("a refusal quotes no line end and no terminal escape", () => {
  const { lines } = read("replay", JSON.stringify({ ...RECORD, game: "a\n\x1B[2Jb" }));
  expect(lines).toEqual(["error: the record is of another game, 'a ?[2Jb'"]);
});
