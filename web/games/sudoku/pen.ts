// What the player has in hand: the selected cells, the kind of mark, and in digit-first entry the digit.

import { batch, computed, signal } from "@preact/signals";
import { Failure } from "../../engine/error.ts";
import { cue } from "../../shell/feedback.ts";
import { announce, remark } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import { cellLabel } from "./cell.tsx";
import { cellName } from "./cells.ts";
import { aids, isDigitFirst } from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";

const MODES = ["digit", "center", "corner", "color"] as const;
export type Mode = (typeof MODES)[number];

/** The eraser is handled as a tenth digit. */
export const ERASER = 0;

export const selection = signal<readonly number[]>([]);
export const cursor = signal(0);
/** The digit that a tap writes in digit-first entry. With no cell selected it is highlighted. */
export const heldDigit = signal<number | undefined>(undefined);

const wantedMode = signal<Mode>("digit");
export const modes = computed(() =>
  MODES.filter((mode) => mode === "digit" || mode === "center" || aids[mode].value),
);
export const mode = computed(() =>
  modes.value.includes(wantedMode.value) ? wantedMode.value : "digit",
);

export function chooseMode(chosen: Mode): void {
  wantedMode.value = chosen;
  remark.value = undefined;
}

/** Takes up `chosen`, or goes back to digits if it is in hand already. */
export function toggleMode(chosen: Mode): void {
  chooseMode(mode.value === chosen ? "digit" : chosen);
}

export function toggleDigitFirst(): void {
  isDigitFirst.value = !isDigitFirst.value;
  letGo();
}

export function letGo(): void {
  batch(() => {
    selection.value = [];
    heldDigit.value = undefined;
    remark.value = undefined;
  });
}

export function select(index: number, how: "only" | "add" | "toggle" = "only"): void {
  const others = how === "only" ? [] : selection.value.filter((other) => other !== index);
  const drops = how === "toggle" && selection.value.includes(index);
  batch(() => {
    selection.value = drops ? others : [...others, index];
    cursor.value = index;
    if (!isDigitFirst.value) heldDigit.value = undefined;
  });
}

/** A digit or the eraser, from the pad or a key: it goes into the selected cells, or is taken in hand. */
export function press(session: Session<Sudoku>, digit: number, as = mode.value): void {
  if (isDigitFirst.value || selection.value.length === 0) hold(digit);
  else write(session, selection.value, digit, as);
}

export function erase(session: Session<Sudoku>): void {
  if (selection.value.length > 0) write(session, selection.value, ERASER, mode.value);
}

function hold(digit: number): void {
  const isUseless = digit === ERASER && !isDigitFirst.value;
  batch(() => {
    selection.value = [];
    heldDigit.value = isUseless || heldDigit.value === digit ? undefined : digit;
  });
}

/** Digit-first entry: writes the held digit in the selected cells, or takes it out again. */
export function stamp(session: Session<Sudoku>): void {
  const targets = selection.value;
  const held = heldDigit.value;
  const only = targets.length === 1 ? session.table.frame.value.cells[targets[0] ?? 0] : undefined;
  const picksUp = only?.digit && (held === undefined || (only.given && mode.value !== "color"));
  if (picksUp) heldDigit.value = only.digit;
  else if (held === undefined || targets.length === 0) return;
  else
    write(
      session,
      targets,
      mode.value === "digit" && only?.digit === held ? ERASER : held,
      mode.value,
    );
}

function write(
  session: Session<Sudoku>,
  targets: readonly number[],
  digit: number,
  as: Mode,
): void {
  const { cells } = session.table.frame.value;
  const hasColor = targets.every((index) => cells[index]?.color === digit);
  const action = as === "color" ? `#${hasColor ? ERASER : digit}` : actionOf(digit, as);
  if (!play(session, targets.map(cellName).join(",") + action)) return;
  const last = targets.at(-1) ?? 0;
  const written = session.table.frame.value.cells[last];
  if (written) announce(cellLabel(written, last));
  if (written?.conflict && as === "digit") cue("refused");
}

function actionOf(digit: number, as: Exclude<Mode, "color">): string {
  if (digit === ERASER) return "=0";
  const actions = {
    digit: `=${digit}${aids.tidy.value ? "!" : ""}`,
    center: `~${digit}`,
    corner: `^${digit}`,
  };
  return actions[as];
}

export function fillNotes(session: Session<Sudoku>): void {
  play(session, "notes");
}

/** As the session's own `play`, but a move that changes nothing deserves no remark. */
function play(session: Session<Sudoku>, move: string): boolean {
  if (!session.canPlay) return false;
  try {
    session.playOrThrow(move);
    return true;
  } catch (thrown) {
    if (Failure.from(thrown).code !== "sudoku.no_change") session.refuse(thrown);
    return false;
  }
}
