import type { Fact, Scoring } from "../../shell/definition.ts";
import { formatNumber, formatPercent } from "../../shell/i18n/format.ts";
import type { Entry } from "../../shell/storage/entry.ts";
import { levelName } from "./deals.ts";
import { t } from "./words.ts";

function statistics(entries: Entry[]): Fact[] {
  const wins = entries.filter(({ status }) => status === "won");
  const best = (name: string, format: (value: number) => string) => {
    const values = wins.flatMap(({ measures }) => measures[name] ?? []);
    return values.length === 0 ? "–" : format(values.reduce((a, b) => Math.max(a, b)));
  };
  const sinceLoss = entries.findIndex(({ status }) => status !== "won");
  return [
    { label: t("mines.best.rate"), value: best("rate", (rate) => formatNumber(rate, 2)) },
    { label: t("mines.best.efficiency"), value: best("efficiency", formatPercent) },
    { label: t("mines.streak"), value: formatNumber(sinceLoss < 0 ? wins.length : sinceLoss) },
  ];
}

export const scoring: Scoring = { id: "mines", levelName, timeDecimals: 2, statistics };
