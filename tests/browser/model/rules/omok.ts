import { pick } from "../random.ts";
import { type Position, type Rules, upTo } from "./rules.ts";

const sizeOf = (setup: string) => Number.parseInt(setup, 10);
const pointAt = (column: number, row: number) => String.fromCharCode(97 + column) + (row + 1);
const cellOf = (point: string, size: number) =>
  (size - Number(point.slice(1))) * size + point.charCodeAt(0) - 97;

function cells({ setup, moves }: Position): string[] {
  const size = sizeOf(setup);
  const signs = upTo(size * size).map(() => ".");
  for (const [, color, points] of setup.matchAll(/(black|white)=(\S+)/g)) {
    for (const point of points.split(",")) signs[cellOf(point, size)] = color[0];
  }
  for (const [turn, point] of moves.entries()) signs[cellOf(point, size)] = "bw"[turn % 2];
  return signs;
}

/** Stones go in four columns only, each of one color, so every five is upright. */
function hasFive({ moves }: Position): boolean {
  return moves.some((point) =>
    upTo(5).every((step) => moves.includes(point[0] + (Number(point.slice(1)) + step))),
  );
}

/** Black has the columns a and c, and White b and d. */
function freePoints({ setup, moves }: Position, column: 0 | 2): string[] {
  return upTo(sizeOf(setup))
    .map((row) => pointAt(column + (moves.length % 2), row))
    .filter((point) => !moves.includes(point));
}

export const omok: Rules = {
  id: "omok",
  settings: {},
  cells,
  readCells: (labels) => labels.map((label) => /^\w+, (b|w)/.exec(label)?.[1] ?? "."),
  status: (position) => (hasFive(position) ? "won" : "playing"),
  readSetup: (labels) => `${Math.sqrt(labels.length)} freestyle`,

  goodMove: (position) => freePoints(position, 0)[0],
  anyMove: (position, random) => pick(random, freePoints(position, 2)),
  keysFor: (move, setup) => ({ cell: cellOf(move, sizeOf(setup)), keys: ["Enter"] }),

  smallBoard: () => "15 freestyle",
  fragmentFor: (setup) => `size=${sizeOf(setup)}`,
  isEmpty: (setup) => !setup.includes("="),
  hasOpponent: (setup) => setup.includes("="),
};
