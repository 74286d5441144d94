import { execFileSync } from "node:child_process";
import { program } from "../../tests/support/paths.ts";
import { linesOf } from "../figures.ts";

/** The numbers on each line that bench/mines/measure.cpp prints. */
export function measureNatively(args: (string | number)[], input = ""): number[][] {
  const output = execFileSync(program("mines_measure"), args.map(String), { input });
  return linesOf(output).map((line) => line.split(" ").map(Number));
}
