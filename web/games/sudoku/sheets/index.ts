// The sheets that the first board does not need, each fetched when it is first opened.

import { ClipboardPaste, FileDown, Printer } from "lucide";
import { lazy } from "../../../shell/ui/lazy.tsx";
import { KIND_WORDS } from "../kinds/load.ts";
import { t } from "../words.ts";

export const WORDS = "sudoku-sheets";

export const OWN_PUZZLE = {
  icon: ClipboardPaste,
  label: () => t("sudoku.menu.own"),
  Sheet: lazy(async () => (await import("./own.tsx")).OwnPuzzleSheet, WORDS, KIND_WORDS),
};

export const SAVE = {
  icon: FileDown,
  label: () => t("sudoku.menu.save"),
  Sheet: lazy(async () => (await import("./save.tsx")).SaveSheet, WORDS),
};

export const PRINT = {
  icon: Printer,
  label: () => t("sudoku.menu.print"),
  Sheet: lazy(async () => (await import("./print.tsx")).PrintSheet, WORDS, KIND_WORDS),
};
