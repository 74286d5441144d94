import type { Mode } from "../../engine/protocol.ts";
import { choiceIn, countIn } from "../../shell/play/mode.ts";
import {
  GRADES,
  type Grade,
  gradesIn,
  KINDS,
  type Kind,
  SIZES,
  TECHNIQUES,
  type Technique,
} from "./names.ts";
import * as preferences from "./preferences.ts";
import { t, techniqueName } from "./words.ts";

const USUAL_SIZE = 9;

/** A lesson has the `technique` to practice. A puzzle without one solution has no `grade`. */
export type SudokuMode = {
  kind: Kind | "variant";
  size: number;
  grade?: Grade;
  technique?: Technique;
  known?: boolean;
};

export const readMode = ({ kind, size, grade, technique, known }: Mode): SudokuMode => ({
  kind: choiceIn(kind, [...KINDS, "variant"] as const) ?? "classic",
  size: countIn(size) ?? USUAL_SIZE,
  grade: choiceIn(grade, GRADES),
  technique: choiceIn(technique, TECHNIQUES),
  known: known === true,
});

/** A classic 9x9 puzzle names neither its kind nor its size. */
export const modeOf = ({ kind, size, grade }: SudokuMode): Mode => ({
  ...(kind !== "classic" && { kind }),
  ...(size !== USUAL_SIZE && { size }),
  ...(grade && { grade }),
});

/** What can be asked of the generator. */
export type Order = { kind: Kind; size: number; grade: Grade };

export const isClassic = ({ kind, size }: SudokuMode): boolean =>
  kind === "classic" && size === USUAL_SIZE;

/** The nearest that is offered. */
export function orderFor(wish: SudokuMode): Order {
  const kind = wish.kind === "variant" ? "classic" : wish.kind;
  const size = SIZES[kind].includes(wish.size) ? wish.size : USUAL_SIZE;
  return {
    kind,
    size,
    grade: choiceIn(wish.grade ?? preferences.grade.value, gradesIn(size)) ?? "easy",
  };
}

export const preferredOrder = (): Order =>
  orderFor({ kind: preferences.kind.value, size: preferences.size.value });

export function gradeName(mode: Mode): string {
  const { kind, size, grade, technique } = readMode(mode);
  if (technique) return techniqueName(technique);
  const sort = [
    kind !== "classic" && t(`sudoku.kind.${kind}`),
    size !== USUAL_SIZE && `${size}×${size}`,
  ];
  const parts = [sort.filter(Boolean).join(" "), grade && t(`sudoku.grade.${grade}`)];
  return parts.filter(Boolean).join(" · ") || t("sudoku.grade.ungraded");
}

export const modeName = (mode: Mode): string =>
  mode.known ? `${gradeName(mode)} · ${t("sudoku.known")}` : gradeName(mode);
