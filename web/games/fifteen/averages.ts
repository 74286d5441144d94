/**
 * The speed-solvers' average of the latest `count` values, which come newest first: the best and the
 * worst are dropped. None until there are that many.
 */
export function averageOf(count: number, values: readonly number[]): number | undefined {
  if (values.length < count) return undefined;
  const kept = values
    .slice(0, count)
    .sort((a, b) => a - b)
    .slice(1, -1);
  return kept.reduce((sum, value) => sum + value) / kept.length;
}

/** None for a game of one move, or of pasted moves, which took no time. */
export const tilesPerSecond = (tiles: number, milliseconds: number): number | undefined =>
  milliseconds > 0 ? (tiles * 1000) / milliseconds : undefined;
