import { cursorAfter } from "../../board/keys.ts";
import { hasCommandKey, letterOf } from "../../shell/keyboard.ts";
import type { Session } from "../../shell/session.ts";
import { CELLS, SIZE } from "./cells.ts";
import * as pen from "./pen.ts";
import type { Sudoku } from "./protocol.ts";

const MODE_KEYS: Record<string, pen.Mode> = { z: "digit", x: "corner", c: "center", v: "color" };

/** The game's own keys, wherever the focus is. Says whether it took this one. */
export function takeKey(session: Session<Sudoku>, event: KeyboardEvent): boolean {
  if (!session.canPlay) return false;
  if (event.key === "Backspace" || event.key === "Delete") {
    pen.erase(session);
    return true;
  }
  const digit = digitOf(event);
  if (digit !== undefined) {
    // Ctrl+0 resets the browser's zoom.
    if (digit === pen.ERASER && hasCommandKey(event)) return false;
    pen.press(session, digit, modeOf(event));
    return true;
  }
  if (event.key === "Escape") return letGo(session);
  if (event.altKey) return false;
  const letter = letterOf(event) ?? "";
  if (hasCommandKey(event)) {
    if (letter === "a") pen.selection.value = CELLS;
    return letter === "a";
  }
  const mode = MODE_KEYS[letter];
  if (mode !== undefined) pen.chooseMode(mode);
  else if (letter === "n") pen.toggleMode("center");
  else if (letter === "f") pen.fillNotes(session);
  else if (letter === "d") pen.toggleDigitFirst();
  else return false;
  return true;
}

/** An arrow pressed while the focus is off the board, as it is after a click on the pad. */
export function takeArrow(event: KeyboardEvent): boolean {
  const next = event.key.startsWith("Arrow")
    ? cursorAfter(event, SIZE, pen.cursor.value)
    : undefined;
  if (next === undefined) return false;
  pen.select(
    pen.selection.value.length === 0 ? pen.cursor.value : next,
    event.shiftKey ? "add" : "only",
  );
  return true;
}

function letGo(session: Session<Sudoku>): boolean {
  if (session.coach.state.value !== undefined) return false; // The hint closes first.
  pen.letGo();
  return true;
}

const isDigitKey = ({ key }: KeyboardEvent): boolean => /^\d$/.test(key);

function digitOf(event: KeyboardEvent): number | undefined {
  if (isDigitKey(event)) return Number(event.key);
  const [, place, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  if (place === "Digit" || (place === "Numpad" && event.getModifierState("NumLock")))
    return Number(digit);
  return undefined;
}

function modeOf(event: KeyboardEvent): pen.Mode {
  // Windows hides Shift on the number pad and sends an arrow instead; AZERTY needs Shift for a digit.
  const isShifted = event.code.startsWith("Numpad")
    ? event.shiftKey || !isDigitKey(event)
    : event.shiftKey && !isDigitKey(event);
  if (isShifted) return "corner";
  return hasCommandKey(event) || event.altKey ? "center" : pen.mode.value;
}
