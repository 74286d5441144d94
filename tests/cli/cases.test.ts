// Files as players, their programs and papers write them. Each fixture stands for its kind.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { root } from "../support/paths.ts";

const folder = join(root, "tests/fixtures/cases");
const fixture = (name: string) => readFileSync(join(folder, name));
const bytes = (text: string) => Buffer.from(text, "latin1");
const like = (part: string) => expect.stringContaining(part);

function run(command: string, content: string | Uint8Array) {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, content);
  return quadrille([...command.split(" "), file]);
}

function expectLines(command: string, content: string | Uint8Array, ...lines: unknown[]) {
  expect(run(command, content).lines).toEqual(lines);
}

const A = "...2.........63.91.7....68...67..14.1.....93853.4........326.7.........6...19.4..";
const B = "85........6...........1..29..7..19..3....75....8.2.7.3...9....7....65.......4.65.";
const C = "...4.......98......2...5.34.....3.......6....6.....2.1.9....7.2..824..5.46.5...9.";
const A_SOLVED =
  "698217354452863791371945682286739145147652938539481267814326579923574816765198423";
const B_SOLVED =
  "852479361961238475734516829427351986316897542598624713645982137183765294279143658";

const LINE = "sudoku convert --to line";
const MOVES = "omok convert --to moves";
const SLIDE = "fifteen solve --time-ms 60000";
const slides = (count: number) => like(`(${count} moves, optimal)`);
const unknown = (...parts: string[]) =>
  expect.stringMatching(
    new RegExp(`^error: this is no format that we read[ -~]*${parts.join("[ -~]*")}[ -~]*$`),
  );

const CASES: [string, string, ...unknown[]][] = [
  ["csv-comma-name.csv", SLIDE, slides(9)],
  ["digit-string.txt", SLIDE, slides(9)],
  ["evf-reflag.evf", "mines stats", like("; won at")],
  ["gap-first.txt", `${SLIDE} --goal gap-first`, slides(14), slides(18)],
  ["hsol.hsol", "sudoku solve", unknown("ZIP", "OpenSudoku")],
  ["json-matrix.json", LINE, C],
  ["json-nested.json", LINE, A, B],
  ["json-one-line.json", LINE, A, B, C],
  ["lib-last-sibling.lib", MOVES, "h8i9j8"],
  ["lib-old-comment.lib", MOVES, "h8i8h9g9i7"],
  ["mines-size-line.txt", "mines stats", like("5x3, mines 1,")],
  ["numbered-list.txt", SLIDE, slides(11), slides(13)],
  ["opensudoku3.opensudoku", LINE, A],
  ["playok.txt", "omok judge", "black wins: h8 i8 j8 k8 l8"],
  ["psq-league.psq", "omok judge", like("white wins: b2")],
  ["rawvf-no-events-line.rawvf", "mines stats", like("; won at")],
  ["result-word.txt", MOVES, "h8i9j8g8"],
  ["rif.rif", MOVES, "h8i9j8g8i7"],
  ["sgf-rule-name.sgf", "omok judge", "white wins: h8 is forbidden (double-three)"],
  ["sgf-variation-setup.sgf", MOVES, "h8i9j8"],
  ["size-line.txt", SLIDE, slides(9)],
  ["ss-saved.ss", "sudoku solve", A_SOLVED],
  ["sudokuwiki.txt", LINE, A],
  ["sukaku-line.txt", "sudoku solve", B_SOLVED],
  ["sukaku-rows.txt", "sudoku solve", A_SOLVED],
  ["two-grids.txt", "mines stats", like("4x4, mines 1,"), like("4x4, mines 2,")],
  ["unread.pos", MOVES, unknown("SGF")],
  ["wrong-entry.txt", "sudoku explain", like("error: the entry 3 at r1c1 is wrong")],
];

test.each(CASES)("%s by %s", (name, command, ...lines) => {
  expectLines(command, fixture(name), ...lines);
});

test("no case goes unread", () => {
  expect(readdirSync(folder).sort()).toEqual(CASES.map(([name]) => name));
});

