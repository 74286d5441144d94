// What the first board does not need, each part fetched when it is first asked for.

import { signal } from "@preact/signals";
import { ClipboardPaste, FileDown, Footprints, GraduationCap, Printer } from "lucide";
import type { MenuItem } from "../../shell/definition.ts";
import type { GameController } from "../../shell/play/game-controller.ts";
import { lazy, loadPart } from "../../shell/ui/lazy.tsx";
import { warn } from "../../shell/ui/messages.ts";
import type { Technique } from "./names.ts";
import type { Sudoku } from "./protocol.ts";
import { t } from "./words.ts";

const HINTS = "sudoku-hints";
const SHEETS = "sudoku-sheets";

let coaching: typeof import("./coach/coach.tsx") | undefined;

export async function loadCoach() {
  coaching ??= await loadPart(import("./coach/coach.tsx"), HINTS);
  return coaching;
}

export function showSolution(controller: GameController<Sudoku>): void {
  loadCoach().then(({ walkThrough }) => walkThrough(controller), warn);
}

/** The Learn page that is open; none is the list of them. */
export const lesson = signal<Technique | undefined>(undefined);

/** What was pasted or dropped on the page, for the sheet that reads it. */
export const offered = signal<string | File | undefined>(undefined);

export const LEARN = {
  icon: GraduationCap,
  label: () => t("sudoku.menu.learn"),
  Sheet: lazy(async () => (await import("./sheets/learn.tsx")).LearnSheet, HINTS, "sudoku-lessons"),
};

export const OWN_PUZZLE = {
  icon: ClipboardPaste,
  label: () => t("sudoku.menu.own"),
  Sheet: lazy(async () => (await import("./sheets/own.tsx")).OwnPuzzleSheet, SHEETS),
};

export const menu: MenuItem<Sudoku>[] = [
  LEARN,
  { icon: Footprints, label: () => t("sudoku.menu.solution"), run: showSolution },
  OWN_PUZZLE,
  {
    icon: FileDown,
    label: () => t("sudoku.menu.save"),
    Sheet: lazy(async () => (await import("./sheets/save.tsx")).SaveSheet, SHEETS),
  },
  {
    icon: Printer,
    label: () => t("sudoku.menu.print"),
    Sheet: lazy(async () => (await import("./sheets/print.tsx")).PrintSheet, SHEETS),
  },
];

export function openLesson(controller: GameController<Sudoku>, technique: Technique): void {
  lesson.value = technique === "nested_forcing_chain" ? "dynamic_forcing_chain" : technique;
  controller.sheet.value = LEARN;
}
