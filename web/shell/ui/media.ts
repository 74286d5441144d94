import { type ReadonlySignal, signal } from "@preact/signals";

/** Whether a media query holds, as a signal. */
export function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const holds = signal(media.matches);
  media.addEventListener("change", () => {
    holds.value = media.matches;
  });
  return holds;
}

const coarsePointer = matches("(pointer: coarse)");
const reducedMotion = matches("(prefers-reduced-motion: reduce)");

/** Whether the main pointer is a finger, for words about the controls. */
export const isTouchScreen = (): boolean => coarsePointer.value;

export const prefersReducedMotion = (): boolean => reducedMotion.value;

const desktop = matches("(aspect-ratio >= 6/5) and (height >= 34rem)");

/** Whether the panel stands beside the board with room to spare, as layout.css has it. */
export const isDesktop = (): boolean => desktop.value;
