import { choicePreference, switchPreference } from "../../shell/storage/preferences.ts";
import { GRADES, KINDS, SIZES, SYMMETRIES } from "./names.ts";

export const grade = choicePreference("sudoku.grade", GRADES, "easy");
export const kind = choicePreference("sudoku.kind", KINDS, "classic");
export const size = choicePreference("sudoku.size", SIZES.classic, 9);
export const symmetry = choicePreference("sudoku.symmetry", SYMMETRIES, "rotational");
export const isDigitFirst = switchPreference("sudoku.digitFirst", false);

export const hasWritten = {
  corner: switchPreference("sudoku.corner.used", false),
  color: switchPreference("sudoku.color.used", false),
};

export const aids = {
  peers: switchPreference("sudoku.peers", true),
  sameDigit: switchPreference("sudoku.sameDigit", true),
  remaining: switchPreference("sudoku.remaining", true),
  mistakes: switchPreference("sudoku.mistakes", false),
  tidy: switchPreference("sudoku.tidy", true),
  fixedSpots: switchPreference("sudoku.fixedSpots", true),
  fillNotes: switchPreference("sudoku.fillNotes", true),
  corner: switchPreference("sudoku.corner", true),
  color: switchPreference("sudoku.color", true),
  drag: switchPreference("sudoku.drag", true),
  pictures: switchPreference("sudoku.pictures", false),
};
export type Aid = keyof typeof aids;
