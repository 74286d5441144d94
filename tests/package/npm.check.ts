// The packed archive, installed in an empty folder, beside the command line.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, createServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { plainHost } from "../browser/support/plain-host.ts";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { root } from "../support/paths.ts";
import { openPage } from "./page.ts";

const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
beforeAll(() => {
  const archives = globSync(join(root, "build/package/*.tgz"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", ...archives], { cwd: folder });
});
afterAll(() => rmSync(folder, { recursive: true }));

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const BOARD = "*...\n....\n..*.\n";

/** A call, and the same as a command with its input. */
const CALLS: [call: string, command: string, input?: string][] = [
  ["sudoku.solve(input)", "sudoku solve", PUZZLE],
  ["sudoku.solve(input)", "sudoku solve", `제목\r\n\r\n55${PUZZLE.slice(2)}\r\n`],
  ["sudoku.count(input, { limit: 7 })", "sudoku count --limit 7", ".".repeat(81)],
  ['sudoku.generate({ grade: "hard", seed: 1 })', "sudoku generate --grade hard --seed 1"],
  [
    'sudoku.generate({ kind: "killer", size: 6, technique: undefined, seed: 2n ** 63n })',
    "sudoku generate --kind killer --size 6 --seed 9223372036854775808",
  ],
  ["sudoku.rate(input)", "sudoku rate", PUZZLE],
  ["sudoku.explain(input)", "sudoku explain", PUZZLE],
  ['sudoku.convert(input, { to: "opensudoku" })', "sudoku convert --to opensudoku", PUZZLE],
  [
    "mines.generate({ start: [3, 3], no_guess: true, seed: 1 })",
    "mines generate --start 3,3 --no-guess --seed 1",
  ],
  [
    'mines.generate({ logic: "hard", no_guess: false, seed: 1 })',
    "mines generate --logic hard --seed 1",
  ],
  ["mines.stats(new TextEncoder().encode(input))", "mines stats", BOARD],
  ["mines.analyze(input)", "mines analyze", "3x2x1\n11H\nHHH\n"],
  ['mines.convert(input, { to: "mbf" })', "mines convert --to mbf", BOARD],
  [
    'mines.autoplay({ preset: "beginner", games: 50, seed: 1 })',
    "mines autoplay --preset beginner --games 50 --seed 1",
  ],
  ['fifteen.scramble({ size: "5x4", seed: 1 })', "fifteen scramble --size 5x4 --seed 1"],
  ["fifteen.solve(input)", "fifteen solve", "8 6 7/2 5 4/3 0 1"],
  ["fifteen.solve(input)", "fifteen solve", "14 13 15 7/11 12 9 5/6 0 2 1/4 8 3 10"],
  [
    'fifteen.solve(input, { goal: "gap-first" })',
    "fifteen solve --goal gap-first",
    "1 2 0/3 4 5/6 7 8",
  ],
  ['omok.judge(input, { rule: "renju" })', "omok judge --rule renju", "f8a1g8a3h6a5h7a7"],
  [
    "omok.analyze(input, { nodes: 30000, lines: 2 })",
    "omok analyze --nodes 30000 --lines 2",
    "h8i9h9h10",
  ],
  [
    'omok.convert(input, { to: "sgf" })',
    "omok convert --to sgf",
    "(;GM[4]SZ[15]CA[CP949]PB[보람];B[hh])",
  ],
];

const IMPORT = 'import { sudoku, mines, fifteen, omok, QuadrilleError } from "quadrille";';
const listOfCalls = CALLS.map(([call, , input = ""]) =>
  call.replace("input", JSON.stringify(input)),
);
const ALL_ANSWERS = `await Promise.all([${listOfCalls}])`;

function commandLinesAnswers() {
  const settings = { QUADRILLE_CACHE: scratchFolder() };
  return CALLS.map(
    ([, command, input]) => quadrille([...command.split(" "), "--json"], input, settings).json()[0],
  );
}

function underNode(expression: string) {
  writeFileSync(join(folder, "main.js"), `${IMPORT}\nconsole.log(JSON.stringify(${expression}));`);
  return JSON.parse(execFileSync(process.execPath, ["main.js"], { cwd: folder, encoding: "utf8" }));
}

async function pageBuiltOf(html: string) {
  writeFileSync(join(folder, "index.html"), html);
  await build({ root: folder, base: "./", configFile: false, logLevel: "error" });
  const host = await plainHost(join(folder, "dist"));
  onTestFinished(host.stop);
  return openPage(host.url);
}

test("every function answers as its command does, under Node and in a page that Vite has built", async () => {
  const expected = commandLinesAnswers();
  expect(expected.filter((answer) => !answer || answer.error)).toEqual([]);
  expect(underNode(ALL_ANSWERS)).toEqual(expected);

  const { page } = await pageBuiltOf(
    `<meta charset="utf-8"><script type="module">${IMPORT} window.answers = ${ALL_ANSWERS};</script>`,
  );
  expect(
    await (await page.waitForFunction("window.answers", null, { timeout: 0 })).jsonValue(),
  ).toEqual(expected);

  const offered =
    "Object.entries({ sudoku, mines, fifteen, omok }).flatMap(([game, all]) => Object.keys(all).map((name) => game + ' ' + name))";
  expect(new Set(underNode(offered))).toEqual(
    new Set(CALLS.map(([, command]) => command.split(" ", 2).join(" "))),
  );
});

test("bad input and bad options reject with their cause, and later calls still answer", () => {
  const calls = [
    `sudoku.solve("\\n${PUZZLE.slice(1)}")`,
    'sudoku.solve("")',
    `sudoku.solve("${PUZZLE}\\n${PUZZLE}")`,
    "sudoku.solve(81)",
    'sudoku.generate({ grade: "awful" })',
    'omok.analyze("h8", { lines: null, time_ms: -1 })',
    `sudoku.solve("${PUZZLE}")`,
  ];
  const caught =
    "(error) => error instanceof QuadrilleError && { ...error, message: error.message }";
  expect(
    underNode(`await Promise.all([${calls}].map((call) => call.catch(${caught})))`),
  ).toMatchObject([
    { line: 2, message: expect.stringContaining("80") },
    { code: "input.empty" },
    { code: "input.several" },
    { code: "input.bad_type" },
    {
      code: "options.bad",
      message: expect.stringMatching(/^grade: 'awful' is not one of [a-z, ]+$/),
    },
    { code: "options.bad", message: expect.stringMatching(/^time_ms: /) },
    { solution: SOLUTION },
  ]);
});

test("without a seed, each call makes another", () => {
  const [first, second] = underNode("[await fifteen.scramble(), await fifteen.scramble()]");
  expect(first).not.toEqual(second);
});

test("the types accept those calls, cover their answers, and refuse a wrong option", () => {
  const answers = commandLinesAnswers();
  const lines = listOfCalls.map(
    (call, at) => `let answer${at} = await ${call}; answer${at} = ${JSON.stringify(answers[at])};`,
  );
  const wrong = '// @ts-expect-error\nawait sudoku.generate({ grade: "awful" });';
  writeFileSync(join(folder, "typed.ts"), [IMPORT, ...lines, wrong].join("\n"));
  const options = "--strict --noEmit --module nodenext --target es2022 typed.ts".split(" ");
  const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), options, {
    cwd: folder,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

const EXAMPLE = join(root, "docs/example/index.html");

test("the manual's example is a Sudoku that can be won, and it loads no other game", async () => {
  const { page, requests } = await pageBuiltOf(readFileSync(EXAMPLE, "utf8"));
  const cells = page.getByRole("textbox");
  await cells.nth(80).waitFor();
  const givens: string[] = await cells.evaluateAll((all) => all.map((cell) => cell.value || "."));
  const [{ solution }] = quadrille(["sudoku", "solve", "--json"], givens.join("")).json();
  const said = () => page.getByRole("status").innerText();

  const first = givens.indexOf(".");
  await cells.nth(first).fill(`${(solution[first] % 9) + 1}`);
  await expect.poll(said).toBe("Something is wrong.");
  for (const [at, given] of givens.entries())
    if (given === ".") await cells.nth(at).fill(solution[at]);
  await expect.poll(said).toBe("Solved!");
  expect(requests.filter((url) => url.endsWith(".wasm"))).toEqual([
    expect.stringContaining("/sudoku-"),
  ]);
});

test("the example also runs under Vite's development server", async () => {
  cpSync(EXAMPLE, join(folder, "index.html"));
  const server = await createServer({
    root: folder,
    configFile: false,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const { page } = await openPage(server.resolvedUrls.local[0]);
  await expect.poll(() => page.getByRole("textbox").count(), { timeout: 30_000 }).toBe(81);
});
