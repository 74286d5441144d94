// The givens in the entry grid. They outlast the sheet, a reload and Play, after which a slip may
// still need correcting.

import { preference } from "../../../shell/storage/preferences.ts";

export const EMPTY = ".".repeat(81);

const givensPreference = (key: string) =>
  preference(key, EMPTY, (text) => typeof text === "string" && /^[.0-9]{81}$/.test(text));

export const draftGivens = givensPreference("sudoku.typed");

/** Those that were last replaced as a whole, which can be put back. */
export const earlierGivens = givensPreference("sudoku.typed.earlier");

export function replaceDraft(givens: string): void {
  if (![EMPTY, givens].includes(draftGivens.value)) earlierGivens.value = draftGivens.value;
  draftGivens.value = givens;
}
