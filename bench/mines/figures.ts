import { execFileSync } from "node:child_process";
import { program } from "../../tests/support/paths.ts";

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;
export const rounded = (value: number): number => Number(value.toPrecision(3));

export const linesOf = (text: string | Buffer): string[] => text.toString().trimEnd().split("\n");

/** The numbers on each line that bench/mines/measure.cpp prints. */
export function measureNatively(args: (string | number)[], input = ""): number[][] {
  const output = execFileSync(program("mines_measure"), args.map(String), { input });
  return linesOf(output).map((line) => line.split(" ").map(Number));
}
