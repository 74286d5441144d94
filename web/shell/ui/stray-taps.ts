// A tap does only what it was aimed at, and nothing can have been aimed at a control that has only
// just come under the finger.

/** Milliseconds in which nobody sees a new control and decides to press it. */
const MOMENT = 400;

/** Pixels between the two halves of a double tap. */
const SLIP = { mouse: 4, finger: 24 };

const CONTROLS = "button, a, label, [role=gridcell]";

const PRESS_EVENTS = ["pointerup", "mousedown", "mouseup", "touchend", "click", "contextmenu"];

type Tap = { x: number; y: number; at: number; control: Element | null };

function isStray(down: PointerEvent, { x, y, at, control }: Tap): boolean {
  const slip = down.pointerType === "mouse" ? SLIP.mouse : SLIP.finger;
  const isRepeat = down.timeStamp - at < MOMENT && Math.hypot(down.x - x, down.y - y) <= slip;
  if (!isRepeat || control === null) return false;
  const there = document.elementFromPoint(x, y);
  // A board may draw its cells anew, or scroll, under a player's quick clicks.
  const staysOnBoard = control.role === "gridcell" && there?.closest("[role=grid]");
  return !control.contains(there) && !staysOnBoard;
}

/** Drops the second half of a double tap, if the first has put something else in its place. */
export function dropStrayTaps(): void {
  let last: Tap | undefined;
  let isDropping = false;
  const drop = (event: Event) => {
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  };
  const onDown = (down: PointerEvent) => {
    isDropping = last !== undefined && isStray(down, last);
    if (isDropping) return drop(down);
    const control = down.target instanceof Element ? down.target.closest(CONTROLS) : null;
    const outside = down.target instanceof HTMLDialogElement ? down.target : null;
    last = { x: down.x, y: down.y, at: down.timeStamp, control: control ?? outside };
  };
  const onRest = (event: Event) => {
    if (last && event.type === "pointerup") last.at = event.timeStamp;
    const isByKey = event.type === "click" && (event as MouseEvent).detail === 0;
    if (isDropping && !isByKey) drop(event);
  };
  addEventListener("pointerdown", onDown, { capture: true });
  for (const type of PRESS_EVENTS)
    addEventListener(type, onRest, { capture: true, passive: false });
}

/** For controls that come unasked: the pointer passes through them at first. */
export function letTapsPass(controls: Element | null, milliseconds = MOMENT): void {
  controls?.animate({ pointerEvents: ["none", "none"] }, milliseconds);
}
