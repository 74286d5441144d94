import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { OMOK_NETWORK } from "../support/engines.ts";
import { hasReference, reference } from "../support/paths.ts";

const omok = (args: string, input: string | Uint8Array = "") =>
  quadrille(["omok", ...args.split(" ")], input);

function fileWith(content: string | Uint8Array): string {
  const path = join(scratchFolder(), "game");
  writeFileSync(path, content);
  return path;
}

const bytes = (text: string) => Buffer.from(text, "latin1");
const BLACK_WINS = "h8a1i8a2j8a3k8a4l8";

describe("judge", () => {
  test("reads moves however they are typed, a game a line", () => {
    const typed = "h8i9\nH8 I9\r\nh8,i9\n\n# a remark\n1. h8 i9\n1.h8 2.i9\n";
    const { json, status } = omok("judge --json", typed);
    expect(json().map((game) => game.moves)).toEqual(Array(5).fill(["h8", "i9"]));
    expect(status).toBe(0);
  });

  test("takes a file's wrapped or numbered lines for one game, and whole games for several", () => {
    const games = (text: string) => omok(`convert --to moves ${fileWith(text)}`).lines;
    expect(games("h8 i9 j10\nk11 a1\n")).toEqual(["h8i9j10k11a1"]);
    expect(games("1. h8 i9\n2. j10 k11\n1. a1 b2\n2. c3\n")).toEqual(["h8i9j10k11", "a1b2c3"]);
    expect(games("h8 i9\nh8 j9\n")).toEqual(["h8i9", "h8j9"]);
    expect(games("h8i9\na1b2\n")).toEqual(["h8i9", "a1b2"]);
  });

  test("names the winner, the side to move and what is forbidden", () => {
    const games = `${BLACK_WINS}\nf8a1g8a3h6a5h7a7\nf8a1g8a3h6a5h7a7h8\n{"black":["h8"],"white":[]}\n`;
    expect(omok("judge --rule renju", games).lines).toEqual([
      "black wins: h8 i8 j8 k8 l8",
      "open, black to move; forbidden: h8 (double-three)",
      "white wins: h8 is forbidden (double-three)",
      "open, white to move",
    ]);
  });

  test("puts --rule above a Record's own", () => {
    const moves = "f8 a1 g8 a3 h6 a5 h7 a7".split(" ");
    const record = JSON.stringify({ version: 1, game: "omok", setup: "15 freestyle", moves });
    expect(omok("judge --rule renju --json", record).json()).toMatchObject([
      { rule: "renju", forbidden: { h8: "double-three" } },
    ]);
  });

  test.each([
    ["h8i9p1", "move 3: p1 is off the 15x15 board"],
    ["h8i9h8", "move 3: h8 is already taken"],
    ["h8 i9 j", 'move 3: "j" is not a point'],
    [`${BLACK_WINS}a5`, "move 10: the game is over"],
    ['{"black":["a1","a2","a3"],"white":["b1"]}', "3 black and 1 white stones"],
    ['{"black":["a1"],"white":["a1"]}', "a1 is already taken"],
    ['{"black":["a1"', "JSON"],
    ['{"version":1,"game":"omok","setup":"15","moves":["h8"],"cursor":9}', "there are only 1"],
    ["(;SZ[15];B[hh];B[ii])", "move 2: it is white's turn"],
    [JSON.stringify({ version: 1, game: "mines", setup: "15", moves: [] }), "another game"],
    ["(;B[hh](;AB[aa];W[bb])(;W[dd]))", '"AB" changes the board'],
    ["(;SZ[27];B[hh])", "from 5x5 to 26x26"],
    [`${"(;".repeat(1100)}${")".repeat(1100)}`, "more than 1000 deep"],
  ])("refuses %.30s and answers the next", (bad, message) => {
    const { stderr, lines, status } = omok("judge", `${bad}\nh8\n`);
    expect(stderr).toContain(message);
    expect(lines[1]).toBe("open, white to move");
    expect(status).toBe(2);
  });

  test.each([
    ["(;SZ[15];B[hh];W[ig];B[j", "move 3"],
    ["Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,", "move 3"],
    [bytes(`\xFFRenLib\xFF\x03\x04${"\xFF".repeat(10)}\x78\x00\x69\x08cut`), "move 2"],
  ])("says where a record breaks off", (record, place) => {
    expect(omok("judge", record).stderr).toContain(`${place}: the record breaks off`);
  });
});

