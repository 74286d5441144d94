// How one cell looks and is named.

import type { ComponentChildren } from "preact";
import type { Pos } from "../../board/geometry.ts";
import type { CellLook } from "../../board/grid.tsx";
import { Flag, Mine, WrongFlag } from "./glyphs.tsx";
import type { Cell } from "./protocol.ts";
import { t } from "./words.ts";

type Kind = "covered" | "flag" | "question" | "start" | "hit" | "mine" | "wrong";

const KINDS: Record<Cell, Kind> = {
  ".": "covered",
  F: "flag",
  "?": "question",
  S: "start",
  X: "hit",
  "*": "mine",
  W: "wrong",
};

const GLYPHS: Partial<Record<Kind, () => ComponentChildren>> = {
  flag: () => <Flag />,
  question: () => "?",
  hit: () => <Mine />,
  mine: () => <Mine />,
  wrong: () => <WrongFlag />,
};

export const isOpen = (cell: Cell): boolean => cell >= "0" && cell <= "8";

export function contentOf(cell: Cell): string {
  const kind = KINDS[cell];
  if (kind !== undefined) return t(`mines.cell.${kind}`);
  return cell === "0" ? t("mines.cell.empty") : cell;
}

export function lookOf(cell: Cell, { col, row }: Pos): CellLook {
  const label = t("mines.cell", { row: row + 1, col: col + 1, content: contentOf(cell) });
  const kind = KINDS[cell];
  if (kind === undefined) return { label, marks: `open n${cell}`, content: cell !== "0" && cell };
  return { label, marks: kind, content: GLYPHS[kind]?.() };
}
