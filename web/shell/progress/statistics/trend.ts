// "Am I getting better?" Values are times, or 1 for a win and 0 for any other end. Oldest first.

import { meanOf } from "../results.ts";

const FEWEST = 3;
const MOST = 10;

export type Comparison = { count: number; before: number; latest: number };

/** The mean of the latest few against that of as many before them, once there are enough. */
export function compareLatest(values: number[]): Comparison | undefined {
  const count = Math.min(MOST, Math.floor(values.length / 2));
  if (count < FEWEST) return undefined;
  const [before, latest] = [values.slice(-2 * count, -count), values.slice(-count)];
  return { count, before: meanOf(before), latest: meanOf(latest) };
}

/** For each value, the mean of the `count` that end with it, or of as many as there are. */
export const runningMeans = (values: number[], count: number): number[] =>
  values.map((_, index) => meanOf(values.slice(Math.max(0, index + 1 - count), index + 1)));
