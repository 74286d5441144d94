export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;
export const rounded = (value: number): number => Number(value.toPrecision(3));

/** The least value that `share` of them do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

/** Of times in milliseconds. */
export function spread(times: number[], decimals = 0): string {
  const at = (share: number) => `${percentile(times, share).toFixed(decimals)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}

export const linesOf = (text: string | Buffer): string[] =>
  text
    .toString()
    .split("\n")
    .filter((line) => line.trim());