describe("a Sudoku", () => {
  const rows = (puzzle: string) => puzzle.match(/.{9}/g) ?? [];
  const matrix = (puzzle: string, blank: unknown = 0) =>
    rows(puzzle).map((row) => Array.from(row, (cell) => (cell === "." ? blank : Number(cell))));

  test.each([
    ["rows of numbers", [matrix(A), matrix(B, null)]],
    ["flat lists", [matrix(A).flat(), matrix(B).flat()]],
    ["rows as text", { easy: rows(A), hard: rows(B).join("\n") }],
    [
      "pairs with the solution",
      [
        [A, A_SOLVED],
        [B_SOLVED, B],
      ],
    ],
    [
      "fields of any name",
      [
        { id: 1, q: A, a: A_SOLVED },
        { solution: matrix(B_SOLVED), grid: matrix(B) },
      ],
    ],
    ["Records", [A, B].map((setup) => ({ version: 1, game: "sudoku", setup, moves: [] }))],
  ])("in JSON may be %s", (_, json) => {
    for (const indent of [0, 2]) expectLines(LINE, JSON.stringify(json, null, indent), A, B);
  });

  test.each([
    `["${A}", "${B}",]`,
    `['${A}', '${A_SOLVED}', '${B}']`,
    `const puzzles = ["${A}", "${B}"];`,
    [A, B].map((puzzle) => `['${rows(puzzle).join("', '")}']\n`).join(""),
  ])("loses no neighbor in the list %j", (file) => {
    expectLines(LINE, file, A, B);
  });

  test("in ipuz is its puzzle, unless it has other rules", () => {
    const ipuz = {
      kind: ["http://ipuz.org/sudoku#1"],
      solution: matrix(A_SOLVED),
      puzzle: matrix(A),
    };
    expectLines(LINE, `ipuz(${JSON.stringify(ipuz, null, 1)})`, A);
    expectLines(LINE, JSON.stringify({ ...ipuz, cages: [{ value: 3 }] }), like("rules beyond"));
  });

  test("in the brackets of another language is still read", () => {
    expectLines(
      LINE,
      `[\n${matrix(A)
        .map((row) => `  [${row.join(", ")}],\n`)
        .join("")}]\n`,
      A,
    );
    expectLines(
      LINE,
      `[${matrix(A)
        .map((row) => `[${row.join(" ")}]`)
        .join("\n ")}]\n`,
      A,
    );
  });

  test("in a JSON list is named if it is faulty, and costs no other", () => {
    expectLines(LINE, JSON.stringify([A, B.slice(1), C]), A, like("this has 80"), C);
  });

  test("keeps its entries and marks in SudokuWiki's links and Open Sudoku's data", () => {
    const cells = (given: (digit: string) => string, ...first: string[]) =>
      Array.from(A, (cell, at) => first[at] ?? given(cell.replace(".", "0"))).join("");
    const game = (data: string) =>
      `<opensudoku version="3"><game cells_data="${data}"/></opensudoku>`;
    const held = (file: string) => run("sudoku convert --to opensudoku2", file).stdout;
    const editable = (digit: string) => (digit === "0" ? 1 : 0);
    for (const file of [
      `sudokuwiki.org/sudoku.htm?bd=${cells((digit) => (digit === "0" ? 0 : 2 ** Number(digit) + 1).toString(32).padStart(2, "0"), "20", "g2")}`,
      `sudokuwiki.org/sudoku.htm?bd=S9B${cells((digit) => `0${digit}`, "0f", (18 + 257).toString(36))}`,
      game(
        `version: 4&#10;${cells((digit) => `${digit}|0|0|${editable(digit)}|`, "6|0|0|1|", "0|2|257|1|")}`,
      ),
      game(
        `version: 5&#10;${cells((digit) => `${digit}|0|0|3|${editable(digit)}|`, "6|0|0|0|1|", "0|257|0|0|1|")}`,
      ),
    ]) {
      expect(held(file)).toContain("&#10;6|0|1|0|257|1|0|0|1|2|0|0|");
    }
  });

  test("as a Sukaku is counted by its candidates, with or without spaces", () => {
    const unspaced = `${fixture("sukaku-rows.txt")}`.replaceAll(" ", "").replaceAll(".", "0");
    expectLines("sudoku count", unspaced + fixture("sukaku-line.txt"), "1", "1");
  });

  test("with each digit in its own column is no Sukaku's row", () => {
    const diagonal = [..."123456789"]
      .map((digit, at) => digit.padStart(at + 1, ".").padEnd(9, "."))
      .join("");
    expectLines(LINE, `${diagonal}\n${A}\n`, diagonal, A);
  });

  test("in XML that is deeper than it looks is refused", () => {
    const game = `<game>${"<a><!--></a>-->".repeat(100_000)}</game>`;
    expect(run(LINE, `<opensudoku>${game}</opensudoku>`).status).toBe(2);
  });

  test("of 81 cells is never said to have the wrong number", () => {
    expectLines(LINE, `${A.slice(0, 30)} ${A.slice(30, 50)} ${A.slice(50)}`, like("uneven groups"));
  });
});

