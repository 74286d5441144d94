import { formatNumber, formatPercent } from "../../shell/i18n/format.ts";
import type { Scoring } from "../../shell/progress/scoring.ts";
import type { Result } from "../../shell/storage/entry.ts";
import type { Fact } from "../../shell/ui/facts.tsx";
import { modeName } from "./mode.ts";
import { t } from "./words.ts";

function statistics(results: Result[]): Fact[] {
  const wins = results.filter(({ status }) => status === "won");
  const best = (name: string, format: (value: number) => string) => {
    const values = wins.flatMap(({ measures }) => measures[name] ?? []);
    return values.length === 0 ? "–" : format(values.reduce((a, b) => Math.max(a, b)));
  };
  const sinceLoss = results.findIndex(({ status }) => status !== "won");
  return [
    { label: t("mines.best.rate"), value: best("rate", (rate) => formatNumber(rate, 2)) },
    { label: t("mines.best.efficiency"), value: best("efficiency", formatPercent) },
    { label: t("mines.streak"), value: formatNumber(sinceLoss < 0 ? wins.length : sinceLoss) },
  ];
}

export const scoring: Scoring = { id: "mines", modeName, timeDecimals: 2, statistics };
