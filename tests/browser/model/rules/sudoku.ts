import { SOLUTION } from "../../support/sudoku.ts";
import { pick } from "../random.ts";
import { type Position, type Rules, upTo } from "./rules.ts";

const CELLS = upTo(81);
const DIGITS = [..."123456789"];

const housesOf = (at: number) => [
  Math.floor(at / 9),
  at % 9,
  Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3),
];
const PEERS = CELLS.map((at) =>
  CELLS.filter((other) => housesOf(at).some((house, kind) => house === housesOf(other)[kind])),
);

function fill(grid: string[]): boolean {
  const open = CELLS.filter((at) => grid[at] === ".").map((at) => ({
    at,
    options: DIGITS.filter((digit) => PEERS[at].every((peer) => grid[peer] !== digit)),
  }));
  if (open.length === 0) return true;
  const { at, options } = open.reduce((a, b) => (b.options.length < a.options.length ? b : a));
  for (const digit of options) {
    grid[at] = digit;
    if (fill(grid)) return true;
  }
  grid[at] = ".";
  return false;
}

const solutions = new Map<string, string[]>();

function solutionOf(setup: string): string[] {
  const grid = solutions.get(setup) ?? [...setup];
  fill(grid);
  solutions.set(setup, grid);
  return grid;
}

const write = (at: number, digit: string) => `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}=${digit}`;
const cellOf = (move: string) => (Number(move[1]) - 1) * 9 + Number(move[3]) - 1;

function cells({ setup, moves }: Position): string[] {
  let grid = [...setup];
  for (const move of moves) {
    if (move.startsWith("fill=")) grid = [...move.slice(5)];
    else grid[cellOf(move)] = move[5];
  }
  return grid;
}

function unsolvedCells(position: Position): number[] {
  const [grid, solution] = [cells(position), solutionOf(position.setup)];
  return CELLS.filter((at) => grid[at] !== solution[at]);
}

const readCells = (labels: string[]) =>
  labels.map((label) => /column \d, (\d)/.exec(label)?.[1] ?? ".");

export const sudoku: Rules = {
  id: "sudoku",
  settings: {},
  cells,
  readCells,
  status: (position) => (unsolvedCells(position).length === 0 ? "won" : "playing"),
  readSetup: (labels) => readCells(labels).join(""),

  goodMove(position, random) {
    const at = pick(random, unsolvedCells(position));
    return write(at, solutionOf(position.setup)[at]);
  },
  anyMove(position, random) {
    const at = pick(random, unsolvedCells(position));
    const present = cells(position)[at];
    const others = DIGITS.filter((digit) => digit !== present);
    return write(at, pick(random, others));
  },
  keysFor: (move) => ({ cell: cellOf(move), keys: ["Enter", move[5]] }),

  // Three empty cells can never leave two solutions.
  smallBoard(random) {
    const first = pick(random, upTo(27));
    const holes = [first, first + 27, pick(random, upTo(27)) + 54];
    return CELLS.map((at) => (holes.includes(at) ? "." : SOLUTION[at])).join("");
  },
  fragmentFor: (setup) => `puzzle=${setup}`,
  isLong: (position) => unsolvedCells(position).length > 20,
  solvingMove: (setup) => `fill=${solutionOf(setup).join("")}`,
};
