import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { sizeOf, solves } from "../support/fifteen.ts";

const HARDEST_3X3 = "8 6 7/2 5 4/3 0 1";

const scramble = (...args: string[]) => quadrille(["fifteen", "scramble", "--seed", "1", ...args]);
const solve = (input: string, args: string[] = [], cache = scratchFolder()) =>
  quadrille(["fifteen", "solve", ...args], input, { QUADRILLE_CACHE: cache });

describe("fifteen scramble", () => {
  test("makes boards of the size asked for, the same on any number of threads", () => {
    const { lines } = scramble("--size", "5x3", "--count", "40", "--threads", "1");
    expect(new Set(lines).size).toBe(40);
    expect(sizeOf(lines[0])).toEqual([5, 3]);
    expect(scramble("--size", "5x3", "--count", "40", "--threads", "3").lines).toEqual(lines);
    expect(scramble("--size", "5x3", "--json").json()).toEqual([{ board: lines[0] }]);
  });

  test("makes boards at a chosen distance", () => {
    const { stdout } = scramble("--size", "4x3", "--distance", "17", "--count", "5");
    const answers = solve(stdout, ["--json"]).json();
    expect(answers.map(({ length }) => length)).toEqual([17, 17, 17, 17, 17]);
  });

  test.each([
    [["--size", "21x4"], "from 2x2 to 20x20, not 21x4"],
    [["--size", "2x2", "--distance", "7"], "from 1 to 6, not 7"],
  ])("refuses %j", (args, cause) => {
    const { status, stderr, stdout } = scramble(...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(cause);
  });
});

describe("fifteen solve", () => {
  test("answers every board in order, an unsolvable one with the reason", () => {
    const input = `${HARDEST_3X3}\n2 1 3/4 5 6/7 8 0\n1 2/3 0\n`;
    const { status, json } = solve(input, ["--json"]);
    expect(status).toBe(0);
    expect(json()).toMatchObject([
      { status: "solved", length: 31, optimal: true },
      { status: "unsolvable", reason: expect.stringContaining("7 and 8") },
      { status: "solved", moves: "", length: 0, optimal: true },
    ]);
    expect(solves(HARDEST_3X3, json()[0].moves)).toBe(true);
    expect(solve("1 2 3/0 4 5").stdout).toBe("LL (2 moves, optimal)\n");
  });

  test("names a bad board's line and cause, and answers the rest", () => {
    const { status, stderr, json } = solve("1 2/0 3\n1 2/2 0\n1 2 3/4 0\n1 0/3 2\n", ["--json"]);
    expect(status).toBe(2);
    expect(json().map((answer) => answer.moves ?? "error")).toEqual(["L", "error", "error", "U"]);
    expect(stderr).toContain(":2: tile 2 is there twice, and 3 is missing");
    expect(stderr).toContain(":3: row 2 has 2 cells, but row 1 has 3");
  });

  test("solves large boards, and does not call that optimal", () => {
    const boards = ["7x7", "20x20", "2x20"].flatMap((size) => scramble("--size", size).lines);
    const answers = solve(boards.join("\n"), ["--json", "--time-ms", "100"]).json();
    expect(answers.map(({ moves }, index) => solves(boards[index], moves))).toEqual([
      true,
      true,
      true,
    ]);
    expect(answers.map(({ optimal }) => optimal)).toEqual([false, false, false]);
  });

  test("leaves no part of --out behind, though it kept the tables meanwhile", () => {
    const [folder, cache] = [scratchFolder(), scratchFolder()];
    const args = ["--out", join(folder, "out.txt"), "-", join(folder, "missing")];
    expect(solve(scramble("--distance", "9").stdout, args, cache).status).toBe(2);
    expect(readdirSync(cache)).toHaveLength(1);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("keeps the 4x4 tables, and builds them again when they are damaged", () => {
    const cache = scratchFolder();
    const boards = scramble("--count", "6").stdout;
    // With a time limit and no cache it uses the compact tables, which must agree with the large.
    const compact = solve(boards, ["--time-ms", "100000"], cache);
    expect(compact.stdout.match(/moves, optimal/g)).toHaveLength(6);
    expect(solve(boards, [], cache)).toMatchObject({ stdout: compact.stdout, stderr: "" });

    const file = join(cache, readdirSync(cache)[0]);
    const written = statSync(file).mtimeMs;
    expect(solve(boards, ["--threads", "3"], cache).stdout).toBe(compact.stdout);
    expect(statSync(file).mtimeMs).toBe(written);

    const sound = readFileSync(file);
    const damaged = Buffer.from(sound);
    damaged[damaged.length >> 1] ^= 1;
    writeFileSync(file, damaged);
    const again = solve(boards, [], cache);
    expect(again).toMatchObject({ status: 0, stdout: compact.stdout });
    expect(again.stderr).toContain("is damaged");
    expect(readFileSync(file).equals(sound)).toBe(true);
  });
});
