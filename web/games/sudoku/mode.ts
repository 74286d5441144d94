import type { Mode } from "../../engine/protocol.ts";
import { choiceIn } from "../../shell/play/mode.ts";
import type { Grade, Technique } from "./names.ts";
import { GRADES, TECHNIQUES } from "./names.ts";
import { t, techniqueName } from "./words.ts";

/** A lesson has the `technique` to practice. A puzzle without one solution has no `grade`. */
export type SudokuMode = { grade?: Grade; technique?: Technique; known?: boolean };

export const readMode = ({ grade, technique, known }: Mode): SudokuMode => ({
  grade: choiceIn(grade, GRADES),
  technique: choiceIn(technique, TECHNIQUES),
  known: known === true,
});

export function gradeName(mode: Mode): string {
  const { grade = "ungraded", technique } = readMode(mode);
  return technique ? techniqueName(technique) : t(`sudoku.grade.${grade}`);
}

export const modeName = (mode: Mode): string =>
  mode.known ? `${gradeName(mode)} · ${t("sudoku.known")}` : gradeName(mode);