describe("a sliding puzzle", () => {
  const BOARD = "1 0 2/7 4 3/8 6 5";
  const FLAT = BOARD.replaceAll("/", " ");
  const ROWS = BOARD.replaceAll("/", "\n");
  const boards = (file: string) =>
    run(`${SLIDE} --json`, file)
      .json()
      .map((answer) => answer.board ?? answer.error);

  test.each([
    `3\n${ROWS}\n3\n${ROWS}\n`,
    `3 3\n${ROWS}\n\n3 3\n${ROWS}\n`,
    `3x3\n${ROWS}\n3 x 3\n${FLAT}\n`,
    `2\n\n3\n${FLAT}\n3\n${BOARD}\n`,
    `8 ${FLAT}\n9 ${FLAT}\n`,
    `1. ${FLAT}\n#2: ${BOARD}\n`,
    `1) ${BOARD}\n2 ${BOARD}\n`,
    "start,goal\n102743865,123456780\n1_2 743 865\n",
    `${FLAT},1 2 3 4 5 6 7 8 0\n"a, b";${BOARD}\n`,
    "[[1,0,2,7,4,3,8,6,5],\n [1,0,2,7,4,3,8,6,5]]",
    `["${BOARD}", "${FLAT}",]`,
    `# old = ['${BOARD}', '${BOARD}']\nboards = ['${BOARD}', '${FLAT}'];\n`,
    `['1 0 2', '7 4 3', '8 6 5']\n['first', '${BOARD}']\n`,
    '{"boards": [{"goal": [1,2,3,0], "tiles": [[1,null,2],[7,4,3],[8,6,5]]}, "102743865"]}',
    JSON.stringify(
      Array(2).fill({ version: 1, game: "fifteen", setup: BOARD, moves: [] }),
      null,
      2,
    ),
  ])("may be written as %j", (file) => {
    expect(boards(file)).toEqual([BOARD, BOARD]);
  });

  test("may have a paper's figures after it, and needs the paper's goal", () => {
    const [first] = `${fixture("gap-first.txt")}`.split("\n");
    const table = `No. Initial state Estimate Actual Nodes\n15 ${first} 12 14 1,276\n16 ${first}\n`;
    expectLines(SLIDE, table, like("--goal gap-first"), like("--goal gap-first"));
    expectLines(`${SLIDE} --goal gap-first`, table, slides(14), slides(14));
  });

  test("is taken to the gap-first goal by the moves that are given", () => {
    expectLines(`${SLIDE} --goal gap-first`, "1 2 5/3 4 0/6 7 8", "DRR (3 moves, optimal)");
  });
});

describe("minefields", () => {
  const sizes = (file: string) =>
    run("mines stats", file).lines.map((line) => line.split(", 3BV")[0]);

  test.each([
    ["2 2\n*.\n..\n2 3\n*..\n..*\n0 0\n", "2x2, mines 1", "3x2, mines 2"],
    ["2 4 1\n* . . .\n. . . .\n", "4x2, mines 1"],
    ["1 1\n* 1\n", "2x2, mines 1"],
    ["*..\n...\n\n*...\n...*\n", "3x2, mines 1", "4x2, mines 2"],
    ["*...\n....\n\n....\n...*\n", "4x4, mines 2"],
    ["*....\n.....\n\n*....\n.....\n", like("one board or several")],
    ["*,１,0\n1,1,0\n", "3x2, mines 1"],
    ["*,n/a,0\n1,1,0\n", like('cell 1,0 cannot be "n"')],
    ['{"mines":"1","width":3.0,"rows":["1..","..."]}', "3x2, mines 1"],
    ["*,1.00,0E+00,from Ann\n1,1,0,\n", "3x2, mines 1"],
  ])("are told apart in %j", (file, ...expected) => {
    expect(sizes(file)).toEqual(expected);
  });

  test("in a won EVF are won whichever way round its question-mark bit is", () => {
    const flipped = fixture("evf-reflag.evf");
    flipped[2] ^= 0x80;
    expectLines("mines stats", flipped, like("; won at"));
  });
});

