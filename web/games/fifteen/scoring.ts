import { formatDuration, formatNumber } from "../../shell/i18n/format.ts";
import { bestOf, timesOf } from "../../shell/progress/results.ts";
import type { Scoring } from "../../shell/progress/scoring.ts";
import type { Result } from "../../shell/storage/entry.ts";
import { type Fact, factsOf } from "../../shell/ui/facts.tsx";
import { AVERAGES, averageOf, averagesOf, tilesPerSecond } from "./averages.ts";
import { modeName } from "./mode.ts";
import { t } from "./words.ts";

const TIME_DECIMALS = 3;

type Figure = number | undefined;
export const asTime = (time: Figure): string | false =>
  time !== undefined && formatDuration(time, TIME_DECIMALS);
export const asNumber = (value: Figure, decimals = 0): string | false =>
  value !== undefined && formatNumber(value, decimals);

const movesOf = (solves: Result[]): number[] =>
  solves.flatMap(({ measures }) => measures.stm ?? []);

/** The averages that were at their best after `win`, and lower than ever before or since. */
function bestAveragesAt(win: Result, others: Result[]): number[] {
  const solves = [win, ...others].sort((a, b) => b.at - a.at);
  return AVERAGES.filter((count) => {
    const averages = averagesOf(count, timesOf(solves));
    const [own] = averages.splice(solves.indexOf(win), 1);
    return own !== undefined && own < (bestOf(averages) ?? 0);
  });
}

function records(win: Result, others: Result[]): string[] {
  const names = bestAveragesAt(win, others).map((count) => t("fifteen.average.time", { count }));
  const isShortest = (win.measures.stm ?? Infinity) < (bestOf(movesOf(others)) ?? 0);
  return [
    ...(names.length > 0 ? [t("fifteen.average.best", { name: names.join(", ") })] : []),
    ...(isShortest ? [t("fifteen.figure.fewest")] : []),
  ];
}

function statistics(solves: Result[]): Fact[] {
  const [times, moves] = [timesOf(solves), movesOf(solves)];
  const speeds = solves.flatMap(
    ({ measures, elapsed }) => (measures.stm && tilesPerSecond(measures.stm, elapsed)) ?? [],
  );
  const fastest = speeds.reduce((a, b) => Math.max(a, b), 0);
  const shortAverages = (key: "moves" | "speed", values: number[], decimals: number) =>
    AVERAGES.slice(0, 2).map((count): [string, string | false] => [
      t(`fifteen.average.${key}`, { count }),
      asNumber(averageOf(count, values), decimals),
    ]);
  return factsOf([
    ...AVERAGES.flatMap((count): [string, string | false][] => {
      const [name, averages] = [t("fifteen.average.time", { count }), averagesOf(count, times)];
      return [
        [name, asTime(averages[0])],
        [t("fifteen.average.best", { name }), asTime(bestOf(averages))],
      ];
    }),
    [t("fifteen.figure.fewest"), asNumber(bestOf(moves))],
    ...shortAverages("moves", moves, 1),
    [t("fifteen.figure.fastest"), fastest > 0 && asNumber(fastest, 2)],
    ...shortAverages("speed", speeds, 2),
  ]);
}

export const scoring: Scoring = {
  id: "fifteen",
  modeName,
  timeDecimals: TIME_DECIMALS,
  records,
  statistics,
};
