import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { program } from "../support/paths.ts";

/** The replies to a manager's lines, without messages for the user. */
function converse(...lines: string[]): string[] {
  const input = ["INFO max_node 3000", ...lines, "END", "ABOUT"].join("\r\n");
  const { stdout, status } = spawnSync(program("pbrain-quadrille"), { input, encoding: "utf8" });
  expect(status).toBe(0);
  return stdout.split("\n").filter((line) => line !== "" && !line.startsWith("MESSAGE"));
}

const aMove = expect.stringMatching(/^\d+,\d+$/);
const anError = expect.stringMatching(/^ERROR \S/);
const stones = (field: number, points: string) => points.split(" ").map((at) => `${at},${field}`);
const board = (own: string, theirs: string) => [
  "BOARD",
  ...stones(1, own),
  ...stones(2, theirs),
  "DONE",
];

test("plays, takes back and starts again", () => {
  expect(
    converse(
      "ABOUT",
      "START 20",
      "BEGIN",
      "TURN 0,0",
      "TAKEBACK 0,0",
      "PLAY 0,0",
      "RESTART",
      "begin",
    ),
  ).toEqual([
    expect.stringContaining('name="Quadrille"'),
    "OK",
    "10,10",
    aMove,
    "OK",
    "0,0",
    "OK",
    "10,10",
  ]);
});

test("lives on after unknown and bad commands", () => {
  const bad = ["TURN 1,1", "START 4", "START x", "RECTSTART 9"];
  const badMoves = ["TURN 15,0", "TURN 1", "TAKEBACK 3,3"];
  expect(converse("HELLO", ...bad, "START 15", ...badMoves, "TURN 7,7", "TURN 7,7")).toEqual([
    expect.stringMatching(/^UNKNOWN /),
    ...bad.map(() => anError),
    "OK",
    ...badMoves.map(() => anError),
    aMove,
    anError,
  ]);
});

test("answers a bad BOARD once, and a bad INFO only when asked to move", () => {
  const replies = converse(
    ...["START 15", "BOARD", "1,1,1", "1,1,2", "2,2,9", "DONE"],
    ...["INFO colour blue", "INFO rule 16", "BEGIN", "INFO rule 0", "BEGIN"],
  );
  expect(replies).toEqual(["OK", "ERROR move 2: 1,1 is already taken", anError, "7,7"]);
});

test("follows the rule that INFO names", () => {
  const sixOrBlock = board("1,1 2,1 3,1 5,1 6,1 9,5", "10,5 11,5 12,5 13,5 0,14 14,14");
  const reply = (rule: number) => converse("START 15", `INFO rule ${rule}`, ...sixOrBlock)[1];
  expect([0, 1, 4, 8].map(reply)).toEqual(["4,1", "14,5", "14,5", "4,1"]);
});

test("knows its color in Renju from the counts of stones", () => {
  const six = "1,1 2,1 3,1 5,1 6,1";
  const reply = (theirs: string) => converse("START 15", "INFO rule 4", ...board(six, theirs))[1];
  expect(reply("0,14 2,14 4,14 6,14 8,14 10,14")).toBe("4,1");
  expect(reply("0,14 2,14 4,14 6,14 8,14")).not.toBe("4,1");
});

test("plays on a rectangle, around blocked points, and at once", () => {
  const four = ["BOARD", ...stones(1, "21,2 22,2 23,2 24,2"), "20,2,3", "DONE"];
  expect(converse("RECTSTART 26,5", "INFO timeout_turn 0", ...four, "TURN 0,0")).toEqual([
    "OK",
    "25,2",
    aMove,
  ]);
});

test("opens with Swap2, and takes the side that is ahead", () => {
  const swap2 = (points: string) =>
    converse("START 15", "INFO timeout_turn 100", "SWAP2BOARD", ...points.split(" "), "DONE")[1];
  expect(swap2("")).toMatch(/^\d+,\d+ \d+,\d+ \d+,\d+$/);
  expect(swap2("7,7 0,0 8,7")).toBe("SWAP");
  expect(swap2("0,0 7,7 14,14 8,7 0,14")).toEqual(aMove);
  expect(swap2("7,7")).toEqual(anError);
});
