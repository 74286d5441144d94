import { range, type Size } from "../../../board/geometry.ts";
import { cursorAfter } from "../../../board/keys.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { hasCommandKey, letterOf } from "../../../shell/ui/keyboard.ts";
import { designIn, readDigit } from "../board/design.ts";
import type { Sudoku } from "../protocol.ts";
import * as entry from "./entry-state.ts";

const MODE_KEYS: Record<string, entry.EntryMode> = {
  z: "digit",
  x: "corner",
  c: "center",
  v: "color",
};

/** The game's own keys, wherever the focus is. Says whether it took this one. */
export function takeKey(controller: GameController<Sudoku>, event: KeyboardEvent): boolean {
  if (!controller.canPlay) return false;
  if (event.key === "Backspace" || event.key === "Delete") {
    entry.erase(controller);
    return true;
  }
  const { side } = designIn(controller);
  const digit = digitOf(event) ?? letterDigitOf(event, side);
  if (digit !== undefined) {
    // Ctrl+0 resets the browser's zoom.
    if (digit === entry.ERASER && hasCommandKey(event)) return false;
    entry.press(controller, digit, modeOf(event));
    return true;
  }
  if (event.key === "Escape") return letGo(controller);
  if (event.altKey) return false;
  const letter = letterOf(event) ?? "";
  if (hasCommandKey(event)) {
    if (letter === "a") entry.selection.value = range(side ** 2);
    return letter === "a";
  }
  const mode = MODE_KEYS[letter];
  if (mode !== undefined) entry.chooseMode(mode);
  else if (letter === "n") entry.toggleMode("center");
  else if (letter === "f") entry.fillNotes(controller);
  else if (letter === "d") entry.toggleDigitFirst();
  else return false;
  return true;
}

/** An arrow pressed while the focus is off the board, as it is after a click on the pad. */
export function takeArrow(event: KeyboardEvent, size: Size): boolean {
  const next = event.key.startsWith("Arrow")
    ? cursorAfter(event, size, entry.cursor.value)
    : undefined;
  if (next === undefined) return false;
  entry.select(
    entry.selection.value.length === 0 ? entry.cursor.value : next,
    event.shiftKey ? "add" : "only",
  );
  return true;
}

function letGo(controller: GameController<Sudoku>): boolean {
  if (controller.coach.state.value !== undefined) return false; // The hint closes first.
  entry.letGo();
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

/** On a large grid the letters that are digits are no shortcuts. */
function letterDigitOf(event: KeyboardEvent, side: number): number | undefined {
  const digit = hasCommandKey(event) ? 0 : readDigit(letterOf(event) ?? "");
  return digit > 0 && digit <= side ? digit : undefined;
}

function modeOf(event: KeyboardEvent): entry.EntryMode {
  // Windows hides Shift on the number pad and sends an arrow instead; AZERTY needs Shift for a digit.
  const isShifted = event.code.startsWith("Numpad")
    ? event.shiftKey || !isDigitKey(event)
    : event.shiftKey && !isDigitKey(event);
  if (isShifted) return "corner";
  return hasCommandKey(event) || event.altKey ? "center" : entry.mode.value;
}
