import { cellOf } from "./geometry.ts";

export type TapHandlers = {
  /** Milliseconds after which a resting finger is a hold. */
  holdTime(): number;
  /** The cell that a finger rests on, or none any more. */
  onPress(index: number | undefined): void;
  onTap(index: number): void;
  onHold(index: number): void;
};

/**
 * For `touchend`, where the tap has been answered. The click that a browser makes up from it would
 * cost another frame, and land on whatever the tap has brought up there.
 */
export function dropClick(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** For `touchend`: whether a lone finger lifts from the `part` that it touched. Drops its click. */
export function takeTap(event: TouchEvent, part: string): boolean {
  const [finger] = event.changedTouches;
  if (finger === undefined || !event.cancelable || event.touches.length > 0) return false;
  const box = (event.target as Element).closest(part)?.getBoundingClientRect();
  const { clientX: x, clientY: y } = finger;
  const isTap =
    box !== undefined && x >= box.left && x < box.right && y >= box.top && y < box.bottom;
  if (isTap) dropClick(event);
  return isTap;
}

/** Pixels that a finger may slip and still be at rest. */
const SLIP = 10;
/** A finger that lands within this many milliseconds of a scroll has come to stop it. */
const SETTLING = 100;

/** Tells taps and holds of a finger or pen on the cells from pans and pinches, which do nothing. */
export function listenForTaps(board: HTMLElement, on: TapHandlers, signal: AbortSignal): void {
  let resting: { index: number; down: PointerEvent; timer: number } | undefined;
  let scrolledAt = -Infinity;

  const lift = (): number | undefined => {
    if (resting === undefined) return undefined;
    const { index, timer } = resting;
    clearTimeout(timer);
    resting = undefined;
    on.onPress(undefined);
    return index;
  };
  const finish = (act: (index: number) => void) => {
    const index = lift();
    if (index !== undefined) act(index);
  };

  const onDown = (down: PointerEvent) => {
    const index = cellOf(down.target);
    if (down.pointerType === "mouse" || index === undefined) return;
    down.preventDefault(); // No mouse events are to be made up from it.
    if (!down.isPrimary || down.timeStamp - scrolledAt < SETTLING) return;
    const timer = window.setTimeout(() => finish(on.onHold), on.holdTime());
    resting = { index, down, timer };
    on.onPress(index);
  };
  const onMove = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (resting?.down.pointerId !== pointerId) return;
    if (Math.hypot(clientX - resting.down.clientX, clientY - resting.down.clientY) > SLIP) lift();
  };
  const onUp = ({ pointerId }: PointerEvent) => {
    if (resting?.down.pointerId === pointerId) finish(on.onTap);
  };
  const onScroll = ({ timeStamp }: Event) => {
    scrolledAt = timeStamp;
  };

  // A second finger, wherever it lands, makes a pinch.
  addEventListener("pointerdown", lift, { signal, capture: true });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", lift, { signal });
  board.addEventListener("pointerdown", onDown, { signal });
  board.addEventListener("touchend", dropClick, { signal });
  board.addEventListener("scroll", onScroll, { signal, capture: true });
  signal.addEventListener("abort", lift);
}
