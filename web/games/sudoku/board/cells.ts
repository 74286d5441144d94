import { type Area, indexOf, posOf, range, type Size } from "../../../board/geometry.ts";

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

/** The rectangle that a house such as "r4", "c5" or "b5" covers on the board. */
export function areaOf(house: string): Area {
  const index = Number(house[1]) - 1;
  if (house.startsWith("r")) return { col: 0, row: index, width: 9, height: 1 };
  if (house.startsWith("c")) return { col: index, row: 0, width: 1, height: 9 };
  return { col: (index % 3) * 3, row: index - (index % 3), width: 3, height: 3 };
}

export function cellsIn(house: string): string[] {
  const { col, row, width, height } = areaOf(house);
  return range(height, row).flatMap((y) => range(width, col).map((x) => `r${y + 1}c${x + 1}`));
}

export function housesOf(cell: string): string[] {
  const { row, col } = posOf(SIZE, cellIndex(cell));
  return [`r${row + 1}`, `c${col + 1}`, `b${row - (row % 3) + Math.floor(col / 3) + 1}`];
}