describe("convert", () => {
  test("keeps variations, comments and unknown properties in SGF", () => {
    const tree = "DT[2024]C[a \\] b];B[hh]\n(;W[ig]C[главная];B[gg])\n(;W[gi]))";
    const header = "(;GM[4]FF[4]CA[UTF-8]SZ[19]RU[renju]PB[흑]";
    expect(omok("convert --to sgf", header + tree).stdout).toBe(`${header}${tree}\n`);
  });

  test("closes each variation where it ends, however they nest", () => {
    const tree = ";B[hh]\n(;W[aa]\n(;B[bb]\n(;W[cc])\n(;W[dd]))\n(;B[ee];W[ff]))\n(;W[gg]))";
    expect(omok("convert --to sgf", `(${tree}`).stdout).toContain(tree);
  });

  test("reads a rectangle of stones from either corner", () => {
    for (const corners of ["aa:ba", "ba:aa"]) {
      expect(omok("convert --to sgf", `(;AB[${corners}]PL[W])`).stdout).toContain("AB[aa][ba]");
    }
  });

  test.each([
    ["EUC-KR", "\xC8\xE6\xB5\xB9", "흑돌"],
    ["windows-1251", "\xC8\xE2\xE0\xED", "Иван"],
    ["Shift_JIS", "\x95\x5C", "表"],
  ])("decodes an SGF that declares %s", (charset, raw, name) => {
    const sgf = bytes(`(;CA[${charset}]PB[${raw}];B[hh])`);
    expect(omok("convert --to sgf", sgf).stdout).toContain(`PB[${name}]`);
  });

  test("asks for a code page that the file does not declare", () => {
    const sgf = bytes("(;PB[\xC8\xE2\xE0\xED];B[hh])");
    expect(omok("convert --to sgf", sgf).stderr).toContain("--encoding");
    expect(omok("convert --to sgf --encoding CP1251", sgf).stdout).toContain("PB[Иван]");
    expect(omok("judge", sgf).status).toBe(0);
  });

  test("counts .psq from the top left", () => {
    expect(omok("convert --to psq --size 20", "a20t1").lines).toEqual([
      "Piskvorky 20x20, 0:0, 0",
      "1,1,0",
      "20,20,0",
      "-1",
    ]);
  });
});

describe("analyze", () => {
  test("claims a win only when there is one, and has an answer for a finished game", () => {
    const answers = omok("analyze --nodes 5000 --json", `h8a1i8a2j8o15\nh8i9\n${BLACK_WINS}\n`);
    expect(answers.json().map((answer) => answer.forced_win)).toEqual([true, false, false]);
    expect(answers.json()[2].best).toBeNull();
  });

  test("gives the same lines on any number of threads", () => {
    const run = (threads: number) =>
      omok(`analyze --nodes 8000 --lines 3 --threads ${threads}`, "h8i9\nh8h9i7\nc3d4\n").stdout;
    expect(run(3)).toBe(run(1));
    expect(run(1).split(";")).toHaveLength(7);
  });
});

describe.skipIf(!hasReference)("reference data", () => {
  const data = (name: string) => reference("omok/data", name);
  const linesOf = (path: string) => readFileSync(path, "utf8").trim().split("\n");

  test("forbidden points are equal on every position", () => {
    const path = data("renju-forbidden.jsonl");
    const judged = omok(`judge --rule renju --json ${path}`).json();
    expect(judged.map((answer) => answer.forbidden)).toEqual(
      linesOf(path).map((line) => JSON.parse(line).forbidden),
    );
  });

  test("every forced win is proven, by a line that the judge confirms", () => {
    const path = data("forced-wins.jsonl");
    const positions = linesOf(path).map((line) => JSON.parse(line));
    const answers = omok(`analyze --nodes 60000 --json ${path}`).json();
    expect(answers.filter((answer) => answer.forced_win)).toHaveLength(positions.length);

    const games = positions.map(({ black, white }, i) =>
      JSON.stringify({ black, white, moves: answers[i].line }),
    );
    const judged = omok("judge --json", games.join("\n")).json();
    expect(judged.map((game) => game.result)).toEqual(positions.map((each) => each.to_move));
  });

  test("every sample gives its size and main line, also after conversion", () => {
    for (const row of linesOf(reference("omok/samples/expected.tsv")).slice(1)) {
      const [name = "", size, mainLine] = row.split("\t");
      const path = reference("omok/samples", name);
      for (const format of ["sgf", "psq"]) {
        const [game] = omok("judge --json", omok(`convert --to ${format} ${path}`).stdout).json();
        expect([name, game.size, game.moves.join("")]).toEqual([name, Number(size), mainLine]);
      }
    }
  });
});

test("a network that cannot be used is reported, and the analysis goes on without it", () => {
  const analyze = (network: string) =>
    quadrille(["omok", "analyze", "--nodes", "5000"], "h8i9\nh8h9", {
      QUADRILLE_OMOK_NETWORK: network,
    });
  const damaged = join(scratchFolder(), "damaged.network");
  writeFileSync(damaged, readFileSync(OMOK_NETWORK).subarray(0, 1000));

  const without = analyze("none");
  expect(analyze(damaged)).toMatchObject({
    status: 0,
    stdout: without.stdout,
    stderr: `${damaged}: the network's file is damaged; going on without a network\n`,
  });
  expect(analyze(OMOK_NETWORK).stdout).toBe(analyze("").stdout);
  expect(analyze("").stdout).not.toBe(without.stdout);
});

test("more threads search more nodes of one position, and prove the same win", () => {
  const analyze = (threads: string, moves: string) =>
    quadrille(
      ["omok", "analyze", "--json", "--nodes", "200000", "--search-threads", threads],
      moves,
    ).json()[0];
  expect(analyze("3", "h8h7i7g9").nodes).toBeGreaterThan(analyze("1", "h8h7i7g9").nodes);
  expect(analyze("3", "h8a1i8a3j7a5j6o1")).toMatchObject({ forced_win: true });
});
