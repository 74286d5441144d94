// On a phone's few cores a search takes time from the frames that answer a finger.

import { sleep } from "./sleep.ts";

/** In milliseconds. A finger that rests, or whose lifting goes unheard, stops nothing for long. */
const LONGEST_PRESS = 250;
/** Milliseconds from its lifting until the answer is on the screen. */
const ANSWER = 40;

let busyUntil = 0;

export function followFingers(): void {
  const follow = ({ type, pointerType }: PointerEvent) => {
    if (pointerType === "mouse") return;
    busyUntil = performance.now() + (type === "pointerdown" ? LONGEST_PRESS : ANSWER);
  };
  addEventListener("pointerdown", follow, { capture: true });
  addEventListener("pointerup", follow, { capture: true });
}

/** Resolves once the touch that is under way, if any, has been answered. */
export async function afterTouch(): Promise<void> {
  const latest = performance.now() + LONGEST_PRESS;
  for (;;) {
    const left = Math.min(busyUntil, latest) - performance.now();
    if (left <= 0) return;
    await sleep(Math.min(left, ANSWER));
  }
}
