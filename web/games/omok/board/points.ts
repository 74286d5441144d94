import type { Pos } from "../../../board/geometry.ts";

const A = "a".charCodeAt(0);

export const columnName = (col: number): string => String.fromCharCode(A + col);

/** "h8": columns are letters, and rows count from the bottom. */
export const pointAt = (size: number, { col, row }: Pos): string => columnName(col) + (size - row);

export const placeOf = (size: number, point: string): Pos => ({
  col: point.charCodeAt(0) - A,
  row: size - Number(point.slice(1)),
});

/** And no pass, choice or offer. */
export const isStone = (move: string): boolean => /^[a-z]\d+$/i.test(move);

/** Whether the other color is to move after it. */
export const takesTurn = (move: string): boolean => isStone(move) || move === "pass";

/** Of a stone, or of a fifth move that is offered. */
export const pointIn = (move: string): string | undefined => /\b[a-z]\d+$/.exec(move)?.[0];
