import { formatDuration, formatNumber, formatPercent } from "../../shell/i18n/format.ts";
import { bestOf, timesOf } from "../../shell/progress/results.ts";
import type { Scoring } from "../../shell/progress/scoring.ts";
import { isSolved, type Result } from "../../shell/storage/entry.ts";
import { type Fact, factsOf } from "../../shell/ui/facts.tsx";
import { modeName } from "./mode.ts";
import { t } from "./words.ts";

const TIME_DECIMALS = 2;

export const asTime = (time: number | undefined): string | false =>
  time !== undefined && formatDuration(time, TIME_DECIMALS);

/** An older Result has no count of flags, and so is not known to be without them. */
export const isFlagless = ({ measures }: Result): boolean => measures.flags === 0;

export const bestFlagless = (results: Result[]): number | undefined =>
  bestOf(timesOf(results.filter(isFlagless)));

/** `results` are newest first. */
export function winsInARow(results: Result[]): number {
  const sinceLoss = results.findIndex((result) => !isSolved(result));
  return sinceLoss < 0 ? results.length : sinceLoss;
}

function highest(measure: string, results: Result[]): number | undefined {
  const values = results.filter(isSolved).flatMap(({ measures }) => measures[measure] ?? []);
  return values.length === 0 ? undefined : values.reduce((a, b) => Math.max(a, b));
}

function records(win: Result, others: Result[]): string[] {
  const flagless = isFlagless(win) && win.elapsed < (bestFlagless(others) ?? 0);
  const beaten = (["rate", "efficiency"] as const).filter(
    (measure) => (win.measures[measure] ?? 0) > (highest(measure, others) ?? Infinity),
  );
  return [...(flagless ? ["flagless" as const] : []), ...beaten].map((name) =>
    t(`mines.best.${name}`),
  );
}

function statistics(results: Result[]): Fact[] {
  const [rate, efficiency] = [highest("rate", results), highest("efficiency", results)];
  const flaglessWins = timesOf(results.filter(isFlagless)).length;
  const streak = winsInARow(results);
  return factsOf([
    [t("mines.best.flagless"), asTime(bestFlagless(results))],
    [t("mines.flagless.wins"), flaglessWins > 0 && formatNumber(flaglessWins)],
    [t("mines.best.rate"), rate !== undefined && formatNumber(rate, 2)],
    [t("mines.best.efficiency"), efficiency !== undefined && formatPercent(efficiency)],
    [t("mines.streak"), streak > 0 && formatNumber(streak)],
  ]);
}

export const scoring: Scoring = {
  id: "mines",
  modeName,
  timeDecimals: TIME_DECIMALS,
  records,
  statistics,
};
