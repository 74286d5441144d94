import { signal } from "@preact/signals";

/** Whether the finished board is shown over the real one. */
export const isPeeking = signal(false);

/** A press on the finished board is not aimed at the tile under it. Says whether there was one. */
export function endPeek(): boolean {
  const wasPeeking = isPeeking.peek();
  isPeeking.value = false;
  return wasPeeking;
}
