import { formatDuration, formatNumber } from "../../shell/i18n/format.ts";
import type { Scoring } from "../../shell/progress/scoring.ts";
import type { Result } from "../../shell/storage/entry.ts";
import type { Fact } from "../../shell/ui/facts.tsx";
import { averageOf, tilesPerSecond } from "./averages.ts";
import { modeName } from "./mode.ts";
import { t } from "./words.ts";

const TIME_DECIMALS = 3;
export const AVERAGES = [5, 12];

type Figure = number | undefined;
const orDash = (value: Figure, format: (value: number) => string): string =>
  value === undefined || !Number.isFinite(value) ? "–" : format(value);
export const asTime = (value: Figure) =>
  orDash(value, (time) => formatDuration(time, TIME_DECIMALS));
export const asNumber = (value: Figure, decimals = 0) =>
  orDash(value, (n) => formatNumber(n, decimals));

function statistics(solves: Result[]): Fact[] {
  const times = solves.map(({ elapsed }) => elapsed);
  const moves = solves.flatMap(({ measures }) => measures.stm ?? []);
  const speeds = solves.flatMap(
    ({ measures, elapsed }) => tilesPerSecond(measures.stm ?? 0, elapsed) ?? [],
  );
  const averages = (key: "time" | "moves" | "speed", values: number[], show: typeof asTime) =>
    AVERAGES.map((count) => ({
      label: t(`fifteen.average.${key}`, { count }),
      value: show(averageOf(count, values)),
    }));
  return [
    { label: t("fifteen.figure.fewest"), value: asNumber(Math.min(...moves)) },
    ...averages("moves", moves, (value) => asNumber(value, 1)),
    { label: t("fifteen.figure.fastest"), value: asNumber(Math.max(...speeds), 2) },
    ...averages("speed", speeds, (value) => asNumber(value, 2)),
    ...averages("time", times, asTime),
  ];
}

export const scoring: Scoring = {
  id: "fifteen",
  modeName,
  timeDecimals: TIME_DECIMALS,
  statistics,
};
