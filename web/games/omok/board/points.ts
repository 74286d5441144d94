import type { Pos } from "../../../board/geometry.ts";

const A = "a".charCodeAt(0);

export const columnName = (col: number): string => String.fromCharCode(A + col);

/** "h8": columns are letters, and rows count from the bottom. */
export const pointAt = (size: number, { col, row }: Pos): string => columnName(col) + (size - row);

export const placeOf = (size: number, point: string): Pos => ({
  col: point.charCodeAt(0) - A,
  row: size - Number(point.slice(1)),
});

/** The moves of Swap2 that place no stone. */
const CHOICES = ["black", "white", "place2"] as const;
export type Choice = (typeof CHOICES)[number];

export const isChoice = (move: string): move is Choice => CHOICES.some((choice) => choice === move);
