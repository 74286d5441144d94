import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { program } from "../support/paths.ts";

const MIB = 1 << 20;

// The sanitizers map terabytes, and are many times slower.
const CAPS =
  process.env.QUADRILLE_PRESET === "sanitize" ? ["--cpu=100"] : [`--data=${512 * MIB}`, "--cpu=10"];

/** Runs a program that is killed if it takes more memory or processor time than any input needs. */
function capped(name: string, args: string[], input: string | Uint8Array) {
  const file = join(scratchFolder(), "input");
  writeFileSync(file, input);
  return spawnSync(
    "prlimit",
    [...CAPS, "sh", "-c", 'exec "$@" < "$0"', file, program(name), ...args],
    {
      encoding: "utf8",
      maxBuffer: 64 * MIB,
    },
  );
}

const run = (command: string, input: string | Uint8Array = "") =>
  capped("quadrille", [...command.split(" "), "--threads", "1"], input);

function expectRefusal(command: string, input: string | Uint8Array, limit: string) {
  const { status, stdout, stderr } = run(command, input);
  expect(stderr).toContain(limit);
  expect(status).toBe(2);
  return stdout;
}

function expectAnswer(command: string, input: string | Uint8Array, answer: string) {
  const { status, stdout, stderr } = run(command, input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain(answer);
}

const record = (game: string, setup: string, fields = {}) =>
  JSON.stringify({ version: 1, game, setup, moves: [], ...fields });

describe("a minefield", () => {
  const SIDES = "2 to 256 cells each way";
  const generate = (width: number, height: number, mines: number) =>
    `mines generate --json --width ${width} --height ${height} --mines ${mines}`;
  const grid = (width: number, height: number) => `${"*".padEnd(width, ".")}\n`.repeat(height);

  test.each([
    [2, 2, 1],
    [2, 2, 3],
    [256, 256, 65_535],
  ])("may be %ix%i with %i mines", (width, height, mines) => {
    expectAnswer(generate(width, height, mines), "", `"mines":${mines},`);
    expectAnswer("replay", record("mines", `${width}x${height}/${mines} classic safe`), "playing");
  });

  test.each([
    [257, 2, 1, SIDES],
    [2, 257, 1, SIDES],
    [1, 9, 1, SIDES],
    [65_536, 65_536, 1, SIDES],
    [256, 256, 0, "1 to 65535 mines"],
    [256, 256, 65_536, "1 to 65535 mines"],
  ])("may not be %ix%i with %i mines", (width, height, mines, limit) => {
    expectRefusal(generate(width, height, mines), "", limit);
    expectRefusal("replay", record("mines", `${width}x${height}/${mines} classic safe`), limit);
  });

  test("has the same limits in a file", () => {
    expectAnswer("mines stats", grid(256, 256), "256x256, mines 256");
    expectRefusal("mines stats", grid(257, 2), SIDES);
    expectRefusal("mines stats", grid(2, 257), SIDES);
    expectRefusal("mines analyze", "257x2x1\nHH\n", SIDES);
    expectRefusal("mines analyze", '{"mines":4,"rows":["..",".."]}', "1 to 3 mines");
  });
});

describe("a sliding puzzle", () => {
  const goal = (width: number, height: number) =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => (row * width + col + 1) % (width * height)).join(
        " ",
      ),
    ).join("/");

  test.each([2, 20])("may have a side of %i", (side) => {
    expectAnswer(`fifteen scramble --size ${side}x${side}`, "", "/");
    expectAnswer("fifteen solve", goal(side, side), "already solved");
  });

  test.each([
    [21, 20],
    [20, 21],
    [1, 4],
  ])("may not be %ix%i", (width, height) => {
    expectRefusal(`fifteen scramble --size ${width}x${height}`, "", "20x20");
    expectRefusal("fifteen solve", goal(width, height), "20x20");
    expectRefusal("fifteen solve", goal(width, height).replaceAll("/", "\n"), "20x20");
    expectRefusal("replay", record("fifteen", goal(width, height)), "20x20");
  });
});

describe("an Omok board", () => {
  const files = (side: number) => [
    `(;SZ[${side}];B[aa])`,
    `Piskvorky ${side}x${side}, 0:0, 0\n1,1,0\n`,
    `{"size":${side},"moves":["a1"]}`,
    record("omok", `${side} renju`),
  ];
  const start = (side: number) => capped("pbrain-quadrille", [], `START ${side}\n`).stdout;

  test.each([5, 26])("may have a side of %i", (side) => {
    expectAnswer(`omok judge --json --size ${side}`, "a1", `"size":${side},`);
    for (const file of files(side)) expectAnswer("omok judge --json", file, `"size":${side},`);
    expect(start(side)).toBe("OK\n");
  });

  test.each([4, 27])("may not have a side of %i", (side) => {
    expectRefusal(`omok judge --size ${side}`, "a1", "5 to 26");
    for (const file of files(side)) expectRefusal("omok judge", file, "26");
    expect(start(side)).toMatch(/^ERROR .*5 to 26/);
  });
});

