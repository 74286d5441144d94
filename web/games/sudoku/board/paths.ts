// Sets of cells as SVG paths, in units of one cell.

import { nameAt, placeOf } from "./design.ts";

export const areaOf = (cells: string[]): string =>
  cells
    .map(placeOf)
    .map(({ col, row }) => `M${col} ${row}h1v1h-1z`)
    .join("");

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Each edge between a cell of the set and one outside it, moved inwards by `inset`. */
export function outlineOf(cells: string[], inset = 0): string {
  const inside = new Set(cells);
  const edges = cells.map(placeOf).flatMap(({ col, row }) =>
    SIDES.map(([outX, outY]) => {
      const has = (x: number, y: number) => inside.has(nameAt({ col: col + x, row: row + y }));
      // An edge stops short at an outer corner, and reaches on round an inner one.
      const end = (x: number, y: number) => {
        const along = 0.5 + (has(x, y) ? Number(has(x + outX, y + outY)) : -1) * inset;
        const out = 0.5 - inset;
        return `${(col + 0.5 + x * along + outX * out).toFixed(2)} ${(row + 0.5 + y * along + outY * out).toFixed(2)}`;
      };
      return has(outX, outY) ? "" : `M${end(-outY, outX)}L${end(outY, -outX)}`;
    }),
  );
  return edges.join("");
}
