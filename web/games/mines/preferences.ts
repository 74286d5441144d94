import { choicePreference, preference, switchPreference } from "../../shell/storage/preferences.ts";

export const RULES = ["no-guess", "classic"] as const;
export const FIRST_CLICKS = ["opening", "safe"] as const;
export const LOOKS = ["modern", "classic"] as const;
export const HOLD_TIMES = [200, 350, 600] as const;
export const CELL_SIZES = [24, 36, 64] as const;
/** The letters that the page has no other use for. */
export const FREE_KEYS = [..."abcdefgijklmnqrstuvwxyz"];

const boardPreference = (key: string, initial: string) =>
  preference(key, initial, (size) => typeof size === "string" && /^\d+x\d+\/\d+$/.test(size));

export const board = boardPreference("mines.board", "10x10/10");
export const customBoard = boardPreference("mines.custom", "24x20/80");
export const rule = choicePreference("mines.mode", RULES, "no-guess");
export const firstClick = choicePreference("mines.firstClick", FIRST_CLICKS, "opening");

export const look = choicePreference("mines.look", LOOKS, "modern");
export const chordsOnClick = switchPreference("mines.chordOnClick", true);
export const usesQuestionMarks = switchPreference("mines.questionMarks", false);
export const confirmsTaps = switchPreference("mines.confirmTaps", false);
export const holdTime = choicePreference("mines.holdTime", HOLD_TIMES, 350);
export const largestCell = choicePreference("mines.cellSize", CELL_SIZES, 64);

export const keys = {
  open: choicePreference("mines.key.open", FREE_KEYS, "d"),
  flag: choicePreference("mines.key.flag", FREE_KEYS, "f"),
  chord: choicePreference("mines.key.chord", FREE_KEYS, "c"),
};
