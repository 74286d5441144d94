// The sheets that the first board does not need, each fetched when it is first opened.

import { ClipboardPaste, FileDown, GraduationCap, Printer } from "lucide";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { lazy } from "../../../shell/ui/lazy.tsx";
import type { Lesson } from "../names.ts";
import type { Sudoku } from "../protocol.ts";
import { t } from "../words.ts";
import { lesson } from "./requests.ts";

export const WORDS = "sudoku-sheets";

export const LEARN = {
  icon: GraduationCap,
  label: () => t("sudoku.menu.learn"),
  shortLabel: () => t("sudoku.menu.learn.short"),
  Sheet: lazy(
    async () => (await import("./learn.tsx")).LearnSheet,
    "sudoku-hints",
    "sudoku-lessons",
  ),
};

export const OWN_PUZZLE = {
  icon: ClipboardPaste,
  label: () => t("sudoku.menu.own"),
  Sheet: lazy(async () => (await import("./own.tsx")).OwnPuzzleSheet, WORDS),
};

export const SAVE = {
  icon: FileDown,
  label: () => t("sudoku.menu.save"),
  Sheet: lazy(async () => (await import("./save.tsx")).SaveSheet, WORDS),
};

export const PRINT = {
  icon: Printer,
  label: () => t("sudoku.menu.print"),
  Sheet: lazy(async () => (await import("./print.tsx")).PrintSheet, WORDS),
};

export function openLesson(controller: GameController<Sudoku>, technique: Lesson): void {
  lesson.value = technique;
  controller.dialogs.openSheet(LEARN);
}
