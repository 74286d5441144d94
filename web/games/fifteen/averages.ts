import { range } from "../../board/geometry.ts";

export const AVERAGES = [5, 12, 50, 100];

/**
 * The speed-solvers' average of the latest `count` values, which come newest first: the best and the
 * worst are dropped. None until there are that many.
 */
export function averageOf(count: number, values: readonly number[]): number | undefined {
  return averagesOf(count, values.slice(0, count))[0];
}

/** That average as it stood after each of the values, newest first. */
export function averagesOf(count: number, values: readonly number[]): number[] {
  return range(Math.max(values.length - count + 1, 0)).map((first) => {
    const run = values.slice(first, first + count);
    const sum = run.reduce((total, value) => total + value);
    return (sum - Math.min(...run) - Math.max(...run)) / (count - 2);
  });
}

/** None for a game of one move, or of pasted moves, which took no time. */
export const tilesPerSecond = (tiles: number, milliseconds: number): number | undefined =>
  milliseconds > 0 ? (tiles * 1000) / milliseconds : undefined;
