import type { Result } from "../storage/entry.ts";

/** Milliseconds without play after which a sitting is over. */
const LONGEST_BREAK = 60 * 60_000;

/** Those of `results`, which come newest first, that no long break parts from `now`. */
export function sittingOf(results: Result[], now: number): Result[] {
  const end = results.findIndex(({ at }, index) => {
    const next = results[index - 1];
    return (next ? next.at - next.elapsed : now) - at > LONGEST_BREAK;
  });
  return end < 0 ? results : results.slice(0, end);
}
