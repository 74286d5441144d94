// A killer or a jigsaw that is being copied from paper. It outlasts its sheet, and a reload.

import * as v from "valibot";
import { range } from "../../../board/geometry.ts";
import { preference } from "../../../shell/storage/preferences.ts";
import { cellName, cellNames } from "../board/design.ts";

export const DRAWN_KINDS = ["killer", "jigsaw"] as const;
export const DRAWN_SIDES = [6, 9] as const;

const CellName = v.pipe(v.string(), v.regex(/^r\dc\d$/));
/** A cage with its sum, or a region. */
const Group = v.object({ cells: v.pipe(v.array(CellName), v.minLength(1)), sum: v.number() });
const Draft = v.object({ groups: v.array(Group), givens: v.record(CellName, v.number()) });
export type Group = v.InferOutput<typeof Group>;
export type Draft = v.InferOutput<typeof Draft>;
export type Sort = { kind: (typeof DRAWN_KINDS)[number]; side: number };

export const BLANK: Draft = { groups: [], givens: {} };

export const isBlank = ({ groups, givens }: Draft): boolean =>
  groups.length === 0 && Object.keys(givens).length === 0;

/** One of each kind and size, so that a look at another costs nothing. */
export const drafts = preference<Record<string, Draft>>("sudoku.drawn", {}, (stored) =>
  v.is(v.record(v.string(), Draft), stored),
);

/** It takes its cells from the groups that had them. The last region is what the others leave. */
export function withGroup(draft: Draft, group: Group, sort: Sort): Draft {
  const groups = [
    ...draft.groups.filter(({ cells }) => !cells.some((cell) => group.cells.includes(cell))),
    group,
  ];
  const left = cellNames(sort).filter((cell) => !groups.some(({ cells }) => cells.includes(cell)));
  const isLast = sort.kind === "jigsaw" && left.length === sort.side;
  return { ...draft, groups: isLast ? [...groups, { cells: left, sum: 0 }] : groups };
}

export function toFpuzzles({ groups, givens }: Draft, sort: Sort): string {
  const { kind, side } = sort;
  const square = (cell: string) => {
    const region = groups.findIndex(({ cells }) => cells.includes(cell));
    return {
      value: givens[cell],
      given: true,
      ...(kind === "jigsaw" && { region: region < 0 ? null : region }),
    };
  };
  const grid = range(side).map((row) =>
    range(side, row * side).map((index) => square(cellName(sort, index))),
  );
  const killercage =
    kind === "killer" ? groups.map(({ cells, sum }) => ({ cells, value: sum })) : [];
  return JSON.stringify({ size: side, grid, killercage });
}
