// The mouse as the classic game has it: a flag on the press, an opening or a chord on the release.

import { cellOf, cellUnder } from "../../../board/geometry.ts";

export type Press = { index: number; kind: "click" | "chord" };

export type MouseHandlers = {
  /** Whether a flag can go there. Elsewhere the right button may be the first half of a chord. */
  takesFlag(index: number): boolean;
  onFlag(index: number): void;
  /** What would happen if the button came up now. */
  onPress(press: Press | undefined): void;
  onRelease(press: Press): void;
};

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_HELD = 0b11;

function meaningOf(event: MouseEvent): Press["kind"] | "flag" | undefined {
  if (event.button === MIDDLE || (event.buttons & BOTH_HELD) === BOTH_HELD) return "chord";
  if (event.button === RIGHT) return "flag";
  if (event.button !== LEFT) return undefined;
  if (event.ctrlKey) return "flag"; // A Mac's right click.
  return event.shiftKey ? "chord" : "click";
}

/** By mouse events, since pointer events do not report a second button going down. */
export function listenToMouse(board: HTMLElement, on: MouseHandlers, signal: AbortSignal): void {
  let held: Press["kind"] | undefined;
  let waitingFlag: number | undefined;

  const pressAt = (index: number | undefined): Press | undefined =>
    held === undefined || index === undefined ? undefined : { index, kind: held };
  const letGo = () => {
    held = waitingFlag = undefined;
    on.onPress(undefined);
  };

  const onDown = (event: MouseEvent) => {
    const index = cellOf(event.target);
    const meaning = meaningOf(event);
    if (index === undefined || meaning === undefined) return;
    if (event.button === MIDDLE) event.preventDefault(); // It would start to scroll.
    waitingFlag = meaning === "flag" && !on.takesFlag(index) ? index : undefined;
    if (waitingFlag !== undefined) return;
    if (meaning === "flag") return on.onFlag(index);
    held = meaning;
    on.onPress(pressAt(index));
  };
  const onMove = (event: MouseEvent) => {
    if (held === undefined) return;
    if (event.buttons === 0) letGo();
    else on.onPress(pressAt(cellUnder(event)));
  };
  // Whichever button comes up first acts, and leaves nothing for the second.
  const onUp = (event: MouseEvent) => {
    if (waitingFlag !== undefined) on.onFlag(waitingFlag);
    waitingFlag = undefined;
    if (held === undefined) return;
    const press = pressAt(cellUnder(event));
    letGo();
    if (press) on.onRelease(press);
  };

  board.addEventListener("mousedown", onDown, { signal });
  board.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("mousemove", onMove, { signal });
  addEventListener("mouseup", onUp, { signal });
  addEventListener("blur", letGo, { signal });
  signal.addEventListener("abort", letGo);
}
