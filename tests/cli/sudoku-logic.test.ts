import { describe, expect, test } from "vitest";
import { quadrille } from "../support/cli.ts";

const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

type Candidate = [cell: string, digit: number];
type Step = { technique: string; place: Candidate[]; remove: Candidate[] };

const sudoku = (args: string, input = "") => quadrille(["sudoku", ...args.split(" ")], input);
const indexOf = (cell: string) => (Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1;
const withCell = (puzzle: string, cell: string, symbol: string) =>
  [...puzzle].with(indexOf(cell), symbol).join("");

describe("sudoku generate", () => {
  test("gives the same puzzles for a seed on any number of threads", () => {
    const one = sudoku("generate --grade hard --count 20 --seed 7 --threads 1");
    expect(new Set(one.lines).size).toBe(20);
    for (const line of one.lines) expect(line).toMatch(/^[1-9.]{81}$/);
    expect(sudoku("generate --grade hard --count 20 --seed 7 --threads 3").lines).toEqual(
      one.lines,
    );
  });

  test.each(["easy", "medium", "hard", "expert", "master"])("and rate agree on %s", (grade) => {
    const made = sudoku(`generate --grade ${grade} --symmetry diagonal --count 3 --seed 1 --json`);
    const puzzles = made.json().map(({ puzzle }) => puzzle);
    expect(made.json().map((each) => each.grade)).toEqual([grade, grade, grade]);
    expect(made.json()).toMatchObject(sudoku("rate --json", puzzles.join("\n")).json());
  });

  test("a beginner's puzzle is over half full, and falls to looking at one box at a time", () => {
    const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    const boxes = NINE.map((box) =>
      NINE.map(
        (at) => 27 * Math.floor(box / 3) + 3 * (box % 3) + 9 * Math.floor(at / 3) + (at % 3),
      ),
    );
    const linesOf = (cell: number) => [
      NINE.map((at) => cell - (cell % 9) + at),
      NINE.map((at) => (cell % 9) + 9 * at),
    ];
    for (const symmetry of ["none", "rotational", "mirror", "diagonal"]) {
      const made = sudoku(`generate --grade beginner --symmetry ${symmetry} --count 25 --seed 1`);
      const solutions = sudoku("solve", made.stdout).lines;
      expect(solutions).toHaveLength(25);
      for (const [index, puzzle] of made.lines.entries()) {
        const grid = [...puzzle];
        const holds = (cells: number[], digit: string) => cells.some((at) => grid[at] === digit);
        const givensIn = (cells: number[]) => cells.filter((at) => puzzle[at] !== ".").length;
        expect([45, 46]).toContain(givensIn(boxes.flat()));
        expect(
          Math.min(...[...boxes, ...boxes.flat().flatMap(linesOf)].map(givensIn)),
        ).toBeGreaterThan(2);

        for (let before = ""; before !== grid.join(""); ) {
          before = grid.join("");
          for (const digit of "123456789") {
            const isOpen = (cell: number) =>
              grid[cell] === "." && !holds(linesOf(cell).flat(), digit);
            for (const box of boxes.filter((cells) => !holds(cells, digit))) {
              const places = box.filter(isOpen);
              if (places.length === 1) grid[places[0]] = digit;
            }
          }
        }
        expect(grid.join(""), puzzle).toBe(solutions[index]);
      }
      for (const line of sudoku("rate", made.stdout).lines) expect(line).toContain(" easy ");
    }
  });

  test("makes a puzzle whose explanation uses the technique asked for", () => {
    const made = sudoku("generate --technique x_wing --seed 2");
    expect(sudoku("explain", made.stdout).stdout).toMatch(/^\d+\. x wing: .* => r\dc\d-\d/m);
  });

  test.each(["--grade tricky", "--technique guess", "--grade easy --technique x_wing"])(
    "refuses %s",
    (options) => {
      const { status, stdout, stderr } = sudoku(`generate ${options}`);
      expect([status, stdout]).toEqual([2, ""]);
      expect(stderr).toContain(options.split(" ")[0]);
    },
  );
});

describe("sudoku rate and explain", () => {
  test("rate names the rating, the grade and the hardest step", () => {
    expect(sudoku("rate", CLASSIC).lines).toEqual([`${CLASSIC} 1.2 easy hidden_single`]);
  });

  test("the steps lead to the solution and never remove a digit of it", () => {
    const puzzles = sudoku("generate --grade master --count 5 --seed 3").stdout;
    const solutions = sudoku("solve", puzzles).lines;
    const answers: { puzzle: string; steps: Step[] }[] = sudoku("explain --json", puzzles).json();
    expect(answers).toHaveLength(5);
    answers.forEach(({ puzzle, steps }, index) => {
      const cells = [...puzzle];
      for (const { place, remove } of steps) {
        for (const [cell, digit] of place) cells[indexOf(cell)] = `${digit}`;
        for (const [cell, digit] of remove) {
          expect(solutions[index]?.[indexOf(cell)]).not.toBe(`${digit}`);
        }
      }
      expect(cells.join("")).toBe(solutions[index]);
    });
  });

  test("explain starts from a grid's pencil marks", () => {
    const marked = (first: string) => {
      const cells = [...CLASSIC].map((symbol) => (symbol === "." ? "123456789" : symbol));
      const rows = cells.with(indexOf("r1c3"), first).join(" ");
      return rows.replace(/((?:\d+ ){9})/g, "$1\n");
    };
    // Column 3 has an 8 already, so 4 is all that is left.
    const [{ steps, solution }] = sudoku("explain --json", marked("48")).json();
    expect(solution).toBe(SOLUTION);
    expect(steps.flatMap((step: Step) => step.place)).toContainEqual(["r1c3", 4]);
    expect(sudoku("explain", marked("12")).stderr).toContain("marks of r1c3 lack its digit, 4");
  });

  const twoWays = ["r4c6", "r4c9", "r5c6", "r5c9"].reduce((p, c) => withCell(p, c, "."), SOLUTION);
  const bad = [
    [withCell(CLASSIC, "r1c9", "5"), "no solution: r1c1 and r1c9 both hold 5"],
    [withCell(CLASSIC, "r1c3", "1"), "no solution"],
    [`12345678.${".".repeat(8)}9${".".repeat(63)}`, "no solution: no digit fits r1c9"],
    [".".repeat(81), "several solutions: the grid is empty"],
    [twoWays, "several solutions: r4c6 can be 1 or 3"],
    [CLASSIC.slice(1), "80"],
  ];

  test.each(["rate", "explain"])("%s says what is wrong with a line, and goes on", (command) => {
    const input = [CLASSIC, ...bad.map(([puzzle]) => puzzle), CLASSIC].join("\n");
    const { status, stderr, json } = sudoku(`${command} --json`, input);
    expect(status).toBe(2);
    expect(json().map((line) => "error" in line)).toEqual([false, ...bad.map(() => true), false]);
    bad.forEach(([, cause], index) => {
      expect(stderr.split("\n")[index]).toMatch(new RegExp(`:${index + 2}: .*${cause}`));
    });
  });
});
