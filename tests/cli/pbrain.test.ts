import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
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

describe("Yixin-Board's extension", () => {
  /** It keeps the line open, as that program does. */
  function connect(...first: string[]) {
    const child = spawn(program("pbrain-quadrille"));
    onTestFinished(() => void child.kill());
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const send = (...commands: string[]) => child.stdin.write(`${commands.join("\n")}\n`);
    /** The lines up to the first that matches. */
    async function until(last: RegExp): Promise<string[]> {
      const { value } = await lines.next();
      expect(value).not.toMatch(/^(ERROR|UNKNOWN)/);
      return last.test(value) ? [value] : [value, ...(await until(last))];
    }
    send("start 15 15", ...first);
    return { child, send, until, last: async (wanted: RegExp) => (await until(wanted)).at(-1) };
  }
  const MOVE = /^\d+,\d+/;
  const ENDLESS = ["info timeout_turn 1000000000", "info max_node -1", "info max_depth 100"];
  const yxboard = (own: string, theirs: string) => ["yxboard", ...board(own, theirs).slice(1)];

  test("thinks until it is stopped, shows its lines meanwhile, and ends when told", async () => {
    const brain = connect(...ENDLESS, "info show_detail 1", "info thread_num 2", "yxshowinfo");
    expect(await brain.until(/HASH/)).toEqual([
      "OK",
      "MESSAGE INFO MAX_THREAD_NUM 64",
      "MESSAGE INFO MAX_HASH_SIZE 20",
    ]);
    brain.send("info hash_size 4096", ...yxboard("7,7", "7,8"), "yxnbest 3");
    await brain.until(/^MESSAGE depth 4 .* line 3 /);
    expect(await brain.last(/REALTIME/)).toMatch(/BEST \d+,\d+$/);
    brain.send("yxstop", "turn 0,0");
    await brain.until(MOVE);
    // The stop was for the earlier question alone.
    await brain.until(/^MESSAGE depth 7 /);
    brain.send("end");
    expect(await once(brain.child, "exit")).toEqual([0, null]);
  });

  test("takes rule 2 for Renju, and shows the forbidden points on Black's turn", async () => {
    const [black, white] = ["9,10 9,11 10,12 11,12", "0,0 0,2 0,4 0,6"];
    const brain = connect("info rule 2", ...yxboard(black, white), "yxshowforbid");
    expect(await brain.last(/FORBID/)).toBe("FORBID 0912.");
    brain.send(...yxboard(white, `${black} 14,0`), "yxshowforbid");
    expect(await brain.last(/FORBID/)).toBe("FORBID .");
    brain.send("info rule 0", ...yxboard(black, white), "yxshowforbid");
    expect(await brain.last(/FORBID/)).toBe("FORBID .");
  });

  test("leaves out blocked moves until they are given back", async () => {
    const ask = [...yxboard("6,7 7,7 8,7", "0,0 0,14 14,0"), "yxhashclear", "yxnbest 1"];
    const brain = connect("info max_node 3000", "yxblock", "5,7", "9,7", "done", ...ask);
    expect(await brain.last(MOVE)).not.toMatch(/^[59],7$/);
    brain.send("yxblockundo", "9,7", "done", ...ask);
    expect(await brain.last(MOVE)).toBe("9,7");
    brain.send("yxblock", "9,7", "done", "yxblockreset", ...ask);
    expect(await brain.last(MOVE)).toMatch(/^[59],7$/);
  });

  test("balances with one stone or two, where the best move would win", async () => {
    const position = yxboard("6,7 7,7 8,7", "6,9 7,10 14,0");
    const brain = connect("info max_node 20000", ...position, "yxbalanceone 0");
    expect(await brain.last(MOVE)).not.toMatch(/^[59],7$/);
    brain.send(...position, "yxbalancetwo 0");
    expect(await brain.last(MOVE)).toMatch(/^\d+,\d+ \d+,\d+$/);
  });
});