const PUZZLE = "23...615489....23....2..8963..96....96.542.78.4237.961.89.15.236..42378.....89..5";
const READERS = [
  ["sudoku solve", PUZZLE, "237896154"],
  ["mines stats", '{"rows":["*.",".."]}', "2x2, mines 1"],
  ["fifteen solve", "1 2/0 3", "L (1 move"],
  ["omok judge", "h8i9", "black to move"],
  ["replay", record("omok", "15"), "omok: playing"],
];

describe("16 MiB", () => {
  const LIMIT = "limit of 16 MiB";

  test.each(READERS)("is the longest line of %s, which then reads on", (command, item, answer) => {
    const output = expectRefusal(
      command,
      `${item}\n${item.padEnd(16 * MIB + 1)}\n${item}\n`,
      LIMIT,
    );
    expect(output.split("\n").map((line) => line.includes(answer))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test.each(READERS)("is no limit to a whole batch of %s", (command, item, answer) => {
    expectAnswer(command, `${item}\n${`${" ".repeat(1023)}\n`.repeat(17 * 1024)}${item}\n`, answer);
  });

  test("may be filled by a line", () => {
    expectAnswer("replay", `${record("omok", "15").padEnd(16 * MIB)}\r\n`, "omok: playing");
  });

  const padding = `${"x".repeat(1023)}\n`.repeat(16 * 1024);
  test.each([
    ["a Record", "replay", `{\n${padding}}\n`],
    ["an SGF game", "omok judge", `(;C[${padding}])`],
    ["a Piskvork game", "omok judge", `Piskvorky 15x15\n${padding}`],
    ["a RenLib file", "omok judge", Buffer.from(`\xFFRenLib\xFF${padding}`, "latin1")],
    ["an XML tag", "sudoku solve", `<opensudoku><game data="${padding}"/></opensudoku>`],
    ["a RAWVF replay", "mines stats", `RawVF_Version: Rev5\nEvents:\n${padding}${padding}`],
    ["a binary replay", "mines stats", `*rmv\0\x01${padding}`],
  ])("is the most for %s of many lines", (_what, command, input) => {
    expectRefusal(command, input, LIMIT);
  });

  test("is the longest line of the protocol, and the largest picture", () => {
    const long = "x".repeat(16 * MIB + 1);
    expect(capped("pbrain-quadrille", [], `${long}\nSTART 15\n`).stdout).toMatch(
      /^ERROR .*16 MiB\nOK\n$/,
    );
    const page = capped("quadrille", ["fifteen", "export", "--picture", "-"], long);
    expect(page).toMatchObject({ status: 2, stderr: expect.stringContaining(LIMIT) });
  });
});

describe("nesting", () => {
  test.each([
    ["replay", record("omok", "15"), "omok: playing"],
    ["mines stats", '{"rows":["*.",".."]}', "2x2"],
    ["omok judge", '{"moves":["h8"]}', "white to move"],
  ])("in the JSON of %s ends at 64 levels", (command, item, answer) => {
    const nested = (levels: number) =>
      `${item.slice(0, -1)},"x":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
    expectAnswer(command, nested(64), answer);
    for (const levels of [65, MIB]) expectRefusal(command, nested(levels), "limit of 64 levels");
  });

  test("in XML ends at 64 levels", () => {
    const nested = (levels: number) =>
      `<opensudoku>${"<a>".repeat(levels - 2)}<game data="${PUZZLE}"/>${"</a>".repeat(levels - 2)}</opensudoku>`;
    expectAnswer("sudoku solve", nested(64), "237896154");
    for (const levels of [65, MIB]) {
      expectRefusal("sudoku solve", nested(levels), "limit of 64 levels");
    }
  });

  test("of SGF variations ends at 1,000", () => {
    const nested = (levels: number) => `(;B[hh]${"(;".repeat(levels)}${")".repeat(levels)})`;
    expectAnswer("omok judge", nested(1000), "white to move");
    for (const levels of [1001, MIB]) expectRefusal("omok judge", nested(levels), "1000 deep");
  });
});

// Work that grew with the square of these inputs would run into the cap.
describe("a long item costs no more than its length", () => {
  test("in the fields of a JSON object, which end at 1,000", () => {
    const wide = (count: number) =>
      record("omok", "15", Object.fromEntries(Array.from({ length: count - 4 }, (_, i) => [i, 0])));
    expectAnswer("replay", wide(1000), "omok: playing");
    for (const count of [1001, 500_000])
      expectRefusal("replay", wide(count), "limit of 1000 fields");
  });

  test("in the variations of an SGF node with many properties", () => {
    const tree = `(;${"X[]".repeat(200_000)}B[hh]${"(;)".repeat(200_000)})`;
    expectAnswer("omok judge", tree, "white to move");
  });

  test("in the lines under a long Piskvork header", () => {
    const game = `Piskvorky 15x15${" ".repeat(4 * MIB)}\n8,8,0\n${"\n".repeat(MIB)}`;
    expectAnswer("omok judge", game, "white to move");
  });

  test("in the blank lines above a minefield", () => {
    expectAnswer("mines stats", `${`${" ".repeat(1023)}\n`.repeat(17 * 1024)}*.\n..\n`, "2x2");
  });
});

/** As many of `unit` as nearly fill the 16 MiB of one item. */
const filled = (unit: string) => unit.repeat(Math.floor((16 * MIB - 100) / unit.length));

describe("a Record", () => {
  const flags = (count: number) =>
    record("mines", "256x256/1 classic safe", {
      moves: Array(count).fill("f0,0"),
      times: Array(count).fill(0),
    });

  test("may have a million moves on the largest board", () => {
    expectAnswer("replay", flags(1_000_000), "playing after 1000000 moves");
    expectRefusal("replay", flags(1_000_001), "limit of 1000000 moves");
  });
});

describe("JSON", () => {
  const withExtra = (text: string) => `${record("omok", "15").slice(0, -1)},"x":${text}}`;

  test("ends at 2,500,000 values", () => {
    const values = (count: number) => withExtra(`[${'"",'.repeat(count - 7)}""]`);
    expectAnswer("replay", values(2_500_000), "omok: playing");
    for (const count of [2_500_001, 5_000_000]) {
      expectRefusal("replay", values(count), "limit of 2500000 values");
    }
  });

  test("is not copied again for each object around it", () => {
    const fields = Array.from({ length: 999 }, (_, i) => `"${i}":0`).join();
    const text = `${'{"x":'.repeat(60)}[${'"",'.repeat(1_000_000)}0]${`,${fields}}`.repeat(60)}`;
    expectAnswer("replay", withExtra(text), "omok: playing");
  });
});

describe("one line", () => {
  test.each([
    ["JSON objects", (count: number) => `[${'{"moves":[]},'.repeat(count - 1)}{"moves":[]}]`],
    ["SGF games", (count: number) => "(;)".repeat(count)],
  ])("may hold 250,000 %s", (_what, line) => {
    const input = `${line(1_000_000)}\nh8\n`;
    const answers = expectRefusal("omok convert --to moves", input, "limit of 250000 items");
    expect(answers.split("\n").slice(249_999)).toEqual([
      "",
      expect.stringContaining("error"),
      "h8",
      "",
    ]);
  });
});

describe("an Omok file that fills its 16 MiB", () => {
  const library = (nodes: string) =>
    Buffer.from(`\xFFRenLib\xFF\x03\x04${"\xFF".repeat(10)}\x78\xC0${nodes}\x11\x40`, "latin1");

  test.each([
    ["RenLib nodes", () => library(filled("\x11\xC0"))],
    ["RenLib comments", () => library(filled("\x11\xC8a\0"))],
    ["SGF variations", () => `(;B[hh]${filled("(;)")})`],
    ["SGF nodes", () => `(;B[hh]${filled(";X[]")})`],
    ["SGF values", () => `(;B[hh]X${filled("[]")})`],
    ["a Piskvork trailer", () => `Piskvorky 15x15\n8,8,0\n${filled("x\n")}`],
  ])("with %s is read", (_what, file) => {
    expectAnswer("omok judge", file(), "white to move");
  });

  test("with rectangles of stones is refused", () => {
    expectRefusal("omok judge", `(;SZ[26]${filled("AB[aa:zz]")})`, "already taken");
  });

  test("with RenLib variations within each other is refused", () => {
    expectRefusal("omok judge", library(filled("\x11\x80")), "1000 deep");
  });
});

describe.skipIf(process.env.QUADRILLE_PRESET === "sanitize")("more threads than can start", () => {
  const args = "fifteen scramble --count 3000 --seed 5 --threads".split(" ");
  const within = (limits: string[], threads: string) =>
    spawnSync("prlimit", [...limits, program("quadrille"), ...args, threads], { encoding: "utf8" });

  test.each([
    ["a few", [`--data=${512 * MIB}`]],
    // A thread's stack is as large as this limit on the first one's.
    ["none", [`--data=${512 * MIB}`, `--stack=${1024 * MIB}`]],
  ])("are lowered where there is memory for %s", (_, limits) => {
    const { status, stdout, stderr } = within(limits, "1024");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toBe(within(limits, "1").stdout);
  });
});