describe("an Omok game", () => {
  const judged = (file: string | Uint8Array, options = "") =>
    run(`omok judge --json${options}`, file).json();

  test.each([
    ["(;RU[Soosõrv-8];B[hh])", "renju"],
    ["(;RU[Taraguchi-10];B[hh])", "renju"],
    ["(;RU[Gomoku Swap2];B[hh])", "standard"],
    ["(;RU[Japanese];B[hh])", "freestyle"],
    ["Piskvorky 15x15, 0:0, 0\n8,8,0\nA\nB\n-1\n1,Renju\n", "renju"],
    ["Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n0,Freestyle15_2\n", "freestyle"],
    [
      '<database><rule id="7" name="Gomoku - Swap 2"/><game rule="7"><move>h8</move></game></database>',
      "standard",
    ],
    ["# 17 caro\nh8\n", "caro"],
  ])("%j is played by the %s rules, unless --rule says otherwise", (file, rule) => {
    expect(judged(file)).toMatchObject([{ rule, moves: ["h8"] }]);
    expect(judged(file, " --rule korean")).toMatchObject([{ rule: "korean" }]);
  });

  test("with an unknown rule says so", () => {
    expectLines("omok judge", "(;RU[Pente];B[hh])", like('"Pente" is not a rule set'));
  });

  const RESIGNED = {
    version: 1,
    game: "omok",
    setup: "15",
    moves: ["h8", "i9"],
    ending: { reason: "resignation", winner: 1 },
  };
  test.each([
    ["h8 i9 resign", "white", "resignation"],
    ["1. h8 i9\n2. White resigns", "black", "resignation"],
    ["h8i9 1-0", "black", "result"],
    ["h8 i9\n1/2-1/2", "draw", "agreement"],
    ["h8,i9,from Ann", "open", null],
    ["h8 i9 *", "open", null],
    ["(;RE[W+Time];B[hh];W[ig])", "white", "time"],
    ["(;B[hh];W[ig];B[resign])", "white", "resignation"],
    [JSON.stringify(RESIGNED, null, 2), "white", "resignation"],
  ])("%j ends as it says", (file, result, ending) => {
    expect(judged(file)).toMatchObject([{ moves: ["h8", "i9"], result, ending }]);
  });

  test("from PlayOK has its players by the colors that they chose, among other games", () => {
    const wrapped = `${fixture("playok.txt")}`.replace("black 3.", "white\n3.");
    const { lines } = run("omok convert --to sgf", `${fixture("playok.txt")}\n${wrapped}`);
    expect(lines).toEqual([like("RU[standard]PB[two]PW[one]"), like("PB[one]PW[two]")]);
  });

  test("in RenLib keeps an old comment of either length", () => {
    const library = (comment: string) =>
      bytes(`\xFFRenLib\xFF\x03\0${"\xFF".repeat(10)}\x78\x20${comment}\x79\x40`);
    expectLines("omok convert --to sgf", library("Goo\xE4"), like("B[hh]C[Good];W[ih])"));
    expectLines("omok convert --to sgf", library("Ba\xE4\0"), like("B[hh]C[Bad];W[ih])"));
  });

  test("in SGF keeps the stones that a variation sets up", () => {
    expect(run("omok convert --to sgf", fixture("sgf-variation-setup.sgf")).stdout).toContain(
      "(;AE[hh]AB[gg];W[ff])",
    );
  });

  test.each(["CP949", "ks_c_5601-1987", "euc-kr"])("in %s has Windows' syllables too", (name) => {
    expectLines("omok convert --to sgf", bytes(`(;CA[${name}]PB[\x8C\x63];B[hh])`), like("PB[똠]"));
  });
});

test.each([
  [`${MOVES} --size 17 --rule renju`, "h8\nh9\n", ["size", "rule"]],
  ["omok convert --to psq --rule renju", "h8 resign\n", ["result"]],
  ["omok convert --to text --size 17", "h8 resign\n", []],
  [LINE, `:0000:x:+6${A.slice(1)}:::`, ["entries", "marks"]],
  ["mines convert --to grid", "# start 0,0\n..*\n...\n", ["start"]],
])("%s says once what it leaves out", (command, file, lost) => {
  const { status, stderr } = run(command, file);
  expect(stderr.match(/(?<=does not keep the )\w+/g) ?? []).toEqual(lost);
  expect(status).toBe(0);
});

describe.each(["sudoku solve", "mines stats", "fifteen solve", "omok judge", "replay"])(
  "%s",
  (command) => {
    test.each([
      ["ZIP", fixture("hsol.hsol")],
      ["gzip", gzipSync(`${A}\n`.repeat(9))],
      ["PNG", readFileSync(join(root, "web/public/icons/app-192.png"))],
      ["PDF", "%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\n"],
      ["UTF-16", Buffer.from("1 2\n0 3\n", "utf16le")],
    ])("gives one error without raw bytes for %s", (kind, file) => {
      expectLines(command, file, unknown(kind));
    });
  },
);
