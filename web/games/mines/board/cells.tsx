// How one cell looks and is named.

import type { ComponentChildren } from "preact";
import { clamp, type Pos } from "../../../board/geometry.ts";
import type { CellLook } from "../../../board/grid.tsx";
import type { Cell } from "../protocol.ts";
import { t } from "../words.ts";
import { Flag, Mine, Tick, WrongFlag } from "./glyphs.tsx";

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

/** `risk` is the cell's chance of a mine, while the odds are shown. */
export function lookOf(cell: Cell, { col, row }: Pos, risk?: number): CellLook {
  const label = t("mines.cell", { row: row + 1, col: col + 1, content: contentOf(cell) });
  const kind = KINDS[cell];
  if (kind === undefined) return { label, marks: `open n${cell}`, content: cell !== "0" && cell };
  if (risk === undefined || kind === "hit")
    return { label, marks: kind, content: GLYPHS[kind]?.() };
  const isFlagged = cell === "F" || cell === "W";
  return {
    label: t("mines.cell.odds", { cell: label, percent: percentOf(risk) }),
    marks: `${kind} odds`,
    content: isFlagged && risk === 1 ? <Flag /> : <Risk risk={risk} isFlagged={isFlagged} />,
  };
}

/** 0 and 100 are kept for what is certain. */
export const percentOf = (risk: number): number =>
  Number.isInteger(risk) ? risk * 100 : clamp(Math.round(risk * 100), 1, 99);

function Risk({ risk, isFlagged }: { risk: number; isFlagged: boolean }) {
  const kind = risk === 0 ? "safe" : risk === 1 ? "mine" : "unsure";
  return (
    <span
      class="mines-odds"
      data-kind={kind}
      data-flagged={isFlagged || undefined}
      style={{ "--risk": risk }}
    >
      {kind === "safe" && <Tick />}
      {kind === "mine" && <Flag />}
      {kind === "unsure" && percentOf(risk)}
    </span>
  );
}
