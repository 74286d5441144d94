import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { hasReference, reference } from "../support/paths.ts";

const mines = (command: string, input = "") => quadrille(["mines", ...command.split(" ")], input);

describe("mines generate", () => {
  test("lays the mines around an opening, the same on any number of threads", () => {
    const command = "generate --width 9 --height 7 --mines 12 --start 0,6 --no-guess --json";
    const boards = mines(`${command} --count 20 --seed 3 --threads 1`);
    expect(mines(`${command} --count 20 --seed 3 --threads 4`).stdout).toBe(boards.stdout);
    expect(boards.lines).toHaveLength(20);
    for (const { rows, start } of boards.json()) {
      expect(start).toEqual([0, 6]);
      expect(rows.join("").replaceAll(".", "")).toHaveLength(12);
      expect(rows.slice(5).map((row: string) => row.slice(0, 2))).toEqual(["..", ".."]);
    }
  });

  test("writes what stats reads, with and without --json", () => {
    const boards = mines("generate --count 3 --seed 1 --json");
    const plain = mines("generate --count 3 --seed 1");
    const stats = mines("stats --json", boards.stdout);
    expect(stats.json().map(({ bbbv }) => bbbv)).toEqual(boards.json().map(({ bbbv }) => bbbv));
    expect(mines("stats --json", plain.stdout).stdout).toBe(stats.stdout);
  });

  test.each(["easy", "medium", "hard", "evil"])("--logic %s gives that grade", (logic) => {
    const command = `generate --width 16 --height 16 --mines 40 --logic ${logic} --count 5 --seed 1`;
    const boards = mines(`${command} --no-guess --json --threads 1`);
    expect(mines(`${command} --json --threads 3`).stdout).toBe(boards.stdout);
    expect(boards.json()).toMatchObject(Array(5).fill({ logic, unbiased: true }));
    expect(mines("stats --json", boards.stdout).json()).toMatchObject(Array(5).fill({ logic }));
    expect(mines("stats", mines(command).stdout).lines[0]).toContain(`, logic ${logic}`);
  });

  test("grades any no-guess board as stats does, which needs a start", () => {
    const boards = mines("generate --no-guess --count 100 --seed 1 --json");
    const logics = boards.json().map(({ logic }) => ({ logic }));
    expect(new Set(logics.map(({ logic }) => logic))).toEqual(new Set(["medium", "hard", "evil"]));
    expect(mines("stats --json", boards.stdout).json()).toMatchObject(logics);
    const coinToss = "..*\n...\n";
    expect(mines("stats --json", `# start 0,0\n${coinToss}`).json()[0].logic).toBeNull();
    expect(mines("stats", `# start 0,0\n${coinToss}`).stdout).toContain("needs a guess");
    expect(mines("stats --json", coinToss).json()[0]).not.toHaveProperty("logic");
  });

  test.each([
    ["--logic cruel", "easy"],
    ["--width 9 --height 9 --mines 1 --logic evil --count 999", "found no evil 9x9/1 board"],
    ["--width 9 --height 9 --mines 81", "takes 1 to 80 mines, not 81"],
    ["--width 257", "2 to 256 cells each way"],
    ["--start 30,0", "cell 30,0 is outside the 30x16 board"],
    ["--width 2 --height 2 --mines 1 --no-guess", "needs no guess: take at least 4 cells each way"],
    ["--width 9 --height 9 --mines 75 --no-guess", "needs no guess: take 1 to 24 mines"],
  ])("refuses %s", (options, cause) => {
    const { status, stderr } = mines(`generate ${options}`);
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
  });
});

describe("mines analyze", () => {
  test("trusts no flag, and answers around a bad item", () => {
    const input = [
      { mines: 1, rows: ["1F", ".."] },
      { mines: 3, rows: ["4.", ".."] },
      { mines: 2, rows: ["11.", "...", "..."] },
    ];
    const result = mines("analyze --json", input.map((item) => JSON.stringify(item)).join("\n"));
    const [flagged, impossible, certain] = result.json();
    expect(flagged).toMatchObject({ exact: true, safe: [] });
    expect(flagged.probability[0]).toEqual([null, expect.closeTo(1 / 3, 12)]);
    expect(impossible.error).toContain("the 4 at 0,0");
    expect(certain.safe).toEqual([
      [2, 0],
      [2, 1],
    ]);
    expect(certain.safe).toContainEqual(certain.best);
    expect(result.stderr).toMatch(/:2: the 4 at 0,0/);
    expect(result.status).toBe(2);
  });

  test("draws the odds for people", () => {
    expect(mines("analyze", "3x2x1\n11H\nHHH\n").lines).toEqual([
      "   1   1  ok",
      " 50% 50%  ok",
      "Open 2,0: it is safe.",
    ]);
  });
});

describe("mines convert", () => {
  test("writes MBF with no line end, and reads it back", () => {
    const file = join(scratchFolder(), "board.mbf");
    quadrille(["mines", "convert", "--to", "mbf", "--out", file], "*..\n..*\n");
    expect([...readFileSync(file)]).toEqual([3, 2, 0, 2, 0, 0, 2, 1]);
    expect(quadrille(["mines", "convert", "--to", "grid", file]).stdout).toBe("*..\n..*\n");
  });

  test("keeps several grids apart", () => {
    const grids = mines("convert --to grid", mines("generate --count 3 --json").stdout);
    expect(mines("stats", grids.stdout).lines).toHaveLength(3);
  });
});

test("mines autoplay counts wins, the same on any number of threads", () => {
  const command = "autoplay --preset beginner --first-click modern --games 500 --seed 1 --json";
  const result = mines(`${command} --threads 1`);
  const [{ games, wins, interval }] = result.json();
  expect(games).toBe(500);
  expect(wins).toBeGreaterThan(470);
  expect(interval[0] < wins / games && wins / games < interval[1]).toBe(true);
  expect(mines(`${command} --threads 3`).stdout).toBe(result.stdout);
});

describe.skipIf(!hasReference)("the reference data", () => {
  function answered(command: string, file: string) {
    const text = readFileSync(reference("mines/data", file), "utf8");
    const answers = mines(`${command} --json`, text).json();
    const items = text.trimEnd().split("\n");
    expect(answers).toHaveLength(items.length);
    return items.map((line, index) => [answers[index], JSON.parse(line)]);
  }

  test("has the same 3BV, openings and islands", () => {
    for (const [ours, { bbbv, openings, islands }] of answered("stats", "layouts.jsonl")) {
      expect(ours).toMatchObject({ bbbv, openings, islands });
    }
  });

  test("has the same probabilities and the same certain cells", () => {
    for (const [ours, theirs] of answered("analyze", "positions.jsonl")) {
      const expected: (number | null)[] = theirs.probability.flat();
      const found: (number | null)[] = ours.probability.flat();
      const gaps = expected.map((chance, cell) => Math.abs((chance ?? -1) - (found[cell] ?? -1)));
      expect(Math.max(...gaps)).toBeLessThan(1e-6);
      expect(ours.exact).toBe(true);
      expect(ours.safe).toHaveLength(expected.filter((chance) => chance === 0).length);
    }
  });
});

test("stats finds the guess in a replay, and says that it judged every move", () => {
  const replay = "Width: 2\nBoard:\n*0\n00\nEvents:\n0 lr (20 0)\n1.5 lr (0 0)\n";
  expect(quadrille(["mines", "stats", "--json"], replay).json()).toMatchObject([
    {
      status: "lost",
      time: 1.5,
      guesses: [{ move: 2, cell: [0, 0], probability: expect.closeTo(1 / 3), needless: false }],
      exact: true,
    },
  ]);
});
