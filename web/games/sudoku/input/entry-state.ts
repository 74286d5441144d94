// What the player has in hand: the selected cells, the kind of mark, and in digit-first entry the digit.

import { batch, computed, signal } from "@preact/signals";
import { Failure } from "../../../engine/error.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { cue } from "../../../shell/ui/feedback.ts";
import { announce, say } from "../../../shell/ui/messages.ts";
import { cellLabel } from "../board/cell.tsx";
import { cellName, designIn, writeDigit } from "../board/design.ts";
import { FILL_NOTES } from "../names.ts";
import { aids, hasWritten, isDigitFirst } from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";

const MARK_KINDS = ["center", "corner", "color"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];
export type EntryMode = "digit" | MarkKind;

/** The eraser is handled as one more digit. */
export const ERASER = 0;
export const COLOR_COUNT = 9;

export const selection = signal<readonly number[]>([]);
export const cursor = signal(0);
/** The digit that a tap writes in digit-first entry. With no cell selected it is highlighted. */
export const heldDigit = signal<number | undefined>(undefined);

const wantedMode = signal<EntryMode>("digit");
export const markKinds = computed(() =>
  MARK_KINDS.filter((kind) => kind === "center" || aids[kind].value),
);
export const mode = computed<EntryMode>(
  () => markKinds.value.find((kind) => kind === wantedMode.value) ?? "digit",
);

export const IN_HAND = [selection, cursor, heldDigit, wantedMode];

const triedModes = signal<EntryMode[]>([]);

/** A kind that was tried is in use until the page is left, and one that was written, for good. */
export const isInUse = (kind: MarkKind): boolean =>
  kind === "center" || hasWritten[kind].value || triedModes.value.includes(kind);

export function chooseMode(chosen: EntryMode): void {
  if (!triedModes.value.includes(chosen)) triedModes.value = [...triedModes.value, chosen];
  wantedMode.value = chosen;
  say(undefined);
}

/** Takes up `chosen`, or goes back to digits if it is in hand already. */
export function toggleMode(chosen: EntryMode): void {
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
    say(undefined);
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
export function press(controller: GameController<Sudoku>, digit: number, as = mode.value): void {
  if (digit > (as === "color" ? COLOR_COUNT : designIn(controller).side)) return;
  if (isDigitFirst.value || selection.value.length === 0) hold(digit);
  else write(controller, selection.value, digit, as);
}

export function erase(controller: GameController<Sudoku>): void {
  if (selection.value.length > 0) write(controller, selection.value, ERASER, mode.value);
}

function hold(digit: number): void {
  const isUseless = digit === ERASER && !isDigitFirst.value;
  batch(() => {
    selection.value = [];
    heldDigit.value = isUseless || heldDigit.value === digit ? undefined : digit;
  });
}

/** Digit-first entry: writes the held digit in the selected cells, or takes it out again. */
export function stamp(controller: GameController<Sudoku>): void {
  const targets = selection.value;
  const held = heldDigit.value;
  const only =
    targets.length === 1 ? controller.game.frame.value.cells[targets[0] ?? 0] : undefined;
  const picksUp = only?.digit && (held === undefined || (only.given && mode.value !== "color"));
  if (picksUp) heldDigit.value = only.digit;
  else if (held === undefined || targets.length === 0) return;
  else
    write(
      controller,
      targets,
      mode.value === "digit" && only?.digit === held ? ERASER : held,
      mode.value,
    );
}

function write(
  controller: GameController<Sudoku>,
  targets: readonly number[],
  digit: number,
  as: EntryMode,
): void {
  const { cells } = controller.game.frame.value;
  const design = designIn(controller);
  const hasColor = targets.every((index) => cells[index]?.color === digit);
  const action = as === "color" ? `#${hasColor ? ERASER : digit}` : actionOf(digit, as);
  if (!play(controller, targets.map((index) => cellName(design, index)).join(",") + action)) return;
  if (as === "corner" || as === "color") hasWritten[as].value = true;
  const last = targets.at(-1) ?? 0;
  const written = controller.game.frame.value.cells[last];
  if (written) announce(cellLabel(written, last, design));
  if (written?.conflict && as === "digit") cue("refused");
}

function actionOf(digit: number, as: Exclude<EntryMode, "color">): string {
  if (digit === ERASER) return "=0";
  const symbol = writeDigit(digit);
  const actions = {
    digit: `=${symbol}${aids.tidy.value ? "*" : ""}`,
    center: `~${symbol}`,
    corner: `^${symbol}`,
  };
  return actions[as];
}

export function fillNotes(controller: GameController<Sudoku>): void {
  play(controller, FILL_NOTES);
}

/** As the controller's own `play`, but a move that changes nothing deserves no word. */
function play(controller: GameController<Sudoku>, move: string): boolean {
  if (!controller.canPlay) return false;
  try {
    controller.playOrThrow(move);
    return true;
  } catch (thrown) {
    if (Failure.from(thrown).code !== "sudoku.no_change") controller.refuse(thrown);
    return false;
  }
}
