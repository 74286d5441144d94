import { readFileSync } from "node:fs";
import { join } from "node:path";
import { linesOf } from "../figures.ts";

const Z_95 = 1.96;

/** Balanced openings that `quadrille-omok-tune openings` made. */
export const ownOpenings = (name: string): string[] =>
  linesOf(readFileSync(join(import.meta.dirname, "openings", `${name}.txt`), "utf8"));

/**
 * A match from each game's points (1, 0.5 or 0), with Wilson's 95% interval. Draws and paired
 * openings only narrow the true interval, so this one errs on the safe side.
 */
export function summarize(points: number[]) {
  const games = points.length;
  const count = (value: number) => points.filter((each) => each === value).length;
  const share = (count(1) + count(0.5) / 2) / games;
  const pull = Z_95 ** 2 / games;
  const middle = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  const percent = (value: number) => `${Math.round(100 * value)}%`;
  return (
    `${games} games, +${count(1)} =${count(0.5)} -${count(0)}: ${percent(share)}` +
    ` (${percent(middle - reach)} to ${percent(middle + reach)})`
  );
}
