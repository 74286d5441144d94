// lisudoku's solver, which explains some kinds step by step. It is given its package's folder and a
// puzzle's f-puzzles JSON, and runs as a process of its own so that it can be stopped.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Fpuzzles } from "./puzzles.ts";

type Clue = { cell?: string; cells?: string[]; lines?: string[][]; value?: string };

const SIZES = [4, 6, 9];
const KNOWN_KEYS = [
  ...[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
  ],
  ...["line", "circle", "rectangle", "text", "cage", "highlightConflicts"],
  ...["killercage", "thermometer", "arrow", "diagonal+", "diagonal-", "antiknight", "antiking"],
  ...[
    "difference",
    "ratio",
    "odd",
    "even",
    "renban",
    "palindrome",
    "extraregion",
    "nonconsecutive",
    "negative",
  ],
];

function placeOf(cell = "") {
  const [row = 0, col = 0] = cell.slice(1).split(/c/i).map(Number);
  return { row: row - 1, col: col - 1 };
}

const placesOf = (cells: string[] = []) => cells.map(placeOf);

/** The puzzle in lisudoku's terms, if it has all of its rules. */
export function constraintsOf(puzzle: Fpuzzles): object | undefined {
  const { size, grid } = puzzle;
  const clues = (key: string) => (puzzle[key] ?? []) as Clue[];
  const lines = (key: string) => clues(key).flatMap(({ lines = [] }) => lines.map(placesOf));
  const dots = (key: string, dotType: string) =>
    clues(key).map(({ cells = [] }) => ({
      dotType,
      cell1: placeOf(cells[0]),
      cell2: placeOf(cells[1]),
    }));
  const squares = grid.flatMap((cells, row) =>
    cells.map((square, col) => ({ ...square, position: { row, col } })),
  );
  const isKnown = (key: string) =>
    KNOWN_KEYS.includes(key) || !puzzle[key] || clues(key).length === 0;
  const isKropki = `${puzzle.negative ?? ""}` === "ratio" && puzzle.nonconsecutive === true;
  const isReadable =
    SIZES.includes(size) &&
    Object.keys(puzzle).every(isKnown) &&
    (isKropki || (clues("negative").length === 0 && !puzzle.nonconsecutive)) &&
    [...clues("difference"), ...clues("ratio")].every(({ value }) => !value) &&
    squares.every(({ givenPencilMarks }) => !givenPencilMarks?.length);
  if (!isReadable) return undefined;

  const boxHeight = Math.floor(Math.sqrt(size));
  const boxOf = ({ row, col }: { row: number; col: number }) =>
    row - (row % boxHeight) + Math.floor((col * boxHeight) / size);
  const regions = Map.groupBy(squares, ({ region, position }) => region ?? boxOf(position));
  return {
    gridSize: size,
    fixedNumbers: squares
      .filter(({ given }) => given)
      .map(({ position, value }) => ({ position, value })),
    regions: [...regions.values()].map((members) => members.map(({ position }) => position)),
    extraRegions: clues("extraregion").map(({ cells }) => placesOf(cells)),
    killerCages: clues("killercage").map(({ cells, value }) => ({
      sum: Number(value) || null,
      region: placesOf(cells),
    })),
    thermos: lines("thermometer"),
    arrows: clues("arrow").flatMap(({ cells, lines = [] }) =>
      lines.map((line) => ({ circleCells: placesOf(cells), arrowCells: placesOf(line.slice(1)) })),
    ),
    primaryDiagonal: puzzle["diagonal-"] === true,
    secondaryDiagonal: puzzle["diagonal+"] === true,
    antiKnight: puzzle.antiknight === true,
    antiKing: puzzle.antiking === true,
    kropkiDots: [...dots("difference", "Consecutive"), ...dots("ratio", "Double")],
    kropkiNegative: isKropki,
    oddCells: clues("odd").map(({ cell }) => placeOf(cell)),
    evenCells: clues("even").map(({ cell }) => placeOf(cell)),
    renbans: lines("renban"),
    palindromes: lines("palindrome"),
  };
}

if (import.meta.main) {
  const { wasm_logical_solve } = await import(resolve(process.argv[2] ?? "", "lisudoku_solver.js"));
  const { solutionType, solution = [] } = wasm_logical_solve(
    constraintsOf(JSON.parse(readFileSync(0, "utf8"))),
  );
  console.log(
    JSON.stringify({ solution: solutionType === "None" ? null : solution.flat().join("") }),
  );
}
