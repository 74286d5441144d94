import { indexOf, posOf, range, type Size } from "../../board/geometry.ts";

export const SIZE: Size = { width: 9, height: 9 };
export const DIGITS = range(9, 1);
export const CELLS = range(81);

/** The engine's name for a cell, such as "r4c5". */
export function cellName(index: number): string {
  const { row, col } = posOf(SIZE, index);
  return `r${row + 1}c${col + 1}`;
}

export const cellIndex = (name: string): number =>
  indexOf(SIZE, { row: Number(name[1]) - 1, col: Number(name[3]) - 1 });
